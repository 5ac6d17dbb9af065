"""Matchmaking's own Redis keys. All share the lobby's hash tag, so any of them can be written together."""

import json
import unicodedata

from meadhall.streams.keys import LOBBY

WAKE_UPS = f"{LOBBY}:bells"
SCHEDULE = f"{LOBBY}:chores"
"""Ids of tables, tickets, matches and players, scored by when each next needs looking at."""
LEAVERS = f"{LOBBY}:leavers"
"""Deleted players who may still have matches to resign, each with a number that rises when another is found."""
HISTORY = f"{LOBBY}:history"
"""The keys that may leave early, scored by since when they have been history."""
FORGOTTEN_UNTIL = f"{LOBBY}:forgotten-until"
"""The latest ending of a match that has left early."""
NAMES = f"{LOBBY}:names"
"""Every living player as `<searchable name>\\0<id>`, in the order of their bytes."""
HIDDEN = f"{LOBBY}:hidden"
"""The players who hide their presence."""
TOURNAMENTS_DUE = f"{LOBBY}:tournaments-due"
TOURNAMENTS_WOKEN = f"{LOBBY}:tournaments-woken"
"""Those with a match that has ended. Among the due ones, a step's own next moment would overwrite that."""


def _named(kind: str, name: str) -> str:
    return f"{LOBBY}:{kind}:{name}"


def account(player: str) -> str:
    return _named("account", player)


def username(typed: str) -> str:
    """The same for all spellings that differ only in case or in Unicode's form."""
    return _named("username", unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold()))


def subject(issuer: str, name: str) -> str:
    return _named("subject", json.dumps([issuer, name]))


def language(player: str) -> str:
    """Apart from the account, which an earlier release would write back without it."""
    return _named("language", player)


def friends(player: str) -> str:
    return _named("friends", player)


def blocks(player: str) -> str:
    return _named("blocks", player)


def mute(player: str) -> str:
    return _named("mute", player)


def ratings(player: str) -> str:
    return _named("ratings", player)


def inbox(player: str) -> str:
    return _named("inbox", player)


def request(digest: str) -> str:
    return _named("request", digest)


def table(table_id: str) -> str:
    return _named("table", table_id)


def invitation(code: str) -> str:
    return _named("invitation", code)


def open_tables(game: str | None) -> str:
    return _named("open-tables", game or "*")


def tables_of(player: str) -> str:
    return _named("tables-of", player)


def offers_to(player: str) -> str:
    return _named("offers-to", player)


def ticket(ticket_id: str) -> str:
    return _named("ticket", ticket_id)


def pool(digest: str) -> str:
    return _named("pool", digest)


def tickets_of(player: str) -> str:
    return _named("tickets-of", player)


def seen(player: str) -> str:
    return _named("seen", player)


def match(match_id: str) -> str:
    return _named("match", match_id)


def running_matches(game: str | None) -> str:
    return _named("running-matches", game or "*")


def running_of(player: str) -> str:
    """With the matches that are arranged and have yet to start."""
    return _named("running-of", player)


def finished_of(player: str) -> str:
    return _named("finished-of", player)


def bot_matches_of(player: str) -> str:
    return _named("bot-matches-of", player)


def tournament(tournament_id: str) -> str:
    return _named("tournament", tournament_id)


def listed_tournaments(which: str, game: str | None) -> str:
    """`which` is `current` or `all`."""
    return _named("tournaments", f"{which}:{game or '*'}")


def tournaments_of(player: str) -> str:
    return _named("tournaments-of", player)


def hosted_by(player: str) -> str:
    """The tournaments that are not over."""
    return _named("hosting", player)
