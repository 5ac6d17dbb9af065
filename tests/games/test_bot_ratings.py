"""The fit behind the bots' ratings."""

import pytest

from benchmarks.rules.bot_ratings import EASY, Score, fit, share_won
from meadhall.engine import Result
from meadhall_stats.ledger.ratings import Skill, rated


def test_at_the_fitted_rating_the_services_model_neither_gains_nor_loses():
    hard = fit([Score("easy", "random", 95, 100), Score("hard", "easy", 80, 100)])["hard"]
    assert hard.low < hard.value < hard.high

    def gained(rating):
        seats = [Skill(rating, 50), Skill(EASY, 50)]
        return 80 * rated(seats, [1, 2])[0].rating + 20 * rated(seats, [2, 1])[0].rating - 100 * rating

    assert gained(hard.value - 8) > 0 > gained(hard.value + 8)


def test_a_clean_sweep_is_as_large_as_its_sample_and_has_an_open_end():
    few, many = (fit([Score("easy", "random", n, n), Score("hard", "easy", n, n)]) for n in (10, 1000))
    assert few["hard"].value == pytest.approx(1200 + 188 * 3.045, abs=3)  # the logarithm of 10.5 to 0.5
    assert (many["hard"].value, many["random"].value) == (2200, 200)
    assert (few["hard"].high, few["random"].low) == (None, None)


def test_a_seat_has_a_duel_with_each_other_seat():
    result = Result(ranks=(1, 2, 2, 4), scores=(9, 5, 5, 0), reason="points")
    assert [share_won(seat, result) for seat in range(4)] == [1, 0.5, 0.5, 0]
