"""`./run bench`. The modes and their method are in docs/performance.md."""
