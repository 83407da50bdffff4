"""The order flow with no orchestrator, on the shop's own services. See docs/choreography.md."""
