"""What 10,000 listeners cost one rules process, and what becomes of one that stops reading.

python -m benchmarks.listeners
"""

import resource
import selectors
import socket
import time

import requests

from benchmarks.rig import pss_mib, serving
from tests.support.people import Person, start_match

LISTENERS = 10_000
MATCHES = 500


def listen(port, url, receive_buffer=None):
    connection = socket.socket()
    if receive_buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    connection.connect(("127.0.0.1", port))
    connection.sendall(f"GET {url}/events HTTP/1.1\r\nHost: x\r\nAccept: text/event-stream\r\n\r\n".encode())
    return connection


def await_all(connections, version):
    with selectors.DefaultSelector() as selector:
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ)
        while selector.get_map():
            ready = selector.select(60)
            assert ready, "a listener heard nothing for a minute"
            for key, _ in ready:
                received = key.fileobj.recv(65536)
                assert received.startswith(b"HTTP/1.1 200") or not received.startswith(b"HTTP"), received
                if b"id: %d\n" % version in received:
                    selector.unregister(key.fileobj)


def open_streams(replica):
    lines = requests.get(f"{replica.url}/metrics", timeout=10).text.splitlines()
    return next(int(float(line.split()[1])) for line in lines if line.startswith("meadhall_open_streams "))


def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with serving() as stack:
        replica = stack.replica("rules")
        port, worker = int(replica.url.rpartition(":")[2]), replica.family()[1:]
        ada, bo = Person(stack.url, "Ada"), Person(stack.url, "Bo")
        urls = [start_match([ada, bo], "count") for _ in range(MATCHES)]
        matches = [ada.at(replica.url).match(url) for url in urls]
        before, connections = pss_mib(worker), []
        while len(connections) < LISTENERS:
            batch = [listen(port, urls[(len(connections) + number) % MATCHES]) for number in range(100)]
            await_all(batch, 1)
            connections += batch
        began = time.perf_counter()
        for match in matches:
            ada.act(match)
        await_all(connections, 2)
        seconds, each_kib = time.perf_counter() - began, (pss_mib(worker) - before) * 1024 / LISTENERS
        print(f"{open_streams(replica):,} listeners on {MATCHES} matches: {each_kib:.1f} KiB each (PSS)")
        print(f"a move in every match, made at another process, reached them all in {seconds:.1f} s")
        for connection in connections:
            connection.close()

        url = start_match([ada, bo], "through-the-ages")
        while open_streams(replica):
            time.sleep(0.2)
        with listen(port, url, receive_buffer=4096):
            while not open_streams(replica):
                time.sleep(0.05)
            began = time.perf_counter()
            while open_streams(replica):
                assert time.perf_counter() - began < 60, "the deaf listener was not dropped"
                for one in (ada, bo):
                    if (match := one.match(url))["actions"] and match["version"] < 60:
                        one.act(match, **next(action for action in match["actions"] if action["type"] != "undo"))
                time.sleep(0.05)
            print(f"a listener that stopped reading was dropped after {time.perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
