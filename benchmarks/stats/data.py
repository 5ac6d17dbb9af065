"""Fills a PostgreSQL database with a year of synthetic matches, for `benchmarks.stats`.

Bots really play a few matches of each game at each player count. Recombined, those give 100 templates each, and every
synthetic match copies one. Rows are made inside PostgreSQL; totals are the product's own totals of each template, times
how often it was copied. The order of templates repeats every few blocks, so the product's own sheets of the first few
are copied too. Ratings are random.

Single moves of a million matches would take 30 GB. So the logs of decisions are there only where a question reads them:
in the matches after the last sheet, and for the players who are asked about. Only each game's first matches have a
record, a copy of one real one.
"""

import random
import time
import zlib
from collections import defaultdict
from functools import partial
from itertools import product

import msgspec
import numpy
import psycopg
from msgspec.structs import replace
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateIndex

from meadhall.analysis.totals import CERTAIN, TOPICS, totals_of
from meadhall.engine.canonical import canonical
from meadhall.moments import now_ms
from meadhall_stats.archive import Arrival
from meadhall_stats.ledger import rollups
from meadhall_stats.ledger.booking import outcome_of
from meadhall_stats.ledger.proof import Proof
from meadhall_stats.ledger.ratings import chances_of_winning
from meadhall_stats.ledger.variants import Variant
from meadhall_stats.sheets import blocks, waits
from meadhall_stats.sheets.blocks import BLOCK
from meadhall_stats.sheets.packing import Packer
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import migrate
from tests.stats.tallies import played

DAYS = 365
FIRST_DAY = now_ms() // schema.DAY_MS - DAYS
REAL_MATCHES, TEMPLATES = 8, 100
REPEATED_BLOCKS = 3
MATCHES_A_PLAYER = 20
WITH_RECORDS = 200
SECOND_RULES_FROM = 0.7

_ROWS = """
SELECT setseed(0.5);
CREATE TEMP TABLE pattern AS
    SELECT ledger, place, floor(random() * 60)::int AS size, floor(random() * {templates})::int AS copy,
        random() < 0.35 AS bots, (random() < 0.15)::int AS options
    FROM generate_series(1, {games}) ledger, generate_series(0, {period} - 1) place;
CREATE TEMP TABLE drawn AS
    SELECT n, {first_ms} + ((n - 1) * {step_ms})::bigint AS ended_at, (n % {games})::int + 1 AS ledger,
        ((n - 1) / {games} + 1)::bigint AS number, random() AS stakes, random() < 0.8 AS live,
        1 + (n > {second_rules})::int AS rules_version, random_normal(1450, 170) AS lowest, random() AS luck
    FROM generate_series(1, {matches}) n;
CREATE TEMP TABLE copies AS
    SELECT d.n, d.ended_at, d.ledger, d.number, k.rated, k.bots, k.variant, k.first_template + p.copy AS template,
        CASE WHEN k.rated OR d.luck < 0.8 THEN round(d.lowest) END AS min_rating,
        CASE WHEN k.bots THEN 1 << (d.n % 3)::int ELSE 0 END AS bot_levels
    FROM drawn d JOIN pattern p ON (p.ledger, p.place) = (d.ledger, d.number % {period})
        JOIN kinds k ON (k.ledger, k.rated, k.forked, k.bots, k.live, k.options, k.rules_version, k.size)
        = (d.ledger, d.stakes < 0.6, d.stakes > 0.99, p.bots, d.live, p.options, d.rules_version, p.size % k.sizes)
    ORDER BY d.n;
ANALYZE copies;
INSERT INTO match_facts
    SELECT c.ledger, c.number, c.variant, c.ended_at - t.duration_ms, c.ended_at, t.decisions + 1, t.decisions,
        'm0-' || left(md5(c.n::text), 16), t.reason, NULL, c.min_rating, c.min_rating + c.n % 293, c.bot_levels
    FROM copies c JOIN templates t USING (template);
INSERT INTO seat_facts
    SELECT c.ledger, c.number, s.seat, s.rank, 40, c.variant, c.ended_at, s.score, 200000,
        CASE WHEN c.rated THEN 1500 + c.n % 97 END, CASE WHEN c.rated THEN 1500 + c.n % 89 END,
        CASE WHEN c.rated THEN 70 END, CASE WHEN c.rated THEN false END, false,
        -- The site grows, and its first players are its keenest.
        CASE WHEN NOT (c.bots AND s.seat = 1) THEN 'p-' || lpad((s.seat + 6 * floor(
            {players} / 6 * (0.1 + 0.9 * c.n / {matches}) * random() ^ 2))::text, 16, '0') END,
        CASE WHEN c.bots AND s.seat = 1 THEN (ARRAY['random', 'easy', 'hard'])[c.n % 3 + 1] END,
        s.left_by, s.left_at_step, s.side, s.points, s.numbers, s.picks, s.series,
        CASE WHEN c.rated THEN 70 END, s.win_chance, s.left_in_round
    FROM copies c JOIN template_seats s USING (template);
CREATE TEMP TABLE sat AS
    SELECT ledger, number, variant, ended_at, player, rank, seat, rating_after IS NOT NULL AS rated FROM seat_facts;
INSERT INTO performances
    SELECT ledger, number, player, variant, ended_at, CASE WHEN rated THEN random_normal(1500, 400) END
    FROM sat WHERE player IS NOT NULL AND seat < 6;  -- a seventh may be the first again
INSERT INTO decision_logs
    SELECT g.game, s.number, s.seat, t.decisions
    FROM sat s JOIN copies c USING (ledger, number) JOIN template_seats t USING (template, seat)
        JOIN games g USING (ledger)
    WHERE s.number <= {period} OR s.number > {matches} / {games} - {block} OR s.player IN (SELECT * FROM asked);
INSERT INTO standings
    SELECT player, ledger, count(*), count(*) FILTER (WHERE rank = 1), count(*) FILTER (WHERE rated),
        CASE WHEN bool_or(rated) THEN round(random_normal(1500, 200)) END, CASE WHEN bool_or(rated) THEN 70 END,
        count(*) FILTER (WHERE rated) < 10, 0, 0, max(ended_at), '{proof}', 1400 + count(*) % 200
    FROM sat WHERE player IS NOT NULL GROUP BY player, ledger;
INSERT INTO milestones
    SELECT passed, player, game FROM standings JOIN games USING (ledger), unnest(ARRAY['reached', 'finished']) passed;
INSERT INTO attendance
    SELECT ledger, ended_at / 86400000, variant, count(*) FILTER (WHERE seat = 0), string_agg(DISTINCT hash, '')
    FROM sat LEFT JOIN hashes USING (player) GROUP BY 1, 2, 3;
INSERT INTO ticket_facts
    SELECT 't-' || lpad((row_number() OVER ())::text, 16, '0'), player,
        CASE WHEN random() < 0.1 THEN 'cancelled' ELSE 'matched' END, variant, ended_at, wait_ms,
        rpad(left(wait_ms::text, 2), length(wait_ms::text), '0')::bigint, NULL, true
    FROM (SELECT *, exp(random_normal(9.5, 1))::bigint AS wait_ms FROM sat WHERE rated AND player IS NOT NULL) queued;
INSERT INTO table_facts
    SELECT 'b-' || lpad((row_number() OVER ())::text, 16, '0'), player,
        (ARRAY['filled', 'filled', 'full_at_once', 'expired', 'host_left'])[number % 5 + 1], variant, ended_at, wait_ms,
        rpad(left(wait_ms::text, 2), length(wait_ms::text), '0')::bigint
    FROM (SELECT *, exp(random_normal(11, 1))::bigint AS wait_ms FROM sat WHERE seat = 0 AND random() < 0.5) opened;
UPDATE games SET last_number = (SELECT max(number) FROM match_facts m WHERE m.ledger = games.ledger);
UPDATE ledgers SET figured_through = {period}
"""

_COPIED_SHEETS = """
DELETE FROM sheets WHERE topic = '{visits}';
INSERT INTO sheets
    SELECT ledger, topic, later, cells
    FROM games JOIN sheets USING (ledger), generate_series({repeated}, last_number / {block} - 1) later
    WHERE block = later % {repeated} ORDER BY later;
UPDATE ledgers SET figured_through = last_number, sealed_through = last_number / {block} * {block}
    FROM games WHERE games.ledger = ledgers.ledger
"""


def player_id(number):
    return f"p-{number:016}"


def asked_players(matches):
    """As often as they play, so the keenest most. The very keenest is the first."""
    chance = random.Random(2)
    return [0, *(6 * int(matches / MATCHES_A_PLAYER / 6 * 0.55 * chance.random() ** 2) for _ in range(39))]


def load(url, games, matches):
    migrate(url)
    large = (*schema.PUBLIC, schema.ticket_facts, schema.table_facts, schema.performances)
    indexes = [index for table in large for index in table.indexes]
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("SET work_mem = '256MB'; SET maintenance_work_mem = '512MB'; SET jit = off")
        database.execute("SET temp_buffers = '1GB'; SET max_parallel_maintenance_workers = 0")
        for index in indexes:
            database.execute(f"DROP INDEX {index.name}")
        templates = _describe(database, games)
        players = matches // MATCHES_A_PLAYER
        ids = [player_id(number) for number in range(players + 6)]
        joined = ((FIRST_DAY * len(ids) + DAYS * place) * schema.DAY_MS // len(ids) for place in range(len(ids)))
        accounts = [(one, 1, at, f"Player {one[2:]}", False, False, False) for one, at in zip(ids, joined, strict=True)]
        _fill(database, "accounts", accounts)
        _fill(database, "asked", [(player_id(one),) for one in asked_players(matches)], "player text")
        _fill(database, "hashes", [(one, rollups.packed([one])) for one in ids], "player text, hash bytea")
        figures = {"matches": matches, "players": players, "games": len(games), "templates": TEMPLATES}
        times = {"first_ms": FIRST_DAY * schema.DAY_MS, "step_ms": DAYS * schema.DAY_MS / matches}
        proof = Proof(met=dict.fromkeys(ids[:9], 1), rivals=dict.fromkeys(ids[:9], 1), recent=ids[:9])
        figures |= {"block": BLOCK, "period": REPEATED_BLOCKS * BLOCK, "proof": msgspec.json.encode(proof).decode()}
        database.execute(_ROWS.format(**figures, **times, second_rules=matches * SECOND_RULES_FROM))
        _fill(database, "totals", _totals(database.execute(_COPIES_BY_DAY).fetchall(), templates))
        for game in games:
            record = zlib.compress(bytes(played(["bot:random"] * game.min_players, game.id).record))
            rows = [(f"{game.id}-{n}", game.id, n, 0, b"", record, None, None) for n in range(1, WITH_RECORDS + 1)]
            _fill(database, "archive", rows)
        for index in indexes:
            database.execute(str(CreateIndex(index).compile(dialect=postgresql.dialect())))
        database.execute("ANALYZE")
        _write_sheets(url, database)
        database.execute("VACUUM ANALYZE")


def _write_sheets(url, database):
    product = Database(url, time_limit_s=None)
    product.is_migrated = True
    began = time.process_time()
    blocks.seal_all(product)
    (sealed,) = database.execute("SELECT sum(sealed_through) FROM ledgers").fetchone()
    print(f"Writing sheets takes {1000 * (time.process_time() - began) / int(sealed):.1f} ms of CPU for a match.")
    database.execute(_COPIED_SHEETS.format(visits=blocks.VISITS, repeated=REPEATED_BLOCKS, block=BLOCK))
    for ledger, through in database.execute("SELECT ledger, sealed_through FROM ledgers").fetchall():
        matches, rows = database.execute(_PLAYERS_BY_MATCH, [ledger]).fetchall(), []
        for start in range(0, through, BLOCK):
            packer = Packer()
            for row, match in enumerate(matches[start : start + BLOCK]):
                for visit in blocks.visits_of(*match):
                    packer.add(row, "", visit)
            rows.append((ledger, blocks.VISITS, start // BLOCK, packer.sheet()))
        _fill(database, "sheets", rows)
    for day in range(FIRST_DAY, FIRST_DAY + DAYS):
        product.write(partial(waits.write_day, day=day))
    product.engine.dispose()


_PLAYERS_BY_MATCH = """
    SELECT ended_at, array_remove(array_agg(player), NULL) FROM sat WHERE ledger = %s GROUP BY number, 1 ORDER BY number
"""

_COPIES_BY_DAY = "SELECT ledger, variant, ended_at / 86400000, array_agg(template) FROM copies GROUP BY 1, 2, 3"


def _describe(database, games):
    """Stores the games, their variants and the templates. Returns the templates."""
    templates, logs, variants, kinds = [], [], {}, []
    for game in games:
        added = "INSERT INTO ledgers VALUES (DEFAULT, %s, 0, 0, false) RETURNING ledger"
        (ledger,) = database.execute(added, [game.id]).fetchone()
        database.execute("INSERT INTO games VALUES (%s, 0, 0, %s)", [game.id, ledger])
        counts = range(game.min_players, game.max_players + 1)
        for size, players in enumerate(counts):
            samples = ({}, game.option_samples(players)[-1])
            stakes = ((True, False), (False, False), (False, True))
            for (rated, forked), bots, live, sample, rules in product(stakes, *[(False, True)] * 2, (0, 1), (1, 2)):
                options = canonical(game.setup(players, samples[sample], live=live).options).decode()
                fixed = {"game": game.id, "players": players, "components": game.components.hash}
                flags = {"rated": rated, "forked": forked, "bots": bots, "live": live}
                variant = Variant(**fixed, **flags, options=options, rules_version=rules)
                variants[variant.id] = variant
                kinds.append((ledger, *flags.values(), sample, rules, size, len(counts), variant.id, len(templates)))
            for template, log in _templates(game, players):
                templates.append(template)
                logs.append(log)
    names = schema.variants.c.keys()[1:]
    _fill(database, "variants", [(key, *(getattr(one, name) for name in names)) for key, one in variants.items()])
    columns = "ledger int, rated bool, forked bool, bots bool, live bool, options int, rules_version int, size int"
    _fill(database, "kinds", kinds, f"{columns}, sizes int, variant bigint, first_template int")
    rows = [(number, one.reason, one.decisions, one.duration_ms) for number, one in enumerate(templates)]
    _fill(database, "templates", rows, "template int, reason text, decisions int, duration_ms bigint")
    seats = [
        (
            number,
            place,
            seat.rank,
            seat.score,
            seat.win_chance,
            seat.left_in_round,
            logs[number].decisions[place],
            *_texts(seat),
        )
        for number, template in enumerate(templates)
        for place, seat in enumerate(template.seats)
    ]
    texts = ", ".join(
        f"{name} text" for name in ("decisions", "left_by", "left_at_step", "side", *rollups.FIGURE_KINDS)
    )
    numbers = "template int, seat int, rank int, score int, win_chance int, left_in_round int"
    _fill(database, "template_seats", seats, f"{numbers}, {texts}")
    return templates


def _texts(seat):
    figures = [canonical(getattr(seat.figures, kind)).decode() for kind in rollups.FIGURE_KINDS]
    return seat.left, seat.left_at_step, seat.figures.side, *figures


def _templates(game, players):
    """Each with its log."""
    chance, people = random.Random(f"{game.id}/{players}"), [player_id(seat) for seat in range(players)]
    tallies = [played(people, game.id, seed=seed, level="easy") for seed in range(REAL_MATCHES)]
    real = [outcome_of(tally.summary) for tally in tallies]
    logs = [Arrival.of(tally).log for tally in tallies]
    for _ in range(TEMPLATES):
        base, log = chance.choice(list(zip(real, logs, strict=True)))
        seats = [
            replace(seat, figures=replace(seat.figures, picks=chance.choice(real).seats[place].figures.picks))
            for place, seat in enumerate(base.seats)
        ]
        chances = chances_of_winning([chance.gauss(1500, 150) for _ in seats])
        seats = [replace(seat, win_chance=round(one * CERTAIN)) for seat, one in zip(seats, chances, strict=True)]
        if chance.random() < 0.06:
            seats[-1] = replace(
                seats[-1], left="timeout", left_at_step=chance.choice(["turn", "setup", "reply"]), left_in_round=2
            )
        decisions, duration_ms = round(base.decisions * chance.uniform(0.6, 1.4)), round(chance.lognormvariate(14, 0.5))
        yield replace(base, seats=seats, decisions=decisions, duration_ms=duration_ms), log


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
