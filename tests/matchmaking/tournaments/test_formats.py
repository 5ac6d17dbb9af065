"""Each format from start to end, with points and tie-breaks worked out by hand from the manual's rules."""

import time
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from meadhall.errors import NotNow
from meadhall.moments import now_ms
from meadhall.streams import keys
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.tournaments import commands, director, lifecycle
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes
from tests.matchmaking.bare_lobby import TERMS
from tests.matchmaking.helpers import at_once
from tests.matchmaking.tournaments.bare_tournament import THREES_OR_FOURS, TWOS


def meetings(event):
    return Counter(frozenset(pair) for table in event.state.tables() for pair in combinations(table.players, 2))


def test_a_swiss_of_eight_has_three_rounds_and_one_unbeaten_player(cup):
    event = cup(8).start().play_out()
    assert (event.state.status, len(event.state.rounds)) == ("finished", 3)
    assert sorted(event.points()) == [0, 1, 1, 1, 2, 2, 2, 3]
    assert event.ranks()[0] == 1
    assert max(meetings(event).values()) == 1
    assert [told["rank"] for told in event.told(event.players[0], "tournament_ended")] == [1]
    assert [told["rank"] for told in event.told(event.host, "tournament_ended")] == [None]
    assert event.lobby.store.redis.ttl(lobby_keys.tournament(event.id)) > 89 * 86400
    assert event.lobby.store.redis.zcard(lobby_keys.TOURNAMENTS_DUE) == 0


def test_a_round_robin_of_four_gives_these_tie_breaks(cup):
    event = cup(4, "round_robin").start().play_out()
    assert event.points() == [3, 2, 1, 0]
    assert [tuple(event.standings()[player].tie_breaks.values()) for player in event.players] == [
        (2 + 1 + 0, 2 + 1 + 0, 3),
        (3 + 1 + 0, 1 + 0, 2),
        (3 + 2 + 0, 0, 1),
        (3 + 2 + 1, 0, 0),
    ]
    assert set(meetings(event).values()) == {1}


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ((1, 2, 3, 4), (1, 2 / 3, 1 / 3, 0)),
        ((1, 1, 3, 4), (5 / 6, 5 / 6, 1 / 3, 0)),
        ((4, 1, 1, 1), (0, 2 / 3, 2 / 3, 2 / 3)),
        ((1, 1, 1, 1), (0.5, 0.5, 0.5, 0.5)),
        ((2, 1, 3), (0.5, 1, 0)),
    ],
)
def test_points_follow_from_rank_and_table_size(cup, ranks, points):
    event = cup(len(ranks), sizes=THREES_OR_FOURS, rounds=1).start()
    (table,) = event.playing()
    event.end(table, ranks)
    found = event.settle().standings()
    assert [found[player].points for player in table.players] == pytest.approx(points, abs=1e-4)
    assert [found[player].rank for player in table.players] == list(ranks)


def test_a_field_that_does_not_divide_gets_other_tables_before_a_bye(cup):
    seven, five = (cup(count, sizes=THREES_OR_FOURS).start().state.rounds[0] for count in (7, 5))
    assert (sorted(len(table.players) for table in seven.tables), seven.byes) == ([3, 4], [])
    assert ([len(table.players) for table in five.tables], len(five.byes)) == ([4], 1)


def test_a_bye_gives_a_point_and_is_told(cup):
    event = cup(3, rounds=3).start().play_out()
    assert event.points() == [3, 2, 1]
    assert sorted(told["round"] for player in event.players for told in event.told(player, "tournament_bye")) == [
        1,
        2,
        3,
    ]


def test_a_knockout_keeps_the_best_seeds_for_the_final(cup):
    event = cup(8, "knockout").start().play_out()
    assert event.ranks() == [1, 2, 3, 3, 5, 5, 5, 5]
    assert set(event.state.rounds[-1].tables[0].players) == set(event.players[:2])


def test_half_of_a_larger_table_goes_on(cup):
    event = cup(8, "knockout", THREES_OR_FOURS).start().play_out()
    assert [len(played.tables) for played in event.state.rounds] == [2, 1]
    assert event.ranks() == [1, 2, 3, 4, 5, 5, 7, 7]


@pytest.mark.parametrize(("scores", "winner"), [((0, 0), 0), ((1, 5), 1)])
def test_a_tie_with_sides_has_a_match_with_each_and_is_broken_by_score_and_then_seed(cup, scores, winner):
    event, firsts = cup(2, "knockout", has_sides=True).start(), []
    for _ in range(2):
        (table,) = event.playing()
        firsts.append(table.players[0])
        event.end(table, (1, 2), [scores[event.players.index(player)] for player in table.players])
        event.settle()
    assert (set(firsts), event.state.status) == (set(event.players), "finished")
    assert event.ranks().index(1) == winner


def test_an_arena_pairs_whoever_is_free_until_its_time_is_up(cup, monkeypatch):
    monkeypatch.setattr(director, "ARENA_WAVE_MS", 20)
    event = cup(4, "arena", duration_s=2).start()
    first, second = event.playing()
    event.end_as_seeded(first)
    time.sleep(0.03)
    assert event.settle().playing() == [second], "two who have just met wait for others"
    event.end_as_seeded(second)
    time.sleep(0.03)
    assert len(event.settle().playing()) == 2
    assert max(meetings(event).values()) == 1
    time.sleep(max(0, event.state.ends_at - now_ms()) / 1000)
    assert event.settle().state.status == "running", "matches that have begun still count"
    assert (event.play_round().state.status, sum(event.points())) == ("finished", 4)


@pytest.mark.parametrize(("count", "sizes"), [(3, TWOS), (5, Sizes(4, (4,)))])
def test_in_an_arena_sitting_out_goes_round(cup, monkeypatch, count, sizes):
    monkeypatch.setattr(director, "ARENA_WAVE_MS", 20)
    event = cup(count, "arena", sizes, duration_s=3600).start()
    while len(event.state.rounds) < 2 * count:
        event.play_round()
    matches = Counter(player for table in event.state.tables() for player in table.players)
    assert set(matches.values()) == {2 * (count - 1)}


def test_a_break_holds_the_next_round_back(cup):
    event = cup(4, break_s=1).start().play_round()
    assert len(event.state.rounds) == 1
    time.sleep(1)
    assert len(event.settle().playing()) == 2


def test_starting_by_hand_refuses_what_the_field_cannot_play(cup):
    with pytest.raises(NotNow) as few:
        cup(3, sizes=Sizes(5, (4, 5, 6, 7))).start()
    with pytest.raises(NotNow) as many:
        cup(4, rounds=4).start()
    assert (few.value.code, many.value.code) == ("too_few_players", "too_many_rounds")
    assert cup(4, rounds=4).do(commands.start, fit_rounds=True).state.planned_rounds == 3


def test_a_start_on_time_plays_the_rounds_that_it_can_and_opens_the_next_of_its_series(cup):
    starts_at = now_ms() - 1_500_000  # an outage took two starts
    event = cup(4, rounds=9, starts_at=starts_at, repeat_every_s=600).settle()
    following = event.tournaments.load(event.state.next)
    assert (event.state.status, event.state.planned_rounds) == ("running", 3)
    assert (following.status, following.plan.starts_at, following.entrants) == ("open", starts_at + 1_800_000, {})


@pytest.mark.parametrize("goes_on", [True, False])
def test_a_start_on_time_with_too_few_cancels_it_and_at_last_its_series(cup, goes_on):
    empty = lifecycle.MOST_EMPTY_IN_A_ROW - 1 - goes_on
    event = cup(1, starts_at=now_ms(), repeat_every_s=600, empty_before=empty).settle()
    assert (event.state.status, event.state.reason, bool(event.state.next)) == ("cancelled", "too_few_players", goes_on)


def test_racing_directors_make_each_table_once_and_count_each_result_once(cup):
    event = cup(30, rounds=3).do(commands.start)
    for _ in range(4):
        at_once([event.settle] * 4)
        for table in event.playing():
            event.end_as_seeded(table)
            event.end_as_seeded(table)  # delivered twice
    assert event.state.status == "finished"
    assert (event.lobby.store.redis.xlen(keys.arranged(TERMS.game)), sum(event.points())) == (45, 45)
    assert {len(event.told(player, "tournament_ended")) for player in event.players} == {1}


def test_only_a_finished_one_leaves_when_memory_is_short(cup, lobby):
    finished, running = cup(2).start().play_out(), cup(2).start()
    keys_of_both = [lobby_keys.tournament(one.id) for one in (finished, running)]
    lobby.store.redis.delete(lobby_keys.HISTORY)  # as after a week
    history.adopt(lobby, keys_of_both)
    lobby.settings = replace(lobby.settings, lobby_recent_s=-1)
    history.drop_oldest(lobby, 100)
    assert [one.tournaments.find(one.id) for one in (finished, running)] == [None, running.state]


def test_an_arenas_break_comes_after_a_match_and_not_before_the_first(cup, monkeypatch):
    monkeypatch.setattr(director, "ARENA_WAVE_MS", 20)
    event = cup(2, "arena", duration_s=3600, break_s=600).start().play_round()
    event.leave(event.players[0])
    event.join(event.players[0])
    time.sleep(0.03)
    assert (len(event.settle().state.rounds), event.playing()) == (1, [])


def test_an_empty_arena_sleeps_until_somebody_joins(cup, lobby):
    event = cup(0, "arena", duration_s=3600, starts_at=now_ms()).settle()
    assert lobby.store.redis.zscore(lobby_keys.TOURNAMENTS_DUE, event.id) == event.state.ends_at
    for name in ("Ada", "Bo"):
        event.join(lobby.register(name))
    assert len(event.settle().playing()) == 1


def test_a_series_ends_at_its_hosts_limit(cup, lobby):
    lobby.quotas = replace(lobby.quotas, limit_tournaments=2)
    event = cup(0, "arena", duration_s=3600, starts_at=now_ms(), repeat_every_s=600).settle()
    for _ in range(2):
        event.id = event.state.next
        event.do(lifecycle.start_on_time)
    assert (event.state.next, lobby.store.redis.scard(lobby_keys.hosted_by(event.host))) == (None, 3)
