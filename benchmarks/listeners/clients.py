"""Listeners on bare TCP sockets, thousands of which one thread can serve, and whose bytes can be counted."""

import json
import selectors
import socket
import time
import zlib
from urllib.parse import urlsplit

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

PATIENCE_S = 60
QUIET_S = 0.2
# A browser's offer. The small compressor, which only writes moves, keeps 20,000 clients small.
_DEFLATE = ClientPerMessageDeflateFactory(client_max_window_bits=True, compress_settings={"memLevel": 1})


class Listener:
    """Follows a match as `person`, and checks that each version comes once and in order."""

    def __init__(self, person, after, receive_buffer=None):
        self.version, self.bytes_read, self.last_message = after, 0, b""
        self.headers = {"Authorization": f"Bearer {person.token}"} if person.token else {}
        self.connection = socket.socket()
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if receive_buffer:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.connection.connect(("127.0.0.1", urlsplit(person.url).port))

    @property
    def match(self):
        return json.loads(self.last_message)["match"]

    def receive(self):
        data = self.connection.recv(1 << 16)
        assert data, f"the server hung up after version {self.version}"
        self.bytes_read += len(data)
        return data

    def _note(self, message):
        fields = json.loads(message)
        assert "problem" not in fields, fields
        if "version" in fields:
            assert fields["version"] == self.version + 1, f"version {fields['version']} came after {self.version}"
            self.version, self.last_message = fields["version"], message
        return fields


class SocketListener(Listener):
    def __init__(self, person, match_url, *, compresses, after=0):
        super().__init__(person, after)
        uri = parse_uri(f"ws{person.url.removeprefix('http')}{match_url}/socket?after={after}")
        self._protocol = ClientProtocol(uri, extensions=[_DEFLATE] if compresses else None, max_size=None)
        self._compresses, self.unanswered = compresses, set()
        request = self._protocol.connect()
        request.headers.update(self.headers)
        self._protocol.send_request(request)
        self._flush()

    def act(self, decision, action):
        self.unanswered.add(move_id := str(self.version))
        frame = {"type": "act", "id": move_id, "decision": decision, "action": action}
        self._protocol.send_text(json.dumps(frame).encode())
        self._flush()

    def take(self, data):
        protocol = self._protocol
        protocol.receive_data(data)
        if fault := protocol.handshake_exc or protocol.parser_exc:
            raise fault
        for event in protocol.events_received():
            if not isinstance(event, Frame):
                assert bool(protocol.extensions) == self._compresses, "compression was declined"
            elif event.opcode is Opcode.TEXT:
                if ack := self._note(bytes(event.data)).get("ack"):
                    self.unanswered.remove(ack)
            else:
                assert event.opcode is Opcode.PING, f"unexpected frame: {event}"
        self._flush()  # pongs

    def _flush(self):
        for data in self._protocol.data_to_send():
            self.connection.sendall(data)


class StreamListener(Listener):
    def __init__(self, person, match_url, *, compresses, receive_buffer=None):
        super().__init__(person, 0, receive_buffer)
        headers = {"Host": "127.0.0.1", "Accept": "text/event-stream", **self.headers}
        if compresses:
            headers["Accept-Encoding"] = "gzip"
        self._gzip = zlib.decompressobj(16 + zlib.MAX_WBITS) if compresses else None
        self._has_head, self._unread, self._text = False, b"", b""
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.connection.sendall(f"GET {match_url}/events HTTP/1.1\r\n{lines}\r\n".encode())

    def take(self, data):
        self._unread += data
        if not self._has_head:
            if b"\r\n\r\n" not in self._unread:
                return
            head, _, self._unread = self._unread.partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head + self._unread
            assert (b"content-encoding: gzip" in head.lower()) == bool(self._gzip), head
            self._has_head = True
        for chunk in self._whole_chunks():
            self._text += self._gzip.decompress(chunk) if self._gzip else chunk
        *blocks, self._text = self._text.split(b"\n\n")
        for block in blocks:
            if block.startswith(b"id:"):
                self._note(block.partition(b"\ndata: ")[2])

    def _whole_chunks(self):
        while b"\r\n" in self._unread:
            size, _, rest = self._unread.partition(b"\r\n")
            if len(rest) < (length := int(size, 16)) + 2:
                return
            self._unread = rest[length + 2 :]
            yield rest[:length]


class Audience:
    """Reads all of its listeners whenever it waits for any, so that the idle ones answer pings."""

    def __init__(self):
        self.listeners, self._selector = [], selectors.DefaultSelector()

    def add(self, listener):
        self.listeners.append(listener)
        self._selector.register(listener.connection, selectors.EVENT_READ, listener)
        return listener

    def _ready(self, timeout_s):
        return [key.data for key, _ in self._selector.select(timeout_s)]

    def _read(self, timeout_s):
        for listener in self._ready(timeout_s):
            listener.take(listener.receive())

    def wait_until(self, is_done):
        deadline = time.monotonic() + PATIENCE_S
        while not is_done():
            assert time.monotonic() < deadline, f"a listener was kept waiting for {PATIENCE_S} s"
            self._read(1)

    def wait_for(self, version, listeners=None):
        for listener in listeners or self.listeners:
            self.wait_until(lambda listener=listener: listener.version >= version)

    def idle(self, seconds):
        deadline = time.monotonic() + seconds
        while (left_s := deadline - time.monotonic()) > 0:
            self._read(left_s)

    def arrivals_of(self, version):
        """When each listener's last byte of that version was read. Decoding waits until all is quiet."""
        arrivals, deadline = {}, time.monotonic() + PATIENCE_S
        while len(arrivals) < len(self.listeners):
            assert time.monotonic() < deadline, f"a listener was kept waiting for {PATIENCE_S} s"
            pieces, silent = [], set(self.listeners) - set(arrivals)
            while ready := self._ready(PATIENCE_S if silent else QUIET_S):
                pieces += [(listener, listener.receive(), time.perf_counter()) for listener in ready]
                silent.difference_update(ready)
            for listener, data, moment in pieces:
                listener.take(data)
                if listener.version >= version:
                    arrivals.setdefault(listener, moment)
        return arrivals

    def close(self):
        self._selector.close()
        for listener in self.listeners:
            listener.connection.close()
