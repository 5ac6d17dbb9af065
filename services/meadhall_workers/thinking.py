"""One decision of one bot: bounded in time, at a pace that tells nothing, and never without an answer."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import structlog
from prometheus_client import Counter

from meadhall.bots.at_random import random_action
from meadhall.bots.levels import choose, strategy_of
from meadhall.bots.turns import BotTurn
from meadhall.engine import Action, AnyGame, Budget, FastChance, Sight
from meadhall.engine.log.clock import Clock
from meadhall.streams.store import is_unavailable

MOST_MS = 1000
OPTIONAL_MS = 60
"""While the match moves on by itself, a long thought would be about a position that is gone."""
EASY_MS = 10
SEARCH_SHARE = 0.8
HINT_PATIENCE_S = 10.0
GIVE_WAY_S = 0.01

FAILURES = Counter("meadhall_bot_failures", "Decisions at which a bot failed and played at random", ["game", "level"])
HURRIED = Counter("meadhall_bot_hurried", "Decisions of hard bots that a busy worker left no time to search")
log = structlog.get_logger()

# Threads share one interpreter: searching one at a time gives each its full time, and the waiting afterwards overlaps.
_searching = threading.Lock()
# Tables of bots alone take turns among themselves, and cut their search short when one for a person begins.
_searching_alone = threading.Lock()
_advising = threading.Lock()


def think(
    game: AnyGame,
    turn: BotTurn,
    sight: Sight[Any],
    public: Callable[[], Sight[Any]],
    clock: Clock,
    effort: float,
    *,
    is_alone: bool = False,
) -> Action[Any] | None:
    chance, until = FastChance(turn.seed), 0.0
    try:
        if turn.level == "hard":
            allowed_s = allowed_ms(strategy_of(game).thinking_ms(public(), turn.seat), turn.optional, clock) / 1000
            patience_s = allowed_s if turn.optional else MOST_MS / 1000 - allowed_s
            with _turn_to_search(_searching_alone if is_alone else _searching, patience_s) as may_search:
                began = time.monotonic()
                until, stop_at = began + allowed_s, began + allowed_s * SEARCH_SHARE * may_search
                budget = Budget(effort, lambda: time.monotonic() >= stop_at or (is_alone and _searching.locked()))
                action = choose(game, turn.level, sight, chance, budget)
        else:
            until = time.monotonic() + (EASY_MS / 1000 if turn.level == "easy" and not turn.optional else 0)
            action = choose(game, turn.level, sight, chance)
        _require_on_offer(action, sight)
    except Exception as error:
        if is_unavailable(error):
            raise
        FAILURES.labels(game.id, turn.level).inc()
        log.exception("a bot failed, and plays at random", game=game.id, level=turn.level)
        action = random_action(sight.actions, turn.optional, chance)
    if action is not None:
        time.sleep(max(0.0, until - time.monotonic()))
    return action


def advise(game: AnyGame, turn: BotTurn, sight: Sight[Any], effort: float) -> Action[Any] | None:
    """A hint. A first thought would be poor advice, so on a busy worker it comes late instead.

    It stands still while a bot searches for a person, and counts only its own processor time. Raises `TimeoutError` if
    other hints leave it no turn, and whatever the bot raises.
    """
    if not _advising.acquire(timeout=HINT_PATIENCE_S):
        raise TimeoutError
    try:
        give_up_at = time.monotonic() + HINT_PATIENCE_S
        stop_at = time.thread_time() + (OPTIONAL_MS if turn.optional else MOST_MS) * SEARCH_SHARE / 1000

        def is_out_of_time() -> bool:
            while _searching.locked() and time.monotonic() < give_up_at:
                time.sleep(GIVE_WAY_S)
            return time.thread_time() >= stop_at or time.monotonic() >= give_up_at

        action = choose(game, turn.level, sight, FastChance(turn.seed), Budget(effort, is_out_of_time))
    finally:
        _advising.release()
    _require_on_offer(action, sight)
    return action


def _require_on_offer(action: Action[Any] | None, sight: Sight[Any]) -> None:
    if not (sight.optional if action is None else action in sight.actions):
        raise ValueError("the bot chose something that is not on offer")


@contextmanager
def _turn_to_search(lock: threading.Lock, patience_s: float) -> Iterator[bool]:
    """False if the worker is too busy to give one in time. The bot then answers with its first thought."""
    is_ours = lock.acquire(timeout=patience_s)
    if not is_ours:
        HURRIED.inc()
    try:
        yield is_ours
    finally:
        if is_ours:
            lock.release()


def allowed_ms(wanted_ms: int, optional: bool, clock: Clock) -> int:
    """Bots run no clock, but those who chose a short one want a brisk match."""
    brisk_ms = (
        clock.per_decision_ms // 10 if clock.per_decision_ms else (clock.bank_ms // 50 + clock.increment_ms) // 10
    )
    return min(wanted_ms, OPTIONAL_MS if optional else MOST_MS, max(brisk_ms, OPTIONAL_MS))
