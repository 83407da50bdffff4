"""Services that take part in an order. Each has its own database and knows no other."""
