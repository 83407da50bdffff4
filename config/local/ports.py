"""Ports on the loopback address, the only one that the private stack listens on."""

import socket

HOST = "127.0.0.1"


def bind(port: int) -> socket.socket:
    """Take this port, or any free one if it is 0."""
    listener = socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, port))
    except OSError:
        listener.close()
        raise
    return listener


def is_served(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex((HOST, port)) == 0


def free_port(preferred: int = 0) -> int:
    try:
        listener = bind(preferred)
    except OSError:
        listener = bind(0)
    with listener:
        return int(listener.getsockname()[1])
