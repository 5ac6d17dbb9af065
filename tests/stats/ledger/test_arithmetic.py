import random
from collections import Counter
from statistics import median, quantiles, stdev

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from meadhall.analysis.estimates import Mean, difference, mean, rate, sums_of
from meadhall.analysis.spread import Bin, coarse, spread
from meadhall_stats.ledger.ratings import BOTS, NEW_PLAYER, Skill, rated
from meadhall_stats.questions.periods import periods_covering


def added(matches):
    return [sum(column) for column in zip(*map(sums_of, matches), strict=True)]


def test_wilsons_interval():
    # The roots of (p - k/n)² = 1.96² p (1 - p) / n.
    assert (rate(8, 10).low, rate(8, 10).high) == (0.4902, 0.9433)
    assert (rate(0, 20).low, rate(0, 20).high) == (0, 0.1611)
    assert rate(0, 0).value is None


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (7, 2.447), (31, 2.042)])
def test_a_mean_has_students_interval(count, student):
    values = [number**2 for number in range(count)]
    found = mean(added([value] for value in values))
    assert found.high - found.value == pytest.approx(student * stdev(values) / count**0.5, rel=1e-3)


def test_seats_that_only_repeat_each_other_do_not_narrow_an_interval():
    once, thrice = (mean(added([value] * seats for value in (3, 9, 4, 7))) for seats in (1, 3))
    assert thrice == Mean(12, once.value, once.low, once.high)


def test_the_interval_of_a_difference_holds_the_truth_19_times_in_20():
    chance = random.Random(1)

    def sample(share):
        return rate(sum(chance.random() < share for _ in range(60)), 60)

    found = [difference(sample(0.5), sample(0.2)) for _ in range(1000)]
    assert 930 <= sum(one.low <= 0.3 <= one.high for one in found) <= 970


def spread_of(values):
    return spread(added([one] for one in values), Counter(map(coarse, values)))


@given(st.integers(0, 10**9))
def test_the_median_of_one_value_is_that_value(value):
    assert spread_of([value]).median == value


def test_percentiles_of_long_matches_are_not_biased_by_the_digits_that_are_cut():
    chance = random.Random(1)
    samples = [[round(chance.gauss(140, 12)) for _ in range(15)] for _ in range(300)]
    errors = [spread_of(values).median - median(values) for values in samples]
    assert abs(sum(errors) / 300) < 0.5
    assert max(map(abs, errors)) < 10


def test_an_outlier_does_not_flatten_a_histogram():
    found = spread(added([[1]]), {10: 50, 30: 49, 9000: 1})
    assert (found.median, found.p90) == (20, 30)
    assert (found.histogram[0], found.histogram[-1]) == (Bin(10, 12, 50), Bin(32, None, 1))


@given(st.lists(st.integers(0, 99), min_size=2, max_size=30))
@example([8, 14])
def test_percentiles_lie_between_their_neighbours(values):
    found, tenths = spread(added([one] for one in values), Counter(values)), quantiles(values, n=10, method="inclusive")
    assert (found.p10, found.median, found.p90) == pytest.approx((tenths[0], median(values), tenths[8]))


@given(st.integers(0, 400), st.integers(0, 400))
def test_periods_cover_each_day_once(start, end):
    runs = list(periods_covering(range(start, end)))
    assert sorted(day for _, days in runs for day in days) == list(range(start, end))
    assert all(days.start % span == days.stop % span == 0 for span, days in runs)
    assert sum(len(days) // span for span, days in runs) <= 14 + 14 + 6


@pytest.mark.parametrize("players", range(2, 9))
def test_ratings_follow_the_ranks_at_any_player_count(players):
    after = rated([NEW_PLAYER] * players, range(1, players + 1))
    assert [one.rating for one in after] == sorted({one.rating for one in after}, reverse=True)
    assert sum(one.rating for one in after) == pytest.approx(1500 * players, abs=0.1)
    assert all(150 < one.deviation < 250 for one in after)
    assert {one.rating for one in rated([NEW_PLAYER] * players, [1] * players)} == {1500}


def test_a_tie_moves_ratings_towards_each_other():
    weak, strong, last = rated([Skill(1300, 80), Skill(1700, 80), Skill(1500, 80)], [1, 1, 3])
    assert weak.rating - 1300 > 0 > last.rating - 1500
    assert strong.rating < 1700
    assert rated([NEW_PLAYER] * 3, [2, 1, 2])[0] == rated([NEW_PLAYER] * 3, [2, 1, 2])[2]


def test_winning_ten_in_eleven_is_worth_about_400_points():
    skill = NEW_PLAYER
    for number in range(11 * 40 + 5):
        skill = rated([skill, BOTS["easy"]], [2, 1] if number % 11 == 10 else [1, 2])[0]
    # Somewhat more, since the model expects less of a lead when it is unsure of both ratings.
    assert 400 < skill.rating - BOTS["easy"].rating < 470
    assert BOTS["random"].rating < BOTS["easy"].rating < BOTS["hard"].rating
