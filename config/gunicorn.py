"""The web server: `gunicorn --config python:config.gunicorn`. Options given there win."""

wsgi_app = "config.wsgi:application"
worker_class = "gthread"
workers = 2
# Each thread keeps a connection to every database that it uses.
threads = 4
preload_app = True
graceful_timeout = 5
# Its default path would be shared by two stacks of one user.
control_socket_disable = True
