"""Fills a PostgreSQL database with a year of synthetic matches, for `benchmarks.stats`.

Bots really play a few matches of each game at each player count. Recombined, those give 100 templates each, and every
synthetic match copies one. Rows are made inside PostgreSQL; totals are the product's own totals of each template, times
how often it was copied. Ratings are random. Only each game's first matches have a record, a copy of one real one.
"""

import random
import zlib
from collections import defaultdict
from itertools import product

import msgspec
import numpy
import psycopg
from msgspec.structs import replace
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateIndex

from meadhall.analysis.totals import TOPICS, totals_of
from meadhall.engine.canonical import canonical
from meadhall.lab.experiment import outcome_of
from meadhall.moments import now_ms
from meadhall_stats.ledger import rollups
from meadhall_stats.ledger.variants import Variant
from meadhall_stats.storage import schema
from meadhall_stats.storage.migrate import migrate
from tests.stats.tallies import played

DAYS = 365
FIRST_DAY = now_ms() // schema.DAY_MS - DAYS
REAL_MATCHES, TEMPLATES = 6, 100
MATCHES_A_PLAYER = 20
WITH_RECORDS = 200
SECOND_RULES_FROM = 0.7

_ROWS = """
SELECT setseed(0.5);
CREATE TEMP TABLE drawn AS
    SELECT n, {first_ms} + ((n - 1) * {step_ms})::bigint AS ended_at, (n % {games})::int + 1 AS ledger,
        ((n - 1) / {games} + 1)::bigint AS number, floor(random() * 60)::int AS size,
        floor(random() * {templates})::int AS copy,
        random() < 0.6 AS rated, random() < 0.35 AS bots, random() < 0.8 AS live, (random() < 0.15)::int AS options,
        1 + (n > {second_rules})::int AS rules_version
    FROM generate_series(1, {matches}) n;
CREATE TEMP TABLE copies AS
    SELECT d.n, d.ended_at, d.ledger, d.number, d.rated, d.bots, d.live, k.variant,
        k.first_template + d.copy AS template
    FROM drawn d JOIN kinds k ON (k.ledger, k.rated, k.bots, k.live, k.options, k.rules_version, k.size)
        = (d.ledger, d.rated, d.bots, d.live, d.options, d.rules_version, d.size % k.sizes)
    ORDER BY d.n;
ANALYZE copies;
INSERT INTO match_facts
    SELECT c.ledger, c.number, c.variant, c.ended_at - t.duration_ms, c.ended_at, t.decisions + 1, t.decisions,
        'm0-' || left(md5(c.n::text), 16), t.reason, NULL
    FROM copies c JOIN templates t USING (template);
INSERT INTO seat_facts
    SELECT c.ledger, c.number, s.seat, s.rank, 40, c.variant, c.ended_at, s.score, 200000,
        CASE WHEN c.rated THEN 1500 + c.n % 97 END, CASE WHEN c.rated THEN 1500 + c.n % 89 END,
        CASE WHEN c.rated THEN 70 END, CASE WHEN c.rated THEN false END, false,
        -- The site grows, and its first players are its keenest.
        CASE WHEN NOT (c.bots AND s.seat = 1) THEN 'p-' || lpad((s.seat + 6 * floor(
            {players} / 6 * (0.1 + 0.9 * c.n / {matches}) * random() ^ 2))::text, 16, '0') END,
        CASE WHEN c.bots AND s.seat = 1 THEN 'easy' END,
        s.left_by, s.left_at_step, s.side, s.points, s.numbers, s.picks, s.series
    FROM copies c JOIN template_seats s USING (template);
CREATE TEMP TABLE sat AS
    SELECT ledger, variant, ended_at, player, rank, seat, rating_after IS NOT NULL AS rated FROM seat_facts;
INSERT INTO standings
    SELECT player, ledger, count(*), count(*) FILTER (WHERE rank = 1), count(*) FILTER (WHERE rated),
        CASE WHEN bool_or(rated) THEN round(random_normal(1500, 200)) END, CASE WHEN bool_or(rated) THEN 70 END,
        count(*) FILTER (WHERE rated) < 10
    FROM sat WHERE player IS NOT NULL GROUP BY player, ledger;
INSERT INTO attendance
    SELECT ledger, ended_at / 86400000, variant, count(*) FILTER (WHERE seat = 0), string_agg(DISTINCT hash, '')
    FROM sat LEFT JOIN hashes USING (player) GROUP BY 1, 2, 3;
INSERT INTO ticket_facts
    SELECT 't-' || lpad((row_number() OVER ())::text, 16, '0'), player,
        CASE WHEN random() < 0.1 THEN 'cancelled' ELSE 'matched' END, variant, ended_at, wait_ms,
        rpad(left(wait_ms::text, 2), length(wait_ms::text), '0')::bigint, NULL
    FROM (SELECT *, exp(random_normal(9.5, 1))::bigint AS wait_ms FROM sat WHERE rated AND player IS NOT NULL) queued;
UPDATE games SET last_number = (SELECT max(number) FROM match_facts m WHERE m.ledger = games.ledger)
"""


def player_id(number):
    return f"p-{number:016}"


def load(url, games, matches):
    migrate(url)
    indexes = [
        index for table in (schema.match_facts, schema.seat_facts, schema.ticket_facts) for index in table.indexes
    ]
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("SET work_mem = '256MB'; SET maintenance_work_mem = '512MB'; SET jit = off")
        database.execute("SET temp_buffers = '1GB'; SET max_parallel_maintenance_workers = 0")
        for index in indexes:
            database.execute(f"DROP INDEX {index.name}")
        templates = _describe(database, games)
        players = matches // MATCHES_A_PLAYER
        ids = [player_id(number) for number in range(players + 6)]
        _fill(database, "accounts", [(one, 1, 0, f"Player {int(one[2:])}", False, False, False) for one in ids])
        _fill(database, "hashes", [(one, rollups.packed([one])) for one in ids], "player text, hash bytea")
        figures = {"matches": matches, "players": players, "games": len(games), "templates": TEMPLATES}
        times = {"first_ms": FIRST_DAY * schema.DAY_MS, "step_ms": DAYS * schema.DAY_MS / matches}
        database.execute(_ROWS.format(**figures, **times, second_rules=matches * SECOND_RULES_FROM))
        _fill(database, "totals", _totals(database.execute(_COPIES_BY_DAY).fetchall(), templates))
        for game in games:
            record = zlib.compress(bytes(played(["bot:random"] * game.min_players, game.id).record))
            rows = [(f"{game.id}-{n}", game.id, n, 0, b"", record) for n in range(1, WITH_RECORDS + 1)]
            _fill(database, "archive", rows)
        for index in indexes:
            database.execute(str(CreateIndex(index).compile(dialect=postgresql.dialect())))
        database.execute("VACUUM ANALYZE")


_COPIES_BY_DAY = "SELECT ledger, variant, ended_at / 86400000, array_agg(template) FROM copies GROUP BY 1, 2, 3"


def _describe(database, games):
    """Stores the games, their variants and the templates. Returns the templates."""
    templates, variants, kinds = [], {}, []
    for game in games:
        added = "INSERT INTO ledgers VALUES (DEFAULT, %s, 0, 0, false) RETURNING ledger"
        (ledger,) = database.execute(added, [game.id]).fetchone()
        database.execute("INSERT INTO games VALUES (%s, 0, 0, %s)", [game.id, ledger])
        counts = range(game.min_players, game.max_players + 1)
        for size, players in enumerate(counts):
            samples = ({}, game.option_samples(players)[-1])
            for rated, bots, live, sample, rules in product(*[(False, True)] * 3, (0, 1), (1, 2)):
                options = canonical(game.setup(players, samples[sample], live=live).options).decode()
                fixed = {"game": game.id, "players": players, "components": game.components.hash}
                variant = Variant(**fixed, options=options, rules_version=rules, rated=rated, bots=bots, live=live)
                variants[variant.id] = variant
                kinds.append((ledger, rated, bots, live, sample, rules, size, len(counts), variant.id, len(templates)))
            templates += _templates(game, players)
    names = schema.variants.c.keys()[1:]
    _fill(database, "variants", [(key, *(getattr(one, name) for name in names)) for key, one in variants.items()])
    columns = "ledger int, rated bool, bots bool, live bool, options int, rules_version int, size int, sizes int"
    _fill(database, "kinds", kinds, f"{columns}, variant bigint, first_template int")
    rows = [(number, one.reason, one.decisions, one.duration_ms) for number, one in enumerate(templates)]
    _fill(database, "templates", rows, "template int, reason text, decisions int, duration_ms bigint")
    seats = [
        (number, place, seat.rank, seat.score, seat.left, seat.left_at_step, seat.figures.side, *_figures(seat))
        for number, template in enumerate(templates)
        for place, seat in enumerate(template.seats)
    ]
    texts = ", ".join(f"{name} text" for name in ("left_by", "left_at_step", "side", *rollups.FIGURE_KINDS))
    _fill(database, "template_seats", seats, f"template int, seat int, rank int, score int, {texts}")
    return templates


def _figures(seat):
    return [canonical(getattr(seat.figures, kind)).decode() for kind in rollups.FIGURE_KINDS]


def _templates(game, players):
    chance = random.Random(f"{game.id}/{players}")
    real = [outcome_of(game, game.setup(players), ["easy"] * players, str(seed)) for seed in range(REAL_MATCHES)]
    templates = []
    for _ in range(TEMPLATES):
        base = chance.choice(real)
        seats = [
            replace(seat, figures=replace(seat.figures, picks=chance.choice(real).seats[place].figures.picks))
            for place, seat in enumerate(base.seats)
        ]
        if chance.random() < 0.06:
            seats[-1] = replace(seats[-1], left="timeout", left_at_step=chance.choice(["turn", "setup", "reply"]))
        decisions, duration_ms = round(base.decisions * chance.uniform(0.6, 1.4)), round(chance.lognormvariate(14, 0.5))
        templates.append(replace(base, seats=seats, decisions=decisions, duration_ms=duration_ms))
    return templates


def _totals(copies_by_day, templates):
    """The rows of `totals`. Adding up a million matches one by one would take Python many minutes."""
    by_family = defaultdict(lambda: defaultdict(lambda: numpy.zeros(TEMPLATES, numpy.int64)))
    for ledger, variant, day, copied in copies_by_day:
        times = numpy.bincount(numpy.array(copied) % TEMPLATES, minlength=TEMPLATES)
        for span in rollups.SPANS:
            by_family[copied[0] // TEMPLATES][ledger, span, day - day % span, variant] += times
    for (family, periods), topic in product(by_family.items(), TOPICS):
        places, matrix = _matrix([totals_of(topic, [one]) for one in templates[family * TEMPLATES :][:TEMPLATES]])
        for (ledger, *period), times in sorted(periods.items()) if places else ():
            used = times.nonzero()[0]
            sums, totals = (times[used] @ matrix[used]).tolist(), defaultdict(dict)
            for (group, name), place in places.items():
                if any(cell := sums[place]):
                    totals[group][name] = cell
            yield ledger, topic, *period, msgspec.json.encode(totals)


def _matrix(all_totals):
    """Each template's totals as a row of numbers, and where each cell is in it."""
    places, width = {}, 0
    cells = [
        (row, (group, name), sums)
        for row, totals in enumerate(all_totals)
        for group, named in totals.items()
        for name, sums in named.items()
    ]
    for _, key, sums in cells:
        if key not in places:
            places[key], width = slice(width, width + len(sums)), width + len(sums)
    matrix = numpy.zeros((len(all_totals), width), numpy.int64)
    for row, key, sums in cells:
        matrix[row, places[key]] = sums
    return places, matrix


def _fill(database, table, rows, temporary_columns=None):
    if temporary_columns:
        database.execute(f"CREATE TEMP TABLE {table} ({temporary_columns})")
    with database.cursor().copy(f"COPY {table} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    database.execute(f"ANALYZE {table}")
