"""Sheets give what the matches and tickets give one by one."""

from collections import defaultdict
from functools import partial

import numpy
from hypothesis import given
from hypothesis import strategies as st

from meadhall.analysis import findings
from meadhall.analysis.estimates import sums_of
from meadhall.engine.registry import load_game
from meadhall.streams.messages import TicketEnded
from meadhall_stats import lobby
from meadhall_stats.ledger.variants import Variant
from meadhall_stats.questions import activity, balance, moves, waits
from meadhall_stats.selection import Filters
from meadhall_stats.sheets import blocks
from meadhall_stats.sheets import waits as wait_sheets
from meadhall_stats.sheets.packing import Adder, Packer
from meadhall_stats.storage import schema
from tests.stats.tallies import KA, WALHALLA, ms, won

NUMBERS = st.integers(-3, 3) | st.integers(-(2**40), 2**40) | st.sampled_from([127, 128, -128, 2**62, -(2**63), 2**70])
SUMS = st.lists(NUMBERS, min_size=1, max_size=2) | st.lists(NUMBERS, max_size=3).map(sums_of)
CELLS = st.lists(st.tuples(st.integers(0, 3), st.sampled_from("ab"), SUMS), max_size=12)


@given(st.lists(CELLS, max_size=3), st.lists(st.booleans(), min_size=4, max_size=4))
def test_any_rows_of_any_sheets_add_up_exactly(sheets, wanted):
    adder, expected = Adder(), defaultdict(list)
    for cells in sheets:
        packer = Packer()
        for row, name, sums in cells:
            packer.add(row, key := f"{name}{len(sums)}", sums)
            if wanted[row]:
                expected[key].append(sums)
        adder.add(packer.sheet(), numpy.array(wanted))
    assert dict(adder.sums()) == {key: list(map(sum, zip(*rows, strict=True))) for key, rows in expected.items()}


def answers(database, filters):
    game = load_game(filters.game)
    commonest = {KA: "step", WALHALLA: "dock"}[game.id]
    return [
        balance.side_groups(database, filters),
        balance.picks(database, filters, game.figures),
        balance.conclude(database, filters, "lengths", findings.lengths),
        balance.conclude(database, filters, "points", partial(findings.points, figures=game.figures)),
        balance.conclude(database, filters, "series", partial(findings.series, figures=game.figures)),
        balance.changes(database, filters, game.figures, "components", None, None),
        activity.activity(database, filters),
        moves.efforts(database, filters),
        *(
            moves.plays(database, filters, game, None, number, kind)
            for number in (None, 2)
            for kind in (None, commonest)
        ),
    ]


def test_every_answer_is_the_same_once_its_matches_are_in_sheets(database, history, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK", 7)
    database.take(history.private, history.aborted, *history.public)
    wanted = [
        Filters(game=KA, min_rating=1400),
        Filters(game=KA, since=ms("2026-01-02T12:00"), until=ms("2026-02-11T09:30"), forks="in"),
        Filters(game=WALHALLA, reason=history.public[-1].summary.result.reason),
    ]
    before = [answers(database, filters) for filters in wanted]
    assert all(groups for groups, *_ in before)
    blocks.seal_all(database)
    assert sorted(row.sealed_through for row in database.rows(schema.ledgers)) == [14, 35]
    assert [answers(database, filters) for filters in wanted] == before

    database.annul(history.public[-8])
    matches = [sum(group.matches for group in groups) for groups in (before[2][0], answers(database, wanted[2])[0])]
    assert matches[1] == matches[0] - 1


def test_waits_are_the_same_from_sheets_and_a_late_ticket_joins_its_day(database, history, monkeypatch):
    monkeypatch.setattr(wait_sheets, "PAUSE_S", 0)

    def take(*tickets):
        rows = []
        for at, wait_s, tally in tickets:
            times = {"created_at": ms(at) - wait_s * 1000, "ended_at": ms(at)}
            terms = {"game": tally.summary.game, "players": 2, "options": {}, "live": True, "outcome": "matched"}
            rows.append((TicketEnded(ticket=at, player="p-a", **terms, **times), Variant.of(tally.summary)))
        database.write(partial(lobby.store_tickets, tickets=rows))

    def medians():
        wanted = (Filters(), Filters(game=KA), Filters(since=ms("2026-02-01T09:30")), Filters(player="p-b"))
        return [waits.queue(database, filters).matched_wait_s.median for filters in wanted]

    duel, invasion = history.private, history.taken_over
    take(("2026-02-01T09:00", 8, duel), ("2026-02-01T10:00", 14, duel), ("2026-02-03T10:00", 40, invasion))
    for late, expected in (((), [14, 11, 27, None]), ([("2026-02-01T11:00", 20, duel)], [17, 14, 20, None])):
        take(*late)
        assert medians() == expected
        wait_sheets.catch_up(database)
        assert all(row.in_sheet for row in database.rows(schema.ticket_facts))
        assert medians() == expected


def test_a_late_or_annulled_match_shows_in_a_period_that_was_asked_about_before(database):
    def seen():
        found = activity.activity(database, Filters())
        back = activity.retention(database, Filters()).within_1_day.count
        return [day.players for day in found.days], found.players, back

    database.take(*(won("p-a", "p-b", at=f"2026-03-0{day}T12:00") for day in (1, 3, 4)))
    assert seen() == ([2, 0, 2, 2], 2, 0)
    database.take(late := won("p-a", "p-c", at="2026-03-02T12:00"))
    assert seen() == ([2, 2, 2, 2], 3, 1)
    database.annul(late)
    assert seen() == ([2, 0, 2, 2], 2, 0)
