"""What is played at a step or round, and where people spend their time, undo and give up."""

from collections.abc import Callable, Iterable

from meadhall.analysis import moves
from meadhall.analysis.totals import Totals, merged
from meadhall.engine import AnyGame
from meadhall.engine.definition.parts import tag_of
from meadhall.errors import allowed, invalid_parameter
from meadhall.pacing import off_loop
from meadhall_stats.questions.balance import conclude, gathered
from meadhall_stats.selection import Filters
from meadhall_stats.storage.database import Database


def plays(
    database: Database,
    filters: Filters,
    game: AnyGame,
    step: str | None = None,
    round_number: int | None = None,
    action_type: str | None = None,
) -> list[moves.Play]:
    def seen() -> Totals:
        return conclude(database, Filters(game=game.id, forks="in"), moves.plays_topics(None, None)[0], dict)

    _require_known("step", step, game.vocabulary.steps, lambda: moves.steps_played(seen()))
    _require_known("type", action_type, game.vocabulary.actions, lambda: moves.types_played(seen()))
    topics = moves.plays_topics(round_number, action_type)
    found = gathered(database, filters, *topics)
    totals = off_loop(lambda: merged(map(found.totals, topics)))
    return [play for play in moves.plays(totals, action_type) if step in (None, play.step)]


def efforts(database: Database, filters: Filters) -> moves.Efforts:
    return conclude(database, filters, moves.STEPS, moves.efforts)


def _require_known(
    parameter: str, given: str | None, declared: Iterable[type], seen: Callable[[], Iterable[str]]
) -> None:
    """An older rules version may have had others than the game declares today."""
    known = set(map(tag_of, declared)) - {moves.UNDO}
    if given is None or given in known:
        return
    known.update(seen())
    if given not in known:
        raise invalid_parameter(parameter, allowed(sorted(known)))
