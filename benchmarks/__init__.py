"""`./run bench`: one saga on Saga Desk and on DBOS. The method is in docs/performance.md."""
