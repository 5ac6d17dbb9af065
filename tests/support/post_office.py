"""A push service and an SMTP server on loopback. What is pushed is decrypted and checked from the RFCs alone."""

import asyncio
import base64
import email
import email.policy
import hmac
import json
import os
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.stack import free_port
from tests.support.waiting import eventually

SITE = "https://hall.example.com"


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def hkdf(salt, secret, info, size):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:size]


class Device:
    """A browser's end of one subscription. `statuses` are the service's next answers, and `gate` can hold them back."""

    def __init__(self, service):
        self.origin, self.path = service.url, f"/push/{encoded(os.urandom(12))}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": self.origin + self.path, "expirationTime": None, "keys": keys}
        self.requests, self.statuses, self.gate = [], [], threading.Event()
        self.gate.set()
        service.devices[self.path] = self

    def messages(self, topic=None):
        return [one for _, body in self.requests if topic in (None, (one := self._decrypted(body))["topic"])]

    def _decrypted(self, body):
        """RFC 8291, section 3.4, and RFC 8188."""
        salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
        assert body[20] == 65
        assert len(record) < record_size
        assert len(body) <= 4096
        shared = self._key.exchange(ec.ECDH(), key_at(sender))
        material = hkdf(self._auth, shared, b"WebPush: info\0" + self._point + sender, 32)
        cipher = AESGCM(hkdf(salt, material, b"Content-Encoding: aes128gcm\0", 16))
        padded = cipher.decrypt(hkdf(salt, material, b"Content-Encoding: nonce\0", 12), record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])

    def claims(self, server_key):
        """Of the last request, which that key must have signed as RFC 8292 says."""
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", self.requests[-1][0]["Authorization"]).groups()
        head, body, signature = token.split(".")
        r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        key_at(decoded(key)).verify(encode_dss_signature(r, s), f"{head}.{body}".encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(decoded(body))
        assert (key, json.loads(decoded(head))["alg"], claims["aud"]) == (server_key, "ES256", self.origin)
        assert time.time() < claims["exp"] <= time.time() + 24 * 3600
        return claims


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        self.url, self.devices, self.paths = f"http://127.0.0.1:{self.server_port}", {}, []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        device = self.server.devices[self.path]
        device.requests.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        device.gate.wait(60)
        self.send_response(device.statuses.pop(0) if device.statuses else 201)
        self.send_header("Content-Length", "0")
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


class MailServer:
    """`options` are aiosmtpd's. `refusals` are its next answers to a recipient, and `is_stuck` holds all mail back."""

    def __init__(self, **options):
        self.port, self.received, self.refusals, self.is_stuck = free_port(), [], [], False
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="mail.test", **options)
        self._controller.start()

    def close(self):
        self._controller.stop()

    def settings(self):
        sender = {"mail_from": "The Hall <hall@example.com>", "public_url": SITE}
        return {"smtp_host": "127.0.0.1", "smtp_port": self.port, "smtp_security": "none", **sender}

    def to(self, address):
        return [email.message_from_bytes(raw, policy=email.policy.SMTP) for to, raw in self.received if to == [address]]

    def token(self, address, page, nth=1):
        """Of the link in the nth mail that leads to that page, once it has come."""

        def links():
            return re.findall(rf"/#/email/{page}\?token=(\S+)", "".join(one.get_content() for one in self.to(address)))

        return eventually(lambda: links()[nth - 1 :])[0]

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        while self.is_stuck:
            await asyncio.sleep(0.05)
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        self.received.append((envelope.rcpt_tos, envelope.content))
        return "250 OK"


class PostOffice:
    def __enter__(self):
        self.push, self.other_push, self.mail = PushService(), PushService(), MailServer()
        return self

    def __exit__(self, *_):
        for server in (self.push, self.other_push, self.mail):
            server.close()

    def settings(self):
        return {"push_services": f"{self.push.url},{self.other_push.url}", **self.mail.settings()}
