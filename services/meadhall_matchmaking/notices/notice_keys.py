"""The Redis keys of notices that only matchmaking knows. `meadhall.notices` has those that the workers know too."""

import hashlib

from meadhall.streams.keys import LOBBY

RESET_REQUESTS = f"{LOBBY}:reset-requests"
"""The digests of addresses for which a reset link has been asked, until they have been looked up."""


def choices(player: str) -> str:
    return f"{LOBBY}:notice-choices:{player}"


def marks(player: str) -> str:
    return f"{LOBBY}:notice-marks:{player}"


def digest_of(address: str) -> str:
    return hashlib.sha256(address.lower().encode()).hexdigest()


def holders(digest: str) -> str:
    """The players who have verified that address."""
    return f"{LOBBY}:address-holders:{digest}"
