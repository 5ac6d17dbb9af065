"""`Idempotency-Key`: a repeated request gives what the first one made.

What was made may be a token, so it is stored encrypted under the caller's key, of which only a hash is kept.
"""

import base64
import hmac
import json
import re
from collections.abc import Callable

from cryptography.fernet import Fernet
from flask import request
from msgspec import Struct

from meadhall.errors import Invalid, Problem
from meadhall.formats import format_field
from meadhall.text.phrases import say
from meadhall.web.bodies import json_body
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

HEADER = "Idempotency-Key"
_RANDOM_UUID = re.compile(r"[0-9a-f]{8}-?[0-9a-f]{4}-?4[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}", re.IGNORECASE)
_PRINTABLE = re.compile(r"[ -~]{1,255}")


class _Made(Struct, frozen=True):
    body: str
    sealed: str
    format: int = format_field()


def create_once(lobby: Lobby, player: str | None, create: Callable[[Transaction], str]) -> str:
    """Runs `create` as a transaction, unless this request has been answered before."""
    key = key_of(player)
    if key is None:
        return lobby.transact(create)

    def derived(purpose: str) -> bytes:
        return hmac.digest(key.encode(), f"{player} {request.path} {purpose}".encode(), "sha256")

    place = lobby_keys.request(derived("place").hex()[:40])
    body = derived(json.dumps(json_body(), sort_keys=True)).hex()[:40]
    cipher = Fernet(base64.urlsafe_b64encode(derived("seal")))

    def work(tx: Transaction) -> str:
        if (made := tx.get(place, _Made)) is None:
            try:
                outcome = create(tx)
            except Problem:
                # The first request may have landed just now, and be the very reason for the refusal.
                if lobby.get(place, _Made) is not None:
                    tx.start_over()
                raise
            history.put(tx, place, _Made(body, cipher.encrypt(outcome.encode()).decode()), history.REQUESTS_KEPT_S)
            return outcome
        if made.body != body:
            raise Invalid("idempotency_key_reused", say("This Idempotency-Key was first sent with another body."))
        return cipher.decrypt(made.sealed).decode()

    return lobby.transact(work)


def create_or_find_once(lobby: Lobby, player: str, work: Callable[[Transaction], tuple[str, bool]]) -> tuple[str, int]:
    """For `work` that gives an id and whether it is new. Gives the id and the reply's status."""

    def create(tx: Transaction) -> str:
        made, is_new = work(tx)
        return f"{made} {201 if is_new else 200}"

    made, status = create_once(lobby, player, create).split()
    return made, int(status)


def key_of(player: str | None) -> str | None:
    key = request.headers.get(HEADER)
    if key is None:
        return None
    key = key.strip().strip('"')
    if player is None and not _RANDOM_UUID.fullmatch(key):
        raise Invalid(
            "invalid_idempotency_key", say("Without a token, Idempotency-Key must be a random UUID (version 4).")
        )
    if not _PRINTABLE.fullmatch(key):
        raise Invalid("invalid_idempotency_key", say("Idempotency-Key must be 1 to 255 printable ASCII characters."))
    return key
