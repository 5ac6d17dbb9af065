"""Many players' own sockets, from one event loop."""

import asyncio

from websockets.asyncio.client import connect

from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.storage.lobby import Lobby
from tests.support.people import Person

BATCH = 100


def register(stack, count):
    """Straight into Redis, many to a transaction."""
    lobby, people = Lobby(stack.store), []

    def batch(tx):
        size = min(BATCH, count - len(people))
        return [identities.issue_token(tx, identities.register(tx, f"Player {number}")) for number in range(size)]

    while len(people) < count:
        for token in lobby.transact(batch):
            people.append(person := Person(stack.url))
            person.id, person.token = identities.ids_in(token)[0], token
    return people


async def open_sockets(people):
    def opening(person):
        url = f"ws{person.url.removeprefix('http')}/v1/me/socket?after=latest"
        bearer = {"Authorization": f"Bearer {person.token}"}
        return connect(
            url, additional_headers=bearer, proxy=None, compression=None, ping_interval=None, open_timeout=60
        )

    sockets = []
    for start in range(0, len(people), BATCH):
        sockets += await asyncio.gather(*map(opening, people[start : start + BATCH]))
    return sockets
