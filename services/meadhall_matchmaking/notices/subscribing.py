"""Adds a browser's push subscription."""

from msgspec.structs import replace

from meadhall.errors import Invalid, NotNow
from meadhall.notices import push_services
from meadhall.notices.destinations import Subscription, subscription_id
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.notices import marks
from meadhall_matchmaking.storage import push_subscriptions
from meadhall_matchmaking.storage.lobby import Transaction

MOST_SUBSCRIPTIONS = 10


def living(tx: Transaction, player: str) -> dict[str, Subscription]:
    return push_subscriptions.of(tx, player).living(tx.get(keys.identity(player), Identity), tx.now)


def subscribe(tx: Transaction, player: str, subscription: Subscription) -> Subscription:
    """Past `MOST_SUBSCRIPTIONS`, the oldest makes room: a browser that has forgotten its own never says so."""
    settings = tx.lobby.notices
    if not settings.has_push:
        raise NotNow("push_off", say("This server sends no push notifications."))
    if push_services.service_of(subscription.endpoint, settings.push_services) is None:
        raise Invalid("unknown_push_service", say("This server does not send to that push service."))
    identities.active_identity(tx, player)
    by_id, its_id = living(tx, player), subscription_id(subscription.endpoint)
    if not by_id:
        marks.open_channel(tx, player, "push")
    if its_id in by_id:
        subscription = replace(subscription, created_at=by_id[its_id].created_at)
    push_subscriptions.put(tx, player, dict([*(by_id | {its_id: subscription}).items()][-MOST_SUBSCRIPTIONS:]))
    return subscription
