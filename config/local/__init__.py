"""The private stack behind `./run`: PostgreSQL, Redis, web server, workers and beat.

Nothing here loads Django's settings, since this is what makes them.
"""


class SetupError(SystemExit):
    """Ends the program with a message for the user and no traceback."""
