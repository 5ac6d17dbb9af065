"""The new questions, against what the tallies and records themselves say."""

import json
import random
from collections import Counter

import pytest

from meadhall.analysis import findings
from meadhall.analysis.totals import CERTAIN, Outcome, SeatOutcome, totals_of
from meadhall.engine.definition.figures import SeatFigures
from meadhall_stats.ledger.ratings import chances_of_winning
from tests.stats.history import players_in, seats_of
from tests.stats.tallies import KA, MOVE_MS, WALHALLA


def entries_of(history, game):
    originals = (tally for tally in history.public if tally.summary in history.of(game))
    return [(tally.summary, json.loads(bytes(tally.record))["entries"]) for tally in originals]


def test_a_rating_filter_holds_for_every_person_at_the_table(hall):
    listed = hall.ask("/matches", rated="true", limit=100)["items"]
    held = {match["id"]: [seat["rating_before"] for seat in match["seats"] if seat["player"]] for match in listed}
    for low, high in ((1500, 9999), (0, 1500), (1400.5, 1600)):
        wanted = {key for key, ratings in held.items() if low <= min(ratings) and max(ratings) <= high}
        query = {"rated": "true", "min_rating": low, "max_rating": high}
        assert 0 < len(wanted) < len(held)
        assert {match["id"] for match in hall.ask("/matches", limit=100, **query)["items"]} == wanted
        assert hall.ask("/lengths", **query)["matches"] == hall.ask("/activity", **query)["matches"] == len(wanted)
    # Only the three who had played a rated match of Walhalla by then have a rating to pass.
    unrated = hall.ask("/matches", game=WALHALLA, rated="false", min_rating=0)["items"]
    assert [match["players"] for match in unrated] == [3] * 8


def test_with_a_player_only_their_own_seats_count(hall, history):
    own = [(seat.figures, rank) for seat, rank in seats_of(history.of(KA)) if seat.player == history.cy]
    (group,) = hall.ask("/sides", game=KA, player=history.cy)["items"]
    assert {side["side"]: side["wins"]["total"] for side in group["sides"]} == Counter(one.side for one, _ in own)
    assert (sum(side["wins"]["count"] for side in group["sides"]), group["fair_share"]) == (
        sum(rank == 1 for _, rank in own),
        0.5,
    )
    openings = hall.ask("/picks", game=KA, player=history.cy, figure="king_opening")["items"]
    expected = Counter(pick for one, _ in own for pick in one.picks.get("king_opening", ()))
    assert {pick["pick"]: pick["wins"]["total"] for pick in openings} == expected
    assert hall.ask("/activity", player=history.cy)["matches"] == sum(
        history.cy in players_in(one) for one in history.summaries
    )


def test_the_choices_of_a_round_go_with_their_seats_wins(hall, history):
    times, seats = Counter(), set()
    for summary, entries in entries_of(history, WALHALLA):
        invasion = 0
        for entry in entries:
            command = entry["command"]
            if invasion == 2 and command.get("action", {}).get("type") == "dock":
                times[fjord := command["action"]["fjord"]] += 1
                seats.add((fjord, summary.id, command["seat"], summary.result.ranks[command["seat"]] == 1))
            invasion += sum(event["type"] == "invasion_began" for event in entry["events"])
    found = hall.ask("/decisions", game=WALHALLA, round=2, type="dock")["items"]
    assert {one["choice"]: one["times"] for one in found} == times
    assert {one["choice"]: one["wins"]["total"] for one in found} == Counter(fjord for fjord, *_ in seats)
    assert {one["choice"]: one["wins"]["count"] for one in found} == Counter(one[0] for one in seats if one[-1])


def test_peoples_time_undos_and_departures_add_up_by_step_and_by_round(hall, history):
    people = [seat for seat, _ in seats_of(history.of(KA)) if seat.player]
    undos = sum("undoes" in entry for _, entries in entries_of(history, KA) for entry in entries)
    found = hall.ask("/steps", game=KA)
    for parts in found.values():
        assert sum(one["decisions"] for one in parts) == sum(seat.decisions for seat in people)
        assert sum(one["thinking_s"] for one in parts) == sum(seat.thinking_ms for seat in people) / 1000
        assert sum(one["undos"]["count"] for one in parts) == undos > 5
        assert {one["mean_s"] for one in parts} == {MOVE_MS / 1000}
    for name, reason in (("resignations", "resignation"), ("timeouts", "timeout")):
        left = Counter(seat.left_at_step for seat, _ in seats_of(history.of(KA)) if seat.left == reason)
        assert {one["step"]: one[name] for one in found["steps"] if one[name]} == left
    made = sum(seat.decisions for seat, _ in seats_of(history.of(KA)))
    assert sum(one["times"] for one in hall.ask("/decisions", game=KA)["items"]) == made - 2 * undos


def test_the_view_of_events_is_their_export_without_what_a_fork_inherited(hall):
    exported = [json.loads(line) for line in hall.get("/exports/events", format="ndjson", game=KA).iter_lines()]
    rows = hall.sql(f"SELECT * FROM events WHERE game = '{KA}' ORDER BY number, version, position")

    def plain(row):
        same = ("match_id", "version", "position", "type", "command", "seat")
        return *(row[name] for name in same), bool(row["undone"]), json.loads(row["data"])

    assert list(map(plain, rows)) == [plain(row) for row in exported if row["type"]]


def test_tables_that_never_fill_and_newcomers_who_never_play(hall, history):
    found = hall.ask("/tables", game=KA, player=history.bo)
    assert (found["tables"], found["never_filled"]["count"], found["never_filled"]["total"]) == (6, 3, 5)
    assert (found["filled_wait_s"]["median"], found["unfilled_wait_s"]["median"]) == (11, 60)
    assert hall.ask("/tables", game=WALHALLA)["tables"] == hall.ask("/tables", player=history.ada)["tables"] == 0
    for game, count in ((None, 5), (WALHALLA, 4)):
        found = hall.ask("/newcomers", game=game)
        assert (found["newcomers"], found["reached"]["count"], found["finished"]["count"]) == (6, count, count)
    assert hall.ask("/newcomers", since="2026-01-01")["newcomers"] == 0


def test_the_adjusted_lift_tells_a_strong_card_from_a_card_of_strong_players():
    """The strong like `fashion`, which does nothing. Anybody gets `sword`, which is worth 150 points."""
    chance, outcomes = random.Random(1), []
    for _ in range(4000):
        ratings = [chance.gauss(1500, 200) for _ in range(2)]
        picks = [["fashion"] * (rating > 1550) + ["sword"] * (chance.random() < 0.5) for rating in ratings]
        strengths = [rating + 150 * ("sword" in held) for rating, held in zip(ratings, picks, strict=True)]
        ranks = (1, 2) if chance.random() < 1 / (1 + 10 ** ((strengths[1] - strengths[0]) / 400)) else (2, 1)
        seats = [
            SeatOutcome(rank, 0, SeatFigures("", picks={"cards": held}), win_chance=round(CERTAIN * foretold))
            for rank, held, foretold in zip(ranks, picks, chances_of_winning(ratings), strict=True)
        ]
        outcomes.append(Outcome("", 0, None, seats))
    found = {one.pick: one for one in findings.picks(totals_of("rated_picks", outcomes), ())}
    assert found["fashion"].lift.low > 0.2
    assert found["fashion"].adjusted_lift.value == pytest.approx(0, abs=0.03)
    assert found["sword"].adjusted_lift.low > 0.1
    assert found["sword"].adjusted_lift.value == pytest.approx(found["sword"].lift.value, abs=0.03)


@pytest.mark.parametrize("seats_with_it", [1, 2, 5, 30])
def test_a_card_that_does_nothing_seldom_has_a_clear_adjusted_lift(seats_with_it):
    chance = random.Random(1)

    def outcome(cards):
        foretold = chance.uniform(0.05, 0.95)
        figures, rank = SeatFigures("", picks={"cards": cards}), 1 if chance.random() < foretold else 2
        return Outcome("", 0, None, [SeatOutcome(rank, 0, figures, win_chance=round(CERTAIN * foretold))])

    outcomes = [outcome([str(card)]) for card in range(400) for _ in range(seats_with_it)]
    lifts = [one.adjusted_lift for one in findings.picks(totals_of("rated_picks", outcomes), ())]
    assert sum(not lift.low <= 0 <= lift.high for lift in lifts) <= 0.07 * 400
