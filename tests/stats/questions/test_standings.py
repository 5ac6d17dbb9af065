"""Who is listed where, what a standing still needs, and who sees a private match."""

import json
import re
from datetime import UTC, datetime, timedelta
from itertools import combinations
from math import exp, sqrt
from pathlib import Path

import pytest

from tests.stats.hall import Hall
from tests.stats.tallies import KA, WALHALLA, played, won
from tests.support.people import Person, ok

MANUAL = (Path(__file__).parents[3] / "docs/statistics/ratings.md").read_text()


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).isoformat()[:16]


def beats(winner, loser, **terms):
    """The loser resigns once both have made more than ten decisions."""
    return played([winner, loser], script={40: "resign:1"}, rated=True, **terms)


@pytest.fixture(scope="module")
def club(new_database, tmp_path_factory):
    """Six who played each other at home and away 100 days ago, and a farmer with thirty guests."""
    hall = Hall(tmp_path_factory.mktemp("club"), new_database())
    try:
        hall.members = [hall.start().register("Ada"), *(hall.register(f"Member {number}") for number in range(5))]
        pairs = [pair[::order] for pair in combinations(hall.members, 2) for order in (1, -1)]
        for minute, pair in enumerate(
            sorted(pairs, key=lambda pair: (hall.members.index(pair[1]) - hall.members.index(pair[0])) % 6)
        ):
            hall.take(beats(*pair, at=f"{days_ago(100)[:-2]}{minute:02}"))
        hall.farmer = hall.register("Farmer")
        hall.take(
            *(won(hall.farmer, hall.register("Guest"), rated=True, private=True, at=days_ago(1)) for _ in range(30))
        )
        yield hall
    finally:
        hall.close()


def test_thirty_guests_who_resign_buy_no_place_and_the_standing_says_why(club):
    leaders = club.ask("/leaderboard", game=KA, limit=7)["items"]
    assert {leader["id"] for leader in leaders[:6]} == set(club.members)
    assert [leader["provisional"] for leader in leaders] == [False] * 6 + [True]
    farmer = leaders[6]
    assert (farmer["id"], farmer["rating"] > 2000, farmer["private_matches"]) == (club.farmer, True, 30)
    needs = farmer["needs"]
    assert [needs[name] for name in ("rated_matches", "counted_matches", "rivals", "setbacks")] == [0, 7, 4, 1]
    assert needs["unproven_points"] == pytest.approx(farmer["rating"] - 1500 - 150, abs=1)
    assert "It needs 7 more matches that count. It needs 4 more different rivals." in needs["text"]
    assert "7 parties qui comptent" in club.ask(f"/players/{club.farmer}", lang="fr")["games"][KA]["needs"]["text"]


def test_where_nobody_is_established_a_farmer_comes_after_whoever_has_proved_more(tmp_path, new_database):
    hall = Hall(tmp_path, new_database())
    try:
        ada, bo, cy, di, farmer = map(hall.start().register, ("Ada", "Bo", "Cy", "Di", "Farmer"))
        played = [(bo, cy), (di, bo), (cy, di), (ada, bo)]
        hall.take(*(beats(*pair, at=days_ago(9 - day)) for day, pair in enumerate(played)))
        hall.take(*(won(farmer, hall.register("Guest"), rated=True, private=True, at=days_ago(1)) for _ in range(10)))
        leaders = hall.ask("/leaderboard", game=KA)["items"]
        ids = [leader["id"] for leader in leaders]
        assert (ids[0], {leader["provisional"] for leader in leaders}) == (ada, {True})
        assert leaders[ids.index(farmer)]["rating"] > leaders[0]["rating"]
    finally:
        hall.close()


def test_the_inactive_come_after_the_active_until_they_return_and_a_month_has_its_own_order(club):
    def listed(**query):
        return club.ask("/leaderboard", game=KA, provisional="false", **query)["items"]

    before = listed()
    assert all(leader["inactive"] for leader in before)
    *_, loser, winner = (leader["id"] for leader in before)
    club.take(beats(winner, loser, at=days_ago(2)))
    after = listed()
    assert [leader["inactive"] for leader in after] == [False] * 2 + [True] * 4
    assert after[2:] == [leader | {"rank": leader["rank"] + 2} for leader in before[:4]]
    by_sql = club.sql("SELECT player FROM ratings WHERE NOT provisional ORDER BY inactive, rating DESC")
    assert [row["player"] for row in by_sql] == [leader["id"] for leader in after]

    month = [(leader["id"], leader["performance"]) for leader in listed(since=days_ago(30)[:10])]
    won_at, lost_at = before[4]["rating"] + 400, before[5]["rating"] - 400
    assert month == [
        (one, pytest.approx((at + 5 * 1500) / 6, abs=0.1)) for one, at in ((winner, won_at), (loser, lost_at))
    ]


def test_a_player_alone_sees_their_private_matches(club):
    ada, bo, stranger = (club.sign_in(name) for name in ("Ada", "Bo", "Cy"))
    tallies = [won(ada.id, bo.id, rated=True, private=day % 2 == 0, at=f"2026-03-0{day}T12:00") for day in range(1, 5)]
    club.take(*tallies)
    stale = Person(club.url)
    stale.token = "no-longer-valid"

    def seen(reader, path, key, **query):
        pages = [ok(reader.get(f"/v1/stats{path}", limit=1, **query))]
        while pages[-1]["next"]:
            pages.append(ok(reader.get(pages[-1]["next"])))
        return [(item[key], item["private"]) for page in pages for item in page["items"]]

    everything = [(tally.summary.id, tally.summary.private) for tally in reversed(tallies)]
    for reader in (ada, bo, stranger, stale, club.caller):
        expected = [one for one in everything if reader is ada or not one[1]]
        assert seen(reader, "/matches", "id", player=ada.id) == expected
        assert seen(reader, f"/players/{ada.id}/ratings", "match") == expected
    standing = club.ask(f"/players/{ada.id}")["games"][KA]
    own = ada.get(f"/v1/stats/players/{ada.id}/ratings")
    assert (standing["played"], standing["private_matches"]) == (4, 2)
    assert (ok(own)["items"][0]["rating"], "private" in own.headers["Cache-Control"]) == (standing["rating"], True)
    for path, query in (("/matches", {}), ("/matches", {"player": ada.id, "format": "csv"})):
        assert tallies[-1].summary.id not in ada.get(f"/v1/stats{path}", **query).text


def value_of(name):
    return float(re.search(rf"\| `{name}` \| ([\d.]+)", MANUAL)[1])


def test_every_rating_of_an_export_follows_from_the_manual(club):
    """By the manual's formulas and values alone, from each player's first match on."""
    people = [club.register(name) for name in "ABC"]
    tables = [people, [*people, "bot:hard"], [people[2], "bot:easy", people[0]], ["bot:random", *people[:2]]]
    club.take(*(played(seats, WALHALLA, seed=seed, rated=True) for seed, seats in enumerate(tables * 2)))
    rows = [json.loads(line) for line in club.get("/exports/seats", format="ndjson", game=WALHALLA).iter_lines()]
    mu, sigma, beta, tau = map(value_of, ("mu", "sigma", "beta", "tau"))
    known = {}
    assert "| `gamma` | 1/√(n − 1)" in MANUAL
    for number in range(1, 9):
        seats = [row for row in rows if row["number"] == number]
        gamma = 1 / sqrt(len(seats) - 1)
        for seat in seats:
            before = seat["rating_before"], seat["deviation_before"]
            assert seat["bot"] or before == known.get(seat["player"], (mu, sigma))
            variance, pull, narrowing = before[1] ** 2 + tau**2, 0, 0
            for rival in (one for one in seats if one is not seat):
                c = sqrt(variance + rival["deviation_before"] ** 2 + tau**2 + 2 * beta**2)
                p = 1 / (1 + exp((rival["rating_before"] - before[0]) / c))
                pull += variance / c * ((seat["rank"] < rival["rank"]) + (seat["rank"] == rival["rank"]) / 2 - p)
                narrowing += gamma * variance / c**2 * p * (1 - p)
            after = round(before[0] + gamma * pull, 2), round(sqrt(variance * max(1 - narrowing, value_of("kappa"))), 2)
            known[seat["player"]] = after
            assert (seat["rating_after"], seat["deviation_after"]) == (before if seat["bot"] else after)
    assert [club.ask(f"/players/{one}")["games"][WALHALLA]["rating"] for one in people] == [
        known[one][0] for one in people
    ]
