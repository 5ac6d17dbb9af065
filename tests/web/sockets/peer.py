"""A socket's other end, which does only what a test tells it to: it answers no ping by itself."""

import json
import socket
from urllib.parse import urlsplit

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Close, Opcode
from websockets.uri import parse_uri


class Peer:
    def __init__(self, person, path, deflate=None, origin=None):
        """`deflate` holds the parameters of the offer."""
        place = urlsplit(person.url)
        extensions = None if deflate is None else [ClientPerMessageDeflateFactory(**deflate)]
        self.protocol = ClientProtocol(parse_uri(f"ws://{place.netloc}{path}"), extensions=extensions, origin=origin)
        self.socket = socket.create_connection((place.hostname, place.port), timeout=60)
        self.events, self.bytes_received = [], 0
        request = self.protocol.connect()
        if person.token:
            request.headers["Authorization"] = f"Bearer {person.token}"
        self.protocol.send_request(request)
        self.flush()
        self.reply = self.next_event()

    def flush(self):
        self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def next_event(self):
        while not self.events:
            data = self.socket.recv(65536)
            assert data, "the server hung up without a close frame"
            self.bytes_received += len(data)
            self.protocol.receive_data(data)
            self.events += self.protocol.events_received()
        return self.events.pop(0)

    def send(self, frame):
        self.protocol.send_text(frame if isinstance(frame, bytes) else json.dumps(frame).encode())
        self.flush()

    def receive(self):
        while (frame := self.next_event()).opcode in (Opcode.PING, Opcode.PONG):
            pass
        assert frame.opcode is Opcode.TEXT, frame
        return json.loads(bytes(frame.data))

    def ask(self, frame):
        """The frame with the next ack."""
        self.send(frame)
        while "ack" not in (answer := self.receive()):
            pass
        return answer

    def act(self, match, action, frame_id="move"):
        return self.ask({"type": "act", "id": frame_id, "decision": match["decision"], "action": action})

    def closing(self):
        while (frame := self.next_event()).opcode is not Opcode.CLOSE:
            pass
        close = Close.parse(frame.data)
        return close.code, close.reason

    def refusal(self):
        assert self.reply.headers["Content-Type"] == "application/problem+json"
        return self.reply.status_code, json.loads(self.reply.body)["code"]
