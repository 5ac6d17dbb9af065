"""The webhooks that are for the operator alone, and that no player's events have."""

from meadhall import webhooks
from meadhall.moments import rfc3339
from meadhall_matchmaking.storage.lobby import Transaction


def tell_operator(tx: Transaction, kind: webhooks.EventType, text: str, player: str | None, **facts: object) -> None:
    settings = tx.lobby.webhooks
    if settings.wants(kind, live=False):
        payload = {"type": kind, "timestamp": rfc3339(tx.now), "language": "en", "text": text}
        for command in webhooks.commands_to_send(settings, payload | {"data": {"player": player} | facts}, tx.now):
            tx.write(*command)
