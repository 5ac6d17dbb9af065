"""Properties of the pure pairing, over fields of 2 to 200 and every size of table that a shipped game has."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meadhall_matchmaking.tournaments.pairing import arena, knockout, round_robin, swiss
from meadhall_matchmaking.tournaments.pairing.field import Field
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes

GAMES = ((2, 2), (2, 4), (2, 6), (3, 4), (4, 7))
ALL_SIZES = [Sizes(size, tuple(range(least, most + 1))) for least, most in GAMES for size in range(least, most + 1)]
TWO = ALL_SIZES[0]


def people(count):
    return [f"p{number}" for number in range(count)]


def fields(most):
    return st.sampled_from(ALL_SIZES).flatmap(
        lambda sizes: st.tuples(st.just(sizes), st.integers(sizes.allowed[0], most))
    )


def can_be_seated(count, allowed):
    return any(tables * allowed[0] <= count <= tables * allowed[-1] for tables in range(1, count + 1))


def play_swiss(count, sizes, rounds, seed=0):
    """Each round with the field that it was paired from. Results are random."""
    field, reserve, chance = Field(people(count)), [], random.Random(seed)
    for number in range(rounds):
        paired, reserve = swiss.pair(field, sizes, rounds - number, f"{seed} {number}", reserve)
        yield field, paired
        points = Counter(field.points) + Counter(paired.byes)
        for table in paired.tables:
            points.update(
                {player: place / (len(table) - 1) for place, player in enumerate(chance.sample(table, len(table)))}
            )
        field = replace(field.after(paired), points=points)


def check_shape(players, paired, sizes):
    assert sorted([*(player for table in paired.tables for player in table), *paired.byes]) == sorted(players)
    assert {len(table) for table in paired.tables} <= set(sizes.allowed)
    assert not any(can_be_seated(len(players) - fewer, sizes.allowed) for fewer in range(len(paired.byes)))
    if len(players) % sizes.wanted == 0:
        assert {len(table) for table in paired.tables} == {sizes.wanted}


def meetings(rounds):
    return Counter(frozenset(pair) for paired in rounds for table in paired.tables for pair in combinations(table, 2))


def fresh_groupings(players, table_sizes, met):
    """All ways to fill such tables with strangers, by brute force."""
    if not players:
        yield []
    for size in set(table_sizes) if players else ():
        rest = list(table_sizes)
        rest.remove(size)
        for others in combinations(players[1:], size - 1):
            table = (players[0], *others)
            if not any(met.get(one, {}).get(other) for one, other in combinations(table, 2)):
                left = [player for player in players if player not in table]
                yield from ([table, *tables] for tables in fresh_groupings(left, rest, met))


@pytest.mark.parametrize("sizes", ALL_SIZES, ids=str)
def test_every_field_divides_with_as_few_byes_as_can_be(sizes):
    for count in range(sizes.allowed[0], 201):
        tables = sizes.divide(count)
        assert set(tables) <= set(sizes.allowed)
        assert sum(tables) == max(seated for seated in range(count + 1) if can_be_seated(seated, sizes.allowed))
        assert max(tables) - min(tables) <= 1
        assert count % sizes.wanted or set(tables) == {sizes.wanted}


@settings(max_examples=40)
@given(fields(200), st.integers(0, 1000))
def test_a_swiss_has_no_repeat_or_second_bye_where_a_theorem_says_that_none_is_needed(field, seed):
    sizes, count = field
    tables = sizes.divide(count)
    rounds = min(6, 1 + (len(tables) - 1) // (max(tables) - 1))
    played = [paired for _, paired in play_swiss(count, sizes, rounds, seed)]
    for paired in played:
        check_shape(people(count), paired, sizes)
    assert max(meetings(played).values()) == 1
    assert max(Counter(player for paired in played for player in paired.byes).values(), default=1) == 1


@given(fields(12), st.integers(0, 1000))
def test_in_a_small_field_players_meet_again_only_if_every_pairing_has_a_repeat(field, seed):
    sizes, count = field
    for before, paired in play_swiss(count, sizes, min(4, swiss.most_rounds(count)), seed):
        check_shape(before.players, paired, sizes)
        assert all(before.byes.get(player, 0) == 0 for player in paired.byes)
        if any(map(before.repeats_at, paired.tables)):
            playing = [player for table in paired.tables for player in table]
            assert next(fresh_groupings(playing, list(map(len, paired.tables)), before.met), None) is None


@pytest.mark.parametrize("count", [*range(2, 15), 19, 24])
def test_a_swiss_in_twos_never_runs_out_before_all_have_met(count):
    played = [paired for _, paired in play_swiss(count, TWO, swiss.most_rounds(count), seed=count)]
    assert meetings(played) == Counter(map(frozenset, combinations(people(count), 2)))
    assert sorted(player for paired in played for player in paired.byes) == sorted(people(count)) * (count % 2)


@pytest.mark.parametrize(("count", "size", "rounds"), [(9, 3, 4), (12, 3, 4), (16, 4, 5), (20, 4, 4), (25, 5, 3)])
def test_larger_tables_look_ahead_too(count, size, rounds):
    """Such schedules are known from the social golfer problem. Pairing by score alone often misses them."""
    for seed in range(3):
        played = [paired for _, paired in play_swiss(count, Sizes(size, (size,)), rounds, seed)]
        assert max(meetings(played).values()) == 1


@given(st.sampled_from([6, 8, 10]), st.integers(0, 1000))
def test_in_twos_no_fresh_pairing_has_closer_scores(count, seed):
    for before, paired in play_swiss(count, TWO, 2 + (count > 6), seed):
        if all(abs(2 * seats.count(0) - len(seats)) < 2 for seats in before.seats.values()):  # or sides come first
            assert before.spread(paired.tables) == min(
                map(before.spread, fresh_groupings(before.players, [2] * (count // 2), before.met))
            )


@pytest.mark.parametrize("sizes", ALL_SIZES, ids=str)
def test_like_scores_meet_and_seats_even_out_in_a_large_field(sizes):
    *_, (before, last) = play_swiss(28 * sizes.wanted, sizes, 4 if sizes.wanted > 4 else 6)
    shuffled = iter(random.Random(0).sample(before.players, len(before.players)))
    at_random = [[next(shuffled) for _ in table] for table in last.tables]
    assert before.spread(last.tables) < before.spread(at_random) / 4
    for seats in before.after(last).seats.values():
        counts = [seats.count(seat) for seat in range(sizes.wanted)]
        assert max(counts) - min(counts) <= 2


def test_the_seed_alone_decides_between_equal_pairings():
    @cache
    def played(seed, _attempt):
        return [paired for _, paired in play_swiss(30, Sizes(4, (3, 4)), 3, seed)]

    assert played(1, 1) == played(1, 2) != played(2, 1)


@settings(max_examples=25)
@given(fields(20))
def test_in_a_round_robin_everybody_meets_everybody(field):
    sizes, count = field
    rounds = round_robin.schedule(people(count), sizes, "seed")
    for paired in rounds:
        check_shape(people(count), paired, sizes)
    assert meetings(rounds).keys() == set(map(frozenset, combinations(people(count), 2)))
    assert max(Counter(player for paired in rounds for player in paired.byes).values(), default=1) == 1


@pytest.mark.parametrize("count", range(2, 33))
def test_in_twos_exactly_once_and_on_even_sides(count):
    rounds = round_robin.schedule(people(count), TWO, "seed")
    assert (len(rounds), set(meetings(rounds).values())) == (count - 1 + count % 2, {1})
    firsts = Counter(table[0] for paired in rounds for table in paired.tables)
    assert all(abs(2 * firsts[player] - (count - 1)) <= 1 for player in people(count))


@pytest.mark.parametrize("sizes", ALL_SIZES, ids=str)
def test_a_knockout_shrinks_to_one_final_in_which_the_best_two_seeds_meet(sizes):
    for count in (*range(sizes.allowed[0], 70), 127, 128, 129, 199, 200):
        check_knockout(Field(people(count)), sizes)


def test_a_knockout_for_two_gives_all_its_byes_at_once_to_the_best_seeds():
    paired = knockout.pair(Field(people(6)), TWO)
    assert (paired.byes, sorted(map(sorted, paired.tables))) == (["p0", "p1"], [["p2", "p5"], ["p3", "p4"]])


def check_knockout(field, sizes):
    while True:
        paired = knockout.pair(field, sizes)
        if sizes == TWO:
            assert paired.players == set(field.players)
        else:
            check_shape(field.players, paired, sizes)
        assert all(field.byes.get(player, 0) == 0 for player in paired.byes)
        if not (advancing := knockout.advancing(paired, sizes)):
            break
        seed = field.players.index
        going_on = [
            *paired.byes,
            *(player for table in paired.tables for player in sorted(table, key=seed)[:advancing]),
        ]
        assert sizes.allowed[0] <= len(going_on) < len(field.players)
        field = replace(field.after(paired), players=sorted(going_on, key=seed))
    assert {"p0", "p1"} <= set(paired.tables[0])


def test_an_arena_waits_for_a_full_table_and_other_rivals_while_it_can():
    sizes, again = Sizes(4, (3, 4)), {player: set(people(4)) for player in people(4)}

    def tables(count, just_met, can_wait):
        return [sorted(table) for table in arena.pair(Field(people(count)), sizes, "", just_met, can_wait=can_wait)]

    assert (tables(3, {}, True), tables(3, {}, False)) == ([], [people(3)])
    assert tables(7, {}, True) == tables(5, {}, False) == [people(4)]
    assert (tables(4, again, True), tables(4, again, False)) == ([], [people(4)])
