"""What is done to a match with no caller: its timers, its players' habits, resigning, calling off and dropping."""

from contextlib import suppress

from meadhall.engine.errors import MatchFinished, SeatHasLeft
from meadhall.engine.log.entries import CallOff, Resign
from meadhall.engine.matches import referee
from meadhall.engine.records.record import stored_form
from meadhall.errors import NotNow, Problem
from meadhall_rules import access
from meadhall_rules.matches import MatchAddress, Matches


def run_due(matches: Matches, address: MatchAddress) -> int | None:
    """When to look again."""
    with matches.holding(address) as cached:
        return matches.writer.run_due(cached)


def follow_habits(matches: Matches, address: MatchAddress) -> None:
    with matches.holding(address) as cached:
        matches.writer.follow_habits(cached)


def call_off(matches: Matches, address: MatchAddress) -> int:
    """Ends a match, even one that cannot be replayed. Gives its last version."""
    with matches.holding(address) as cached:
        try:
            return matches.writer.submit(cached, CallOff()).version
        except Problem as problem:
            if problem.code not in ("match_unreadable", "match_called_off"):
                raise
        return matches.writer.call_off_unreadable(cached)


def resign(matches: Matches, address: MatchAddress, player: str) -> None:
    """Returns once the player is out of the match, in this way or another."""
    with matches.holding(address) as cached, suppress(MatchFinished, SeatHasLeft):
        if (seat := cached.match().seat_of(player)) is not None:
            matches.writer.submit(cached, Resign(seat))


def no_shows(matches: Matches, address: MatchAddress) -> list[int]:
    """Of a finished match: the seats that were timed out or called off without ever having acted."""
    with matches.holding(address) as cached:
        match = cached.match(newest=True)
        access.require_finished(match, "archive")
        before, last = cached.entries(match.version - 2, match.version)
    return referee.no_shows(match, before.waiting, last)


def retire(matches: Matches, address: MatchAddress) -> None:
    """Drops a finished match from Redis, if the archive gives back the very same one."""
    with matches.holding(address) as cached:
        match, match_store = cached.match(newest=True), matches.writer.match_store
        access.require_finished(match, "archive")
    if not match.ends_with(stored_form(match_store.archived(*address).entries[-1])):
        raise NotNow("archive_differs", "The archive holds another record under this id.")
    match_store.drop(*address)
