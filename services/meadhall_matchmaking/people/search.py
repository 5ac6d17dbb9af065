"""Finding players by the start of their name."""

from typing import NamedTuple

from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall_matchmaking.accounts import blocks, name_index
from meadhall_matchmaking.storage.lobby import Lobby


class Found(NamedTuple):
    players: list[Identity]
    last_entry: str | None
    """If there are more."""


def search(lobby: Lobby, typed: str, after: str | None, most: int) -> Found:
    """With banned players, for the operator."""
    entries = name_index.starting_with(lobby, typed, after, most + 1)
    page = entries[:most]
    identities = lobby.get_each([keys.identity(name_index.player_in(entry)) for entry in page], Identity)
    # An earlier release renames and deletes without telling the index.
    players = [
        identity
        for entry, identity in zip(page, identities, strict=True)
        if identity and not identity.deleted and name_index.entry_of(identity) == entry
    ]
    return Found(players, page[-1] if len(entries) > most else None)


def search_as(lobby: Lobby, viewer: str | None, typed: str, after: str | None, most: int) -> Found:
    players, last_entry = search(lobby, typed, after, most)
    apart = blocks.apart_from(lobby, viewer, [player.id for player in players])
    return Found([player for player in players if not player.banned and player.id not in apart], last_entry)
