from types import SimpleNamespace

import pytest
from msgspec import Raw

from meadhall.bots.turns import BotTurn
from meadhall.engine import Strategy
from meadhall.engine.log.clock import DEFAULT_CLOCK, Clock
from meadhall_workers import thinking
from tests.engine.tables import at_kings_turn


class Stopwatch:
    """Stands in for the `time` module."""

    now = worked = 0.0

    def monotonic(self):
        return self.now

    def thread_time(self):
        return self.worked

    def work(self, seconds):
        self.now += seconds
        self.worked += seconds

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def think(monkeypatch):
    """Returns whether the bot's action is legal, and how long the bot seemed to take."""

    def think_with(choose, wanted_ms=500, **options):
        table, stopwatch = at_kings_turn(), Stopwatch()
        hooks = {
            "choose": lambda self, game, sight, chance, budget: choose(sight, budget, stopwatch),
            "thinking_ms": lambda self, public, seat: wanted_ms if public.seat is None else None,
            "win_chances": None,
        }
        monkeypatch.setattr(type(table.game), "hard", type("Scripted", (Strategy,), hooks)())
        monkeypatch.setattr(thinking, "time", stopwatch)
        position, turn = table.match.position, BotTurn(0, "hard", "d", False, Raw(), Raw(), "seed")
        sights = position.sight(0), lambda: position.sight(None)
        action = thinking.think(table.game, turn, *sights, DEFAULT_CLOCK, 1.0, **options)
        return action in position.actions(0), round(stopwatch.now, 3)

    return think_with


def at_once(sight, budget, stopwatch):
    return sight.actions[0]


def for_as_long_as_allowed(sight, budget, stopwatch):
    while not budget.is_out_of_time():
        stopwatch.sleep(0.001)
    return sight.actions[0]


def test_a_bot_takes_the_same_time_however_hard_its_choice_was(think):
    assert think(at_once) == think(for_as_long_as_allowed) == (True, 0.5)


def test_thinking_is_bounded_by_a_second_and_is_skipped_for_a_forced_move(think):
    assert think(for_as_long_as_allowed, wanted_ms=60_000) == (True, 1.0)
    assert think(for_as_long_as_allowed, wanted_ms=0) == (True, 0.0)


def test_a_bot_that_cannot_get_its_turn_to_search_still_answers_in_its_time(think):
    with thinking._searching:
        assert think(for_as_long_as_allowed, wanted_ms=1000) == (True, 1.0)


def test_a_search_for_bots_alone_gives_way_to_one_for_a_person(think):
    hurried = []

    def interrupted(sight, budget, stopwatch):
        hurried.append(budget.is_out_of_time())
        assert thinking._searching.acquire(blocking=False)
        hurried.append(budget.is_out_of_time())
        thinking._searching.release()
        return sight.actions[0]

    assert (think(interrupted, is_alone=True), hurried) == ((True, 0.5), [False, True])


def test_a_short_clock_makes_a_brisker_bot():
    assert thinking.allowed_ms(1000, False, Clock(per_decision_ms=3000)) == 300
    assert thinking.allowed_ms(1000, False, Clock(bank_ms=60_000)) == 120


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: "no action", lambda *_: None])
def test_a_bot_that_fails_plays_a_legal_action_and_is_counted(think, choose):
    failures = thinking.FAILURES.labels("king-and-assassins", "hard")
    before = failures._value.get()
    assert think(choose) == (True, 0.5)
    assert failures._value.get() == before + 1


@pytest.mark.parametrize(("busy_s", "worked_s", "taken_s"), [(0, 0.8, 0.8), (3, 0.8, 3.8), (60, 0, 10)])
def test_a_hint_stands_still_for_others_bots_and_then_has_its_whole_time(monkeypatch, busy_s, worked_s, taken_s):
    table, stopwatch = at_kings_turn(), Stopwatch()

    def search(game, level, sight, chance, budget):
        while not budget.is_out_of_time():
            stopwatch.work(0.001)
        return sight.actions[0]

    monkeypatch.setattr(thinking, "time", stopwatch)
    monkeypatch.setattr(thinking, "choose", search)
    monkeypatch.setattr(thinking, "_searching", SimpleNamespace(locked=lambda: stopwatch.now < busy_s))
    turn = BotTurn(0, "hard", "d", False, Raw(), Raw(), "seed")
    thinking.advise(table.game, turn, table.match.position.sight(0), 1.0)
    assert (stopwatch.worked, stopwatch.now) == pytest.approx((worked_s, taken_s), abs=0.02)
