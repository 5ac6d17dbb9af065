"""Makes a Python process find compose's service names, as Docker's DNS would. Only root could change its resolver."""

import _socket
import json
import os
import random
import select
import time

_look_up = _socket.getaddrinfo


def _getaddrinfo(host, *more, **options):
    with open(os.environ["COMPOSE_NAMES"]) as file:
        addresses = json.load(file).get(host.decode() if isinstance(host, bytes) else host)
    if addresses is None:
        return _look_up(host, *more, **options)
    if not addresses:
        raise _socket.gaierror(_socket.EAI_NONAME, "Name or service not known")
    random.shuffle(addresses)
    return [found for address in addresses for found in _look_up(address, *more, **options)]


_socket.getaddrinfo = _getaddrinfo

if "FAKETIME_TIMESTAMP_FILE" in os.environ:
    # libfaketime spoils the system call behind Python's own sleep.
    time.sleep = lambda seconds, wait=select.select: wait([], [], [], seconds) and None
    # It also reads the environment in every thread, which crashes if another thread changes it just then.
    os.putenv = os.unsetenv = lambda *_: None
