"""A test for each row of the manual's table of untidy events, and for the host's commands."""

from functools import partial

import pytest

from meadhall.errors import Forbidden, NotNow
from meadhall.streams.messages import MatchStartFailed
from meadhall.streams.store import NewerFormat
from meadhall_matchmaking import personal_data
from meadhall_matchmaking.failed_starts import note_failed_starts
from meadhall_matchmaking.moderation import lookup, sanctions
from meadhall_matchmaking.people import blocking
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.tournaments import commands, from_outside
from meadhall_matchmaking.tournaments.log import Tournaments
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes
from tests.matchmaking.tournaments.bare_tournament import THREES_OR_FOURS


def refusal(kind, work):
    with pytest.raises(kind) as raised:
        work()
    return raised.value.code


def in_latest_round(event):
    latest = event.state.rounds[-1]
    return {*latest.byes, *(player for table in latest.tables for player in table.players)}


def annul(event, table):
    event.lobby.transact(partial(from_outside.void_tables, annulled=lookup.in_lobby(event.lobby, [table.match])))


def test_a_late_joiner_of_a_swiss_starts_with_nothing_and_does_not_get_the_bye(cup):
    event = cup(4, rounds=2).start()
    event.players.append(late := event.join(event.lobby.register("Late")))
    event.play_round()
    assert event.points()[-1] == 0
    assert len(event.state.rounds[1].byes) == 1
    assert event.table_of(late)


@pytest.mark.parametrize("format", ["round_robin", "knockout"])
def test_other_formats_take_no_late_joiners(cup, format):
    event = cup(4, format).start()
    assert refusal(NotNow, lambda: event.join(event.lobby.register("Late"))) == "tournament_started"


def test_leaving_and_coming_back_earns_no_bye(cup):
    event = cup(7, rounds=4).start()
    weakest = next(player for player in event.players[::-1] if player not in event.state.rounds[0].byes)
    event.leave(weakest)
    event.play_round()
    assert weakest not in in_latest_round(event)
    event.join(weakest)
    event.play_out()
    assert [len(played.byes) for played in event.state.rounds] == [1, 0, 1, 1]
    assert not any(weakest in played.byes for played in event.state.rounds)


def test_coming_back_is_bounded(cup):
    event = cup(1)
    (player,) = event.players
    for _ in range(commands.MOST_JOINS - 1):
        event.leave(player)
        event.join(player)
    event.leave(player)
    assert refusal(Forbidden, lambda: event.join(player)) == "cannot_rejoin"


def test_a_withdrawn_players_running_match_counts(cup):
    event = cup(4, rounds=2).start()
    event.leave(event.players[0])
    assert event.play_round().points()[0] == 1
    assert event.players[0] not in in_latest_round(event)


def test_in_a_round_robin_the_rivals_of_a_withdrawn_player_get_walkovers(cup):
    event = cup(4, "round_robin").start()
    event.leave(event.players[0])
    assert sorted(table.end.outcome for table in event.play_out().state.tables()) == [
        *["played"] * 4,
        *["walkover"] * 2,
    ]
    assert (event.points()[0], sum(event.points())) == (1, 6)


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_if_everybody_withdraws_it_ends_with_the_standings_as_they_are(cup, format):
    event = cup(4, format).start()
    event.leave(*event.players)
    state = event.play_round().state
    assert (state.status, state.reason, sum(event.points())) == ("finished", "too_few_players", 2)


def test_if_everybody_withdraws_before_any_match_it_is_cancelled(cup):
    event = cup(4).do(commands.start)
    event.leave(*event.players)
    assert (event.settle().state.status, event.state.reason) == ("cancelled", "too_few_players")


def test_a_knockout_is_won_by_who_stays_and_not_by_who_left_with_a_bye(cup):
    event = cup(3, "knockout").start()
    event.leave(*event.state.rounds[0].byes)
    assert event.play_out().ranks() == [2, 1, 3]


def test_a_no_show_gets_nothing_and_is_paired_no_more_until_they_join_again(cup):
    event = cup(6, sizes=THREES_OR_FOURS, rounds=3).start()
    table = event.playing()[0]
    absent, *others = table.players
    event.end(table, no_shows=[absent])
    found = event.settle().standings()
    assert [found[player].points for player in (absent, *others)] == [0, 1, 1]
    assert [told["reason"] for told in event.told(absent, "tournament_dropped")] == ["absent"]
    assert absent not in in_latest_round(event.play_round())
    event.join(absent)
    assert absent in in_latest_round(event.play_round())


def test_a_no_show_of_a_slow_match_loses_it_and_is_dropped_too(cup):
    event = cup(4).start()
    table = event.playing()[0]
    event.end(table, (2, 1), no_shows=table.players[:1])
    assert (event.settle().state.entrants[table.players[0]].out, table.end.outcome) == ("absent", "played")


def test_a_match_that_is_called_off_or_cannot_start_gives_each_a_half(cup):
    event = cup(4, rounds=1).start()
    called_off, failed = event.playing()
    event.end(called_off)
    note_failed_starts(event.lobby, [MatchStartFailed(match=failed.match)])
    assert (event.settle().state.status, event.points()) == ("finished", [0.5] * 4)
    assert event.lobby.running_of(failed.players[0]) == set()


def test_an_annulled_match_gives_each_a_half_even_after_the_end(cup):
    event = cup(2).start().play_out()
    annul(event, next(event.state.tables()))
    assert (event.points(), event.ranks(), event.state.status) == ([0.5, 0.5], [1, 1], "finished")


def test_an_annulment_takes_nobody_out_of_a_later_knockout_round(cup):
    event = cup(4, "knockout").start()
    upset, usual = event.table_of(event.players[0]), event.table_of(event.players[1])
    event.end(upset, [1 + (player == event.players[0]) for player in upset.players])
    event.end_as_seeded(usual)
    (final,) = event.settle().playing()
    annul(event, upset)
    event.end(final, [1 + (player == event.players[1]) for player in final.players])
    assert event.settle().ranks()[3] == 1


def test_a_banned_player_is_paired_no_more_and_ranks_last(cup):
    event = cup(4, rounds=2).start()
    sanctions.set_banned(event.lobby.store, event.players[0], True)
    assert event.players[0] not in in_latest_round(event.play_round())
    assert event.play_out().ranks()[0] == 4


def test_a_deleted_player_keeps_their_results_and_a_deleted_host_holds_nothing_up(cup):
    running, waiting = cup(4, rounds=2).start().do(commands.pause, is_paused=True), cup(2)
    for player in (running.players[0], running.host, waiting.host):
        running.lobby.erase(player)
        personal_data.erase(running.lobby, player)
        assert not running.lobby.store.redis.exists(lobby_keys.tournaments_of(player), lobby_keys.hosted_by(player))
    assert running.players[0] not in in_latest_round(running.play_round())
    assert (running.play_out().state.status, running.points()[0]) == ("finished", 1)
    assert waiting.state.status == "cancelled"


def test_a_block_keeps_two_apart_while_another_pairing_exists_and_keeps_one_from_the_hosts_event(cup):
    event = cup(4, rounds=2)
    one, other, *_ = event.players
    stranger = event.lobby.register("Stranger")
    for player, blocked in ((other, one), (event.host, stranger)):
        event.lobby.transact(lambda tx, pair=(player, blocked): blocking.block(tx, *pair))
    assert refusal(Forbidden, lambda: event.join(stranger)) == "blocked"
    assert not any({one, other} == set(table.players) for table in event.start().play_out().state.tables())


def test_a_pause_counts_results_and_starts_nothing(cup):
    event = cup(4, rounds=2).start().do(commands.pause, is_paused=True).play_round()
    assert (sum(event.points()), len(event.state.rounds)) == (2, 1)
    assert len(event.do(commands.pause, is_paused=False).settle().playing()) == 2


def test_a_replayed_table_gets_one_new_match_whose_result_replaces_the_old(cup):
    event = cup(4, rounds=2).start()
    table, other = event.playing()
    old = table.match
    assert refusal(NotNow, lambda: event.do(commands.replay, match_id=old)) == "match_running"
    event.end(table, (1, 2))
    for _ in range(2):
        event.settle().do(commands.replay, match_id=old)
    assert (sum(event.settle().points()), len(event.playing())) == (0, 2)
    assert table.match != old
    event.end(table, (2, 1))
    event.end_as_seeded(other)
    assert [event.settle().standings()[player].points for player in table.players] == [0, 1]
    assert refusal(NotNow, lambda: event.do(commands.replay, match_id=other.match)) == "round_over"


def test_a_removed_player_ranks_last_and_cannot_come_back(cup):
    event = cup(4, rounds=2).start().play_round()
    best = event.players[0]
    event.do(commands.remove, player=best)
    assert refusal(Forbidden, lambda: event.join(best)) == "cannot_rejoin"
    assert (event.play_out().points()[0], event.ranks()[0]) == (2, 4)
    assert event.told(best, "tournament_dropped")[0]["text"] == "The host has removed you from a tournament."


def test_after_cancelling_no_result_counts(cup):
    event = cup(4).start().do(commands.cancel).play_round()
    assert (event.state.status, sum(event.points()), len(event.state.rounds)) == ("cancelled", 0, 1)
    assert event.told(event.players[0], "tournament_ended")[0]["text"] == "Your tournament was cancelled."


def test_an_event_of_a_later_release_is_refused_by_name(cup):
    event = cup(2)
    event.lobby.store.redis.rpush(lobby_keys.tournament(event.id), '{"at":1,"event":{"type":"new"},"format":99}')
    with pytest.raises(NewerFormat):
        Tournaments(event.lobby).load(event.id)


def test_after_a_no_show_the_others_play_anew_if_they_still_fill_a_table(cup):
    event = cup(4, "knockout", THREES_OR_FOURS).start()
    (table,) = event.playing()
    event.end(table, no_shows=event.players[:1])
    assert (set(event.settle().playing()[0].players), sum(event.points())) == (set(event.players[1:]), 0)
    assert event.play_out().ranks() == [4, 1, 2, 3]


def test_a_walkover_puts_nobody_out_who_came(cup):
    event = cup(6, "knockout", Sizes(3, (3,))).start()
    table = event.table_of(event.players[0])
    event.end(table, no_shows=event.players[:1])
    assert set(table.players) - set(event.players[:1]) < in_latest_round(event.settle().play_round())


def test_an_annulled_final_has_no_single_winner(cup):
    event = cup(2, "knockout").start().play_out()
    annul(event, next(event.state.tables()))
    assert event.ranks() == [1, 1]


def test_the_best_losers_fill_a_final_that_has_lost_its_qualifiers(cup):
    event = cup(8, "knockout", THREES_OR_FOURS).start().do(commands.pause, is_paused=True).play_round()
    event.leave(*event.players[:2])
    (final,) = event.do(commands.pause, is_paused=False).settle().playing()
    assert set(final.players) == set(event.players[2:5])
    assert event.play_out().ranks()[2:5] == [1, 2, 3]


def test_a_ban_in_the_last_round_takes_the_title(cup):
    event = cup(2, "knockout").start()
    sanctions.set_banned(event.lobby.store, event.players[0], True)
    assert event.play_out().ranks() == [2, 1]


def test_withdrawing_does_not_save_a_banned_players_rank(cup):
    event = cup(2).start()
    event.leave(event.players[0])
    sanctions.set_banned(event.lobby.store, event.players[0], True)
    assert event.play_out().ranks() == [2, 1]
