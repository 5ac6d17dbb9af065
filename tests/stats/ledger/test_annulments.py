"""Annulments and the index of seats, on a database with no service running."""

import pytest
from alembic import command, config
from sqlalchemy import delete, select, update

from meadhall.streams import messages
from meadhall.streams.store import Unavailable
from meadhall_stats import annulments, seatings
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import Database
from tests.stats.archives import Archive
from tests.stats.tallies import WALHALLA, played, won

ADA, BO, CY = "p-ada", "p-bo", "p-cy"


def test_the_latest_matches_leave_no_trace_also_after_a_rebuild(database):
    database.take(played([ADA, BO, "bot:easy"], WALHALLA, rated=True))
    before = database.ledger()
    cheated = [
        played([CY, ADA, "bot:easy"], WALHALLA, rated=True, seed="1"),
        played([CY, ADA, BO], WALHALLA, rated=True, private=True, script={3: "abort"}),
        played([CY, BO, ADA], WALHALLA, rated=True, private=True),
        played([CY, BO, "bot:hard"], WALHALLA, at="2026-07-01T12:00"),
    ]
    database.take(*cheated)
    records = database.rows(schema.archive)
    for _ in range(2):
        database.annul(*cheated)
        assert database.ledger() == before
        database.rebuild(WALHALLA)
        annulments.settle_all(database)
        assert database.ledger() == before
    assert database.rows(schema.archive) == records


def test_an_earlier_match_gives_its_points_back_and_moves_nobody_else(database):
    database.take(cheated := won(BO, ADA, rated=True))
    lost = 1500 - database.ratings()[ADA]
    database.take(won(ADA, CY, rated=True))
    before = database.ratings()
    database.annul(cheated)
    assert database.ratings() == {ADA: pytest.approx(before[ADA] + lost), CY: before[CY]}
    *earlier, one, other = [messages.decode(row.message) for row in database.rows(schema.outbox)]
    news = {(change.player, change.rating, change.rated_matches, change.annulled) for change in (one, other)}
    assert news == {(ADA, database.ratings()[ADA], 1, True), (BO, 1500, 0, True)}
    assert one.at > max(change.at for change in earlier)

    database.take(*(won(ADA, BO, rated=True) for _ in range(3)))
    live = database.ledger()
    database.rebuild()
    assert database.ledger() == live


def test_annulments_during_a_rebuild_are_in_the_new_ledger(database):
    matches, seen = [won(ADA, (BO, CY)[number % 2], rated=True) for number in range(5)], []
    database.take(*matches)

    def meanwhile(done, _):
        if len(seen) < 3:
            database.annul(matches[len(seen)])
            if done == 2:
                database.take(won(BO, CY, rated=True))
            seen.append(database.read(in_use))

    def in_use(connection):
        columns = schema.standings.c["player", "played", "wins", "rating", "deviation"]
        return set(
            connection.execute(select(*columns).join(schema.games, schema.games.c.ledger == schema.standings.c.ledger))
        )

    database.rebuild(meanwhile=meanwhile)
    annulments.settle_all(database)
    assert database.read(in_use) == seen[-1]
    assert len(database.rows(schema.match_facts)) == 3


def test_a_match_may_be_annulled_before_it_is_archived(database):
    database.take(won(ADA, BO, rated=True))
    before, late = database.ledger(), won(BO, ADA, rated=True)
    database.annul(late)
    database.take(late)
    annulments.settle_all(database)
    assert database.ledger() == before


def test_matches_that_the_first_release_rated_or_rebuilt_can_be_annulled(database):
    database.take(first := won(BO, ADA, rated=True), won("bot:hard", ADA, rated=True), won(CY, ADA, rated=True))
    database.annul(first)
    before = database.ledger()
    database.take(private := won(BO, ADA, rated=True, private=True))
    database.run(delete(schema.rating_moves))
    database.annul(private)
    annulments.settle_all(database)
    database.rebuild()  # as the service does after that release, which kept no dates of last matches either
    assert database.ledger() == before

    # Its rebuild knows of no annulment, and counts every match again.
    settled = database.rows(schema.annulments)
    database.run(update(schema.annulments).values(after_number=None, settled_in=None))
    database.rebuild()
    database.run(delete(schema.rating_moves))
    for row in settled:
        database.run(update(schema.annulments).filter_by(match_id=row.match_id).values(row._asdict()))
    annulments.settle_all(database)
    assert {row.player: row.played for row in database.rows(schema.standings)} == {ADA: 2, CY: 1}


def test_the_migration_keeps_the_archive_and_its_seats_are_indexed_afterwards(new_database, database):
    kinds = ({}, {"private": True}, {"script": {0: "abort"}}, {}, {})
    matches = [
        played([ADA, BO if day else CY], at=f"2026-03-0{day + 1}T12:00", **{"script": {0: "resign:1"}} | kind)
        for day, kind in enumerate(kinds)
    ]
    database.take(*matches)

    def as_first_release(connection):
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "meadhall_stats:migrations")
        command.upgrade(settings, "0001")
        for table in (schema.games, schema.archive):
            rows = [
                {name: one for name, one in row._asdict().items() if name not in ("metadata", "anchors")}
                for row in database.rows(table)
            ]
            connection.execute(table.insert(), rows)

    old = Database(url := new_database())
    old.transact(as_first_release, writes=True)
    upgraded = Archive(url)
    with pytest.raises(Unavailable, match="still being indexed"):
        seatings.matches_of(upgraded, BO, None, 10)
    seatings.catch_up(upgraded)
    first = seatings.matches_of(upgraded, BO, None, 3)
    listed = first + seatings.matches_of(upgraded, BO, (first[-1].ended_at, first[-1].id), 3)
    assert [match.id for match in listed] == [tally.summary.id for tally in matches[:0:-1]]
    assert [(match.private, match.result.ranks) for match in listed[2:]] == [(False, None), (True, (1, 2))]
    for one in (old, upgraded):
        one.engine.dispose()
