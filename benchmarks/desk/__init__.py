"""The desk on a large history: every admin page, and a bulk resend."""
