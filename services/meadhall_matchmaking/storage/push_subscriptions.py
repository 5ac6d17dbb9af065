"""A player's push subscriptions, with the index that gives each endpoint to one player."""

from meadhall.notices.destinations import Subscription, Subscriptions, subscriber_key, subscriptions_key
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


def of(reader: Lobby | Transaction, player: str) -> Subscriptions:
    return reader.get(subscriptions_key(player), Subscriptions) or Subscriptions()


def put(tx: Transaction, player: str, by_id: dict[str, Subscription]) -> None:
    """Takes a new endpoint from whoever had it: a browser has one, whoever is signed in there."""
    before = of(tx, player).by_id
    if by_id == before:
        return
    for dropped in before.keys() - by_id.keys():
        tx.delete(subscriber_key(dropped))
    for added in by_id.keys() - before.keys():
        if (other := tx.get(subscriber_key(added), str)) not in (None, player):
            drop(tx, str(other), added)
        tx.put(subscriber_key(added), player)
    if by_id:
        tx.put(subscriptions_key(player), Subscriptions(by_id))
    else:
        tx.delete(subscriptions_key(player))


def drop(tx: Transaction, player: str, subscription: str) -> None:
    put(tx, player, {its_id: one for its_id, one in of(tx, player).by_id.items() if its_id != subscription})


def drop_of_tokens(tx: Transaction, player: str, token_ids: set[str]) -> None:
    put(tx, player, {its_id: one for its_id, one in of(tx, player).by_id.items() if one.token_id not in token_ids})
