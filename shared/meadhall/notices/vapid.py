"""The key by which push services know this server (RFC 8292). Browsers tie their subscriptions to it."""

import base64
import hashlib
from functools import cache

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


@cache
def private_key(secret: str) -> ec.EllipticCurvePrivateKey:
    """Any secret makes one, so an operator needs no tool for keys."""
    curve, number = ec.SECP256R1(), int.from_bytes(hashlib.sha512(f"vapid:{secret}".encode()).digest())
    return ec.derive_private_key(number % (curve.group_order - 1) + 1, curve)


def public_key(secret: str) -> str:
    """As a browser takes it for `applicationServerKey`."""
    point = private_key(secret).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
