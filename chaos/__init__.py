"""`./run chaos`: the product under faults, on private servers, with an audit at the end."""
