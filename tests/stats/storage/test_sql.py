"""The SQL in the documentation, run as an analyst would run it."""

import re
from pathlib import Path

import pandas
import psycopg
import pytest
import sqlalchemy
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from meadhall_stats.storage import migrate, schema
from meadhall_stats.storage.analyst import ROLE, VIEWS
from tests.stats.hall import ANALYST_PASSWORD
from tests.stats.tallies import KA, WALHALLA

PAGE = (Path(__file__).parents[3] / "docs/statistics/sql.md").read_text()
DOCUMENTED = re.findall(r"\*\*(.+?)\*\* `(/.+?)`\n\n```sql\n(.+?)```", PAGE, re.DOTALL)


def picked(rows, *names):
    return sorted(tuple(row[name] for name in names) for row in rows)


def rate(found):
    return found["total"], pytest.approx(found["value"], abs=1e-4)


def near(value, within=2e-4):
    return pytest.approx(value, abs=within)


BY_SIDE = (
    KA,
    "side seats win_rate",
    lambda call: [(one["side"], *rate(one["wins"])) for one in call["items"][0]["sides"]],
)
BY_PICK = (
    WALHALLA,
    "figure pick seats win_rate",
    lambda call: [(one["figure"], one["pick"], *rate(one["wins"])) for one in call["items"]],
)
# For each documented question: the game to ask about, the query's columns, and the same figures from the call.
AGREEMENTS = {
    "Who are the best": (KA, "name rating played", lambda call: picked(call["items"], "name", "rating", "played")),
    "How has this": (KA, "match_id rating_after", lambda call: picked(call["items"], "match", "rating")),
    "What is the record": (
        KA,
        "played wins ties losses",
        lambda call: picked([call], "played", "wins", "ties", "losses"),
    ),
    "Does a seat": BY_SIDE,
    "Which picks": BY_PICK,
    "Where do winners": (
        WALHALLA,
        "figure winners",
        lambda call: [(one["key"], rate(one["winners"] | {"total": 0})[1]) for one in call["points"]],
    ),
    "How long do matches": (
        KA,
        "reason matches",
        lambda call: [(one["name"], one["share"]["count"]) for one in call["endings"]],
    ),
    "How often does": (
        KA,
        "left_at_step seats",
        lambda call: [(one["name"], one["share"]["count"]) for one in call["timeouts"]["steps"]],
    ),
    "How many matches": (
        KA,
        "day matches players",
        lambda call: [one for one in picked(call["days"], "day", "matches", "players") if one[1]],
    ),
    "Do new players": (
        KA,
        "day new_players back_within_7_days",
        lambda call: [(one["day"], one["new_players"], one["within_7_days"]["count"]) for one in call["cohorts"]],
    ),
    "How long do they": (
        WALHALLA,
        "outcome tickets",
        lambda call: [(one["name"], one["share"]["count"]) for one in call["outcomes"]],
    ),
    "Did a change": (
        WALHALLA,
        "components side seats win_rate",
        lambda call: [
            (call[era], one["key"], *rate(one[era] | {"total": one[era]["count"]}))
            for one in call["shifts"]
            for era in ("before", "after")
            if one["measure"] == "side_wins"
        ],
    ),
    "Is the game balanced": BY_SIDE,
    "Is it balanced": BY_SIDE,
    "How does this player": BY_SIDE,
    "And with each": BY_PICK,
    "Who is best this": (
        KA,
        "name performance played wins",
        lambda call: [
            (one["name"], near(one["performance"], 0.01), one["played"], one["wins"]) for one in call["items"]
        ],
    ),
    "What is played": (
        KA,
        "step type times seats win_rate",
        lambda call: [(one["step"], one["type"], one["times"], *rate(one["wins"])) for one in call["items"]],
    ),
    "Which choices": (
        WALHALLA,
        "choice times seats win_rate",
        lambda call: [(one["choice"], one["times"], *rate(one["wins"])) for one in call["items"]],
    ),
    "Where do players": (
        KA,
        "step decisions thinking_s resignations timeouts undos",
        lambda call: [
            (*picked([one], "step", "decisions", "thinking_s", "resignations", "timeouts")[0], one["undos"]["count"])
            for one in call["steps"]
        ],
    ),
    "How many tables": (KA, "waited never_filled", lambda call: picked([call["never_filled"]], "total", "count")),
    "How many newcomers": (
        KA,
        "newcomers reached finished",
        lambda call: [(call["newcomers"], call["reached"]["count"], call["finished"]["count"])],
    ),
    "Is a card strong": (
        WALHALLA,
        "figure pick lift adjusted_lift",
        lambda call: [
            (one["figure"], one["pick"], near(one["lift"]["value"]), near(one["adjusted_lift"]["value"]))
            for one in call["items"]
        ],
    ),
}


@pytest.fixture
def analyst(hall):
    url = hall.engine.url
    if hall.engine.name == "postgresql":
        url = url.set(username=ROLE, password=ANALYST_PASSWORD)
    return sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)


def test_each_documented_query_agrees_with_its_call(hall, history, analyst):
    assert len(DOCUMENTED) == len(AGREEMENTS) == PAGE.count("```sql")
    for (question, route, query), (start, (game, columns, from_call)) in zip(
        DOCUMENTED, AGREEMENTS.items(), strict=True
    ):
        assert question.startswith(start)
        values = {"game": game, "player": history.ada, "other": history.bo}
        frame = pandas.read_sql(sqlalchemy.text(query), analyst, params=values)
        frame = frame.astype({"day": str}) if "day" in frame else frame
        by_sql = picked(frame.to_dict("records"), *columns.split())
        by_call = from_call(call := hall.ask(route.replace("…", game).format(id=history.ada, other=history.bo)))
        assert by_sql, question
        if "leaderboard" in route:
            assert list(frame["name"]) == [one["name"] for one in call["items"]], question
        assert sorted(by_sql, key=names_in) == sorted(by_call, key=names_in), question


def names_in(row):
    return [value for value in row if isinstance(value, str)]


def test_no_view_shows_a_private_or_aborted_match(history, analyst):
    for view in VIEWS:
        assert f"`{view}`" in PAGE
        rows = pandas.read_sql(f"SELECT * FROM {view}", analyst).to_csv()
        assert rows.count("\n") > 5
        assert history.private.summary.id not in rows
        assert history.aborted.summary.id not in rows


def test_the_view_of_series_counts_rounds_from_one(hall, history):
    summary = history.taken_over.summary
    rows = hall.sql(f"SELECT round, value FROM seat_series WHERE match_id = '{summary.id}' AND seat = 0")
    assert picked(rows, "round", "value") == list(enumerate(summary.seats[0].figures.series["score"], start=1))


def test_the_analyst_can_read_the_views_and_nothing_else(postgres):
    url = postgres.new_database()
    assert migrate.migrate(url, ANALYST_PASSWORD) == []
    with psycopg.connect(url, user=ROLE, password=ANALYST_PASSWORD, autocommit=True) as connection:
        connection.execute("SET default_transaction_read_only = off")
        assert connection.execute("SELECT count(*) FROM seats").fetchone() == (0,)
        reads = [f"SELECT * FROM {table}" for table in schema.metadata.tables]
        for statement in [*reads, "DELETE FROM players", "CREATE TABLE mine (x int)", "DROP VIEW tickets"]:
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                connection.execute(statement)


def test_the_migrations_make_the_schema_that_the_code_uses(hall):
    with hall.engine.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), schema.metadata)
        assert sorted(sqlalchemy.inspect(connection).get_view_names()) == sorted(VIEWS)
    assert differences == []
    assert ScriptDirectory(Path(migrate.__file__).parents[1] / "migrations").get_current_head() == migrate.HEAD
