"""The app for a service that is deployed apart. Install it in place of `sagas`."""
