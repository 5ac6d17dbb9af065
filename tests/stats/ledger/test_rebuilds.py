"""What a rebuild keeps and passes on, and the one by which the service fills in an earlier release's ledger."""

import pytest
from sqlalchemy import update

from meadhall.engine.registry import load_game
from meadhall.errors import Problem
from meadhall.streams import messages
from meadhall_stats import rebuild
from meadhall_stats.questions import balance, moves
from meadhall_stats.selection import Filters
from meadhall_stats.sheets import blocks
from meadhall_stats.storage import schema
from tests.stats.tallies import KA, won

ADA, BO, CY = "p-ada", "p-bo", "p-cy"


def news(database):
    return [messages.decode(row.message) for row in database.rows(schema.outbox)]


def test_a_rebuild_sends_the_queue_the_ratings_that_changed_and_no_others(database):
    database.take(won(ADA, BO, rated=True), won("bot:easy", CY, rated=True))
    right, sent = database.ratings(), news(database)
    database.rebuild()
    assert news(database) == sent
    database.run(update(schema.standings).filter_by(player=ADA).values(rating=2000))
    database.run(update(schema.standings).filter_by(player=BO).values(player="p-stray"))
    database.rebuild()
    changes = news(database)[len(sent) :]
    assert [(one.player, one.before, one.rating, one.rated_matches) for one in changes] == [
        (ADA, 2000, right[ADA], 1),
        (BO, None, right[BO], 1),
        ("p-stray", right[BO], 1500, 0),
    ]
    assert min(one.at for one in changes) > max(one.at for one in sent)


def test_a_match_keeps_the_anchors_that_it_was_rated_with(database, monkeypatch):
    for rating in (1200, 1000, 1111):
        monkeypatch.setattr(type(load_game(KA)), "bot_ratings", {"easy": rating})
        database.take(won("bot:easy", ADA, rated=True))
    database.run(update(schema.archive).filter_by(number=1).values(anchors=None))  # as earlier releases left it
    before = database.ledger()
    rebuild.Rebuild(database, KA, load_game(KA)).run()
    assert database.ledger() == before
    assert [row.rating_before for row in database.rows(schema.seat_facts) if row.bot] == [1200, 1000, 1111]


def test_filling_in_goes_on_where_it_was_stopped_while_matches_keep_ending(database, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK", 2)
    matches = [won(ADA, (BO, CY)[number % 2], rated=True, private=number == 2) for number in range(7)]
    database.take(*matches)
    database.annul(matches[1])
    database.run(update(schema.ledgers).values(figured_through=0))
    database.run(update(schema.standings).values(proof=None, provisional=False, private_matches=0))

    def stop(done, _):
        if done == 4:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        rebuild._FillingIn(database, KA, None, stop).run()
    database.take(won(BO, ADA, rated=True))
    ratings = {row.player: row.rating for row in database.rows(schema.standings) if row.ledger == 1}
    assert not any(row.provisional for row in database.rows(schema.standings) if row.ledger == 1)
    assert balance.side_groups(database, Filters())[0].matches == 6
    for too_early in (
        lambda: balance.side_groups(database, Filters(bot="easy")),
        lambda: moves.efforts(database, Filters()),
    ):
        with pytest.raises(Problem, match="still being worked out"):
            too_early()

    rebuild.fill_in(database)
    assert [(row.ledger, row.figured_through, row.sealed_through) for row in database.rows(schema.ledgers)] == [
        (2, 8, 8)
    ]
    assert database.ratings() == ratings
    assert [(row.provisional, row.private_matches) for row in database.rows(schema.standings)] == [
        (True, 1),
        (True, 1),
        (True, 0),
    ]
    assert moves.efforts(database, Filters()).steps[0].resignations == 6
    assert not database.read(rebuild.is_anything_to_fill_in)
