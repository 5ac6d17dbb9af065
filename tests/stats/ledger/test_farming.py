"""Honest players are established in about ten matches, and no scheme buys a place. `docs/statistics/ratings.md`."""

from statistics import median

import pytest

from meadhall_stats.ledger.proof import Credit, Proof
from tests.stats.ledger.society import SCHEMES, Society, a_patient_ring_of, farm


@pytest.mark.parametrize(
    ("people", "seats", "by_rating"), [(8, 2, False), (40, 2, False), (40, 2, True), (24, 4, False)]
)
def test_honest_players_on_a_new_server_are_established_in_about_ten_matches(people, seats, by_rating):
    society = Society(seed=1)
    everybody = society.join(people)
    society.mingle(everybody, 9, seats, by_rating)
    assert not society.established_after
    society.mingle(everybody, 11, seats, by_rating)
    assert median(society.established_after.get(one, 99) for one in everybody) <= 12
    assert sum(society.established(one) is not None for one in everybody) >= 0.75 * people


@pytest.mark.parametrize("name", SCHEMES)
def test_no_scheme_establishes_a_newcomer(name):
    society = Society(seed=2)
    (farmer,) = society.join()
    assert farm(society, farmer, SCHEMES[name], matches=30) is None
    standing = society.standings[farmer]
    assert (standing.rated_matches, standing.rating > 1650, standing.needs.setbacks) == (30, True, 1)


@pytest.fixture(scope="module")
def best_of_a_hundred():
    society = Society(seed=3)
    everybody = society.join(100)
    society.mingle(everybody, 30, by_rating=True)
    return max(society.established(one) or 0 for one in everybody)


@pytest.mark.parametrize("scheme", [*SCHEMES.values(), a_patient_ring_of(8)], ids=[*SCHEMES, "a patient ring"])
def test_no_scheme_takes_an_established_player_to_the_top(scheme, best_of_a_hundred):
    society = Society(seed=4)
    (farmer,) = society.join(strength=1500)
    society.mingle([farmer, *society.join(9, strength=1500)], 16)
    assert society.established(farmer)
    assert farm(society, farmer, scheme, matches=60) < best_of_a_hundred


def test_a_farmed_rating_is_provisional_until_real_matches_have_borne_it_out_or_worn_it_down():
    society = Society(seed=5)
    everybody = (farmer, *_) = society.join(10, strength=1500)
    society.mingle(everybody, 16)
    farm(society, farmer, SCHEMES["guests who resign at once"], matches=30)
    needs = society.standings[farmer].needs
    assert (society.established(farmer), needs.counted_matches, needs.unproven_points > 100) == (None, 0, True)
    society.mingle(everybody, 50)
    assert society.established(farmer) < 1750


@pytest.mark.parametrize(("decisions", "resigned", "counted"), [(9, True, 0), (10, True, 1), (3, False, 1)])
def test_a_match_that_was_given_up_counts_after_ten_decisions(decisions, resigned, counted):
    society = Society(seed=6)
    (player,), (rival, *_) = society.join(), society.ring(3)
    society.finish([player, rival], decisions, resigned)
    assert society.standings[player].needs.counted_matches == 7 - counted


def test_one_rival_accounts_for_three_matches_and_a_throwaway_for_none():
    society = Society(seed=7)
    (player, throwaway), (rival, *_) = society.join(2), society.ring(3)
    for other in (throwaway, rival):
        for order in (1, -1) * 3:
            society.finish([player, other][::order])
    needs = society.standings[player].needs
    assert (needs.rated_matches, needs.counted_matches, needs.rivals, needs.setbacks) == (0, 7 - 3, 4 - 1, 0)


def test_an_annulled_match_leaves_the_proof_as_it_was():
    proof, first = Proof(), Credit(("a",), ("a",), 120.5, 30.25, False, 120.5)
    proof.add(first)
    before = repr(proof)
    proof.add(second := Credit(("a", "b"), ("b", "a"), -80.0, 20.0, True, -120.5))
    proof.take_back(second)
    assert repr(proof) == before
    proof.take_back(first)
    assert proof == Proof()
