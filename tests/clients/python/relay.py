"""A bad network between a client and the test's server."""

import contextlib
import re
import socket
import socketserver
import threading


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.url, self._port = f"http://127.0.0.1:{self.server_address[1]}", port
        self.requests = []
        """The method and the last part of the path of each."""
        self.is_down = False
        self._open, self._muted = set(), set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        self.cut()

    @property
    def connections(self):
        return len(self._open)

    def cut(self):
        for client in list(self._open):
            _hang_up(client)

    def mute(self):
        """The clients that are connected now can still send, but hear nothing more."""
        self._muted |= self._open

    def finish_request(self, client, _):
        if self.is_down:
            return
        with socket.create_connection(("127.0.0.1", self._port)) as server:
            self._open.add(client)
            threading.Thread(target=self._pass_back, args=(server, client), daemon=True).start()
            with contextlib.suppress(OSError):
                while data := client.recv(65536):
                    if asked := re.match(rb"(GET|POST) \S*/([\w-]+)\S* HTTP/", data):
                        self.requests.append(b" ".join(asked.groups()).decode())
                    server.sendall(data)
            _hang_up(server)
            self._open.remove(client)

    def _pass_back(self, server, client):
        with contextlib.suppress(OSError):
            while data := server.recv(65536):
                if client not in self._muted:
                    client.sendall(data)
        _hang_up(client)


def _hang_up(peer):
    with contextlib.suppress(OSError):
        peer.shutdown(socket.SHUT_RDWR)
