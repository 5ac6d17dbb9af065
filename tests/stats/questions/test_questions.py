from collections import Counter, defaultdict
from datetime import UTC, datetime
from statistics import mean, median

import pytest

from meadhall.moments import rfc3339
from tests.stats.history import WAITS_S, players_in, seats_of
from tests.stats.tallies import KA, WALHALLA, ms
from tests.support.people import ok, problem


def close(value):
    return pytest.approx(value, abs=1e-4)


def day_of(summary):
    return datetime.fromtimestamp(summary.ended_at / 1000, UTC).date()


def counts(rate):
    return rate["count"], rate["total"]


def all_pages(hall, path, **query):
    pages = [hall.ask(path, **query)]
    while pages[-1]["next"]:
        pages.append(ok(hall.caller.get(pages[-1]["next"])))
    return [item for page in pages for item in page["items"]]


FILTERS = [
    ({}, lambda match: True),
    ({"game": KA, "rated": "true"}, lambda match: match.game == KA and match.rated),
    ({"bots": "false", "live": ""}, lambda match: None not in players_in(match)),
    ({"live": "true"}, lambda match: match.clock.is_live),
    ({"players": 4}, lambda match: len(match.seats) == 4),
    ({"game": WALHALLA, "option": "strips=5,6,7"}, lambda match: match.options.get("strips") == [5, 6, 7]),
    ({"game": WALHALLA, "option": "strips=[6,6,6]"}, lambda match: match.options.get("strips") == [6, 6, 6]),
    ({"rules_version": 1, "seeded": "true"}, lambda match: match.seed_chosen),
    ({"bot": "easy"}, lambda match: any(seat.bot == "easy" for seat in match.seats)),
    ({"reason": "resignation"}, lambda match: match.result.reason == "resignation"),
    ({"forked": "true"}, lambda match: match.forked_from),
    ({"since": "2026-01-02", "until": "2026-04-11"}, lambda match: "2026-01-02" <= str(day_of(match)) <= "2026-04-11"),
    ({"until": "2026-01-02"}, lambda match: str(day_of(match)) <= "2026-01-02"),
    (
        {"since": "2026-01-02T13:00:00 01:00", "until": "2026-02-11 09:30z"},
        lambda match: ms("2026-01-02T12:00") <= match.ended_at < ms("2026-02-11T09:30"),
    ),
    (
        {"since": "2026-02-03T10:30:00Z", "until": "2026-02-03T11:59:00Z"},
        lambda match: ms("2026-02-03T10:30") <= match.ended_at < ms("2026-02-03T11:59"),
    ),
]


@pytest.mark.parametrize(("query", "selects"), FILTERS, ids=[",".join(query) for query, _ in FILTERS])
def test_a_filter_selects_the_same_matches_on_every_route(hall, history, query, selects):
    wanted = [match for match in history.summaries if selects(match)]
    assert wanted
    assert {match["id"] for match in hall.ask("/matches", limit=100, **query)["items"]} == {one.id for one in wanted}
    originals = [match for match in wanted if not match.forked_from or "forked" in query]
    assert sum(group["matches"] for group in hall.ask("/sides", **query)["items"]) == len(originals)
    query = query | {"with_forks": "true"}
    assert sum(group["matches"] for group in hall.ask("/sides", **query)["items"]) == len(wanted)
    assert len(hall.get("/exports/matches", format="ndjson", **query).text.splitlines()) == len(wanted)
    minutes = hall.ask("/lengths", **query)["minutes"]["mean"]["value"]
    assert minutes == close(mean(match.ended_at - match.started_at for match in wanted) / 60_000)
    activity, people = hall.ask("/activity", **query), {one for match in wanted for one in players_in(match) if one}
    assert (activity["matches"], activity["players"]) == (len(wanted), len(people))
    together = [match for match in wanted if {history.ada, history.bo} <= set(players_in(match))]
    assert hall.ask(f"/players/{history.ada}/versus/{history.bo}", **query)["played"] == len(together)
    games = hall.ask(f"/players/{history.ada}", **query)["games"].values()
    assert sum(game["played"] for game in games) == sum(history.ada in players_in(match) for match in wanted)


def test_matches_come_newest_first_in_pages(hall, history):
    listed = all_pages(hall, "/matches", limit=7)
    assert sorted(match["id"] for match in listed) == sorted(match.id for match in history.summaries)
    assert [match["ended_at"] for match in listed] == sorted((match["ended_at"] for match in listed), reverse=True)
    mine = all_pages(hall, "/matches", limit=4, player=history.cy)
    assert mine == [match for match in listed if history.cy in [seat["player"] for seat in match["seats"]]]
    leaver = next(match for match in listed if match["id"] == history.taken_over.summary.id)["seats"][2]
    assert (leaver["name"], leaver["rank"], leaver["left_by"], leaver["taken_over"]) == ("007", 3, "resignation", True)
    assert leaver["rating_after"] < leaver["rating_before"] == 1500


def test_a_players_totals_count_unrated_and_private_matches_but_no_fork_or_aborted_one(hall, history):
    matches = [*history.of(KA), history.private.summary]
    ranks = [rank for seat, rank in seats_of(matches) if seat.player == history.ada]
    found = hall.ask(f"/players/{history.ada}")
    assert (found["id"], found["name"]) == (history.ada, "Ada")
    assert (found["games"][KA]["played"], found["games"][KA]["wins"]) == (len(ranks), ranks.count(1))
    assert (found["games"][KA]["private_matches"], found["games"][KA]["forks"]) == (1, 2)
    assert found["games"][KA]["rated_matches"] == sum(one.rated and history.ada in players_in(one) for one in matches)
    assert hall.ask(f"/players/{history.di}")["games"][WALHALLA]["rating"] is None


def test_the_leaderboard_puts_established_ratings_first(hall, history):
    leaders = all_pages(hall, "/leaderboard", game=KA, limit=2)
    assert [leader["rank"] for leader in leaders] == [1, 2, 3, 4, 5]
    assert leaders == sorted(leaders, key=lambda leader: (leader["provisional"], -leader["rating"]))
    assert all(leader["provisional"] == (leader["needs"] is not None) for leader in leaders)
    january = hall.ask("/leaderboard", game=KA, until="2026-01-31")["items"]
    played = Counter(one for match in history.of(KA) if day_of(match).month == 1 for one in players_in(match) if one)
    assert {leader["id"]: leader["played"] for leader in january} == played


def test_sides_are_told_apart_by_player_count_and_options(hall, history):
    groups = hall.ask("/sides", game=WALHALLA)["items"]
    assert [(group["players"], group["options"]["strips"]) for group in groups] == [
        (3, [5, 6, 7]),
        (3, [6, 6, 6]),
        (4, [5, 6, 7]),
        (4, [6, 6, 6]),
    ]
    assert [side["side"] for side in groups[3]["sides"]] == ["first", "second", "third", "fourth"]
    (duels,) = hall.ask("/sides", game=KA)["items"]
    kings = [match.result.ranks[0] for match in history.of(KA)]
    king = next(side for side in duels["sides"] if side["side"] == "king")
    assert counts(king["wins"]) == counts(duels["seats"][0]["wins"]) == (kings.count(1), len(kings))
    assert king["wins"]["low"] < king["wins"]["value"] < king["wins"]["high"]
    assert duels["fair_share"] == 0.5


def test_picks_points_and_series_compare_winners_with_losers(hall, history):
    # From the middle of a day, so that stored totals and single matches are both read.
    query = {"game": WALHALLA, "since": "2026-02-11T12:00:00Z"}
    seats = seats_of(match for match in history.of(WALHALLA) if match.ended_at >= ms("2026-02-11T12:00"))
    with_axe = [rank for seat, rank in seats if "axe" in seat.figures.picks["cards_played"]]
    axe = next(pick for pick in hall.ask("/picks", figure="cards_played", **query)["items"] if pick["pick"] == "axe")
    winners = [seat.figures for seat, rank in seats if rank == 1]
    losers = [seat.figures for seat, rank in seats if rank > 1]
    assert counts(axe["picked"]) == (len(with_axe), len(seats))
    assert counts(axe["wins"]) == (with_axe.count(1), len(with_axe))
    assert counts(axe["wins_without"]) == (len(winners) - with_axe.count(1), len(seats) - len(with_axe))
    points = hall.ask("/points", **query)
    forests = points["points"][0]
    assert forests["title"] == "Forests"
    assert forests["losers"]["value"] == close(mean(figures.points["forests"] for figures in losers))
    total = sum(source["winners"]["value"] for source in points["points"])
    assert total == pytest.approx(points["score"]["winners"]["value"], abs=1e-3)
    second = hall.ask("/series", **query)["items"][0]["rounds"][1]
    assert second["winners"]["value"] == close(mean(figures.series["score"][1] for figures in winners))


def test_lengths_endings_and_timeouts(hall, history):
    duels, found = history.of(KA), hall.ask("/lengths", game=KA)
    decisions = [sum(seat.decisions for seat in match.seats) for match in duels]
    assert abs(found["decisions"]["median"] - median(decisions)) < 10
    assert sum(one["count"] for one in found["decisions"]["histogram"]) == len(duels)
    reasons = Counter(match.result.reason for match in duels)
    assert {ending["name"]: ending["share"]["count"] for ending in found["endings"]} == reasons
    assert reasons["timeout"]
    assert counts(found["timeouts"]["matches"]) == (reasons["timeout"], len(duels))
    steps = Counter(seat.left_at_step for seat, _ in seats_of(duels) if seat.left == "timeout")
    assert {step["name"]: step["share"]["count"] for step in found["timeouts"]["steps"]} == steps


def test_new_players_who_come_back(hall, history):
    days = defaultdict(set)
    for match in history.summaries:
        for player in filter(None, players_in(match)):
            days[player].add(day_of(match))
    found = hall.ask("/retention")
    for window, name in ((1, "within_1_day"), (7, "within_7_days"), (30, "within_30_days")):
        back = sum(any(0 < (day - min(its)).days <= window for day in its) for its in days.values())
        assert counts(found[name]) == (back, 5)
    assert hall.ask("/retention", since="2026-02-01")["new_players"] == 2


def test_waits_in_the_queue_count_each_ticket_once(hall):
    found = hall.ask("/queue", game=WALHALLA, option="strips=6,6,6", rules_version=1, until="2026-02-10")
    assert {one["name"]: counts(one["share"]) for one in found["outcomes"]} == {"matched": (6, 7), "cancelled": (1, 7)}
    waits = found["matched_wait_s"]
    assert (waits["mean"]["value"], waits["median"], waits["p90"]) == (mean(WAITS_S), 15.5, 32.5)
    assert hall.ask("/queue", since="2026-02-11")["tickets"] == hall.ask("/queue", game=KA)["tickets"] == 0


def test_a_change_of_components_shows_where_it_acts(hall, history):
    found = hall.ask("/changes", game=WALHALLA, by="components")
    assert [era["matches"] for era in found["eras"]] == [9, 8]
    assert found["after"] == history.rich_forests.hash
    points = {shift["key"]: shift for shift in found["shifts"] if shift["measure"] == "points"}
    assert points["forests"]["clear"]
    assert points["forests"]["difference"]["low"] > 0
    assert not points["wheat"]["clear"]
    alone = hall.ask("/points", game=WALHALLA, components=history.rich_forests.hash[:8])["points"][0]["all"]
    assert points["forests"]["after"] == alone
    assert hall.ask("/changes", game=WALHALLA)["shifts"] == []


def test_the_newest_rules_version_is_compared_with_the_one_before(hall, history):
    found = hall.ask("/changes", game=KA)
    king = next(shift for shift in found["shifts"] if shift["key"] == "king")
    for era, version in (("before", 1), ("after", 2)):
        wins = [match.result.ranks[0] == 1 for match in history.of(KA) if match.rules_version == version]
        assert (found[era], king[era]["count"], king[era]["value"]) == (str(version), len(wins), close(mean(wins)))
    assert hall.ask("/games")["items"][0]["rules_versions"] == [1, 2]


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/sides?game=chess", f"{KA}, {WALHALLA}"),
        ("/leaderboard", f"{KA}, {WALHALLA}"),
        ("/sides?colour=red", "game, since, until, players, option"),
        ("/sides?rated=maybe", "true, false"),
        ("/sides?rated=true&rated=false", "one value"),
        ("/sides?since=01/02/2026", "2026-01-31"),
        ("/sides?since=2026-02-30", "2026-01-31"),
        ("/sides?since=2026-03-01&until=2026-01-01", "not before"),
        ("/sides?players=99999999999999999999", "from 1 to 99"),
        ("/sides?game=walhalla&players=2", "3, 4"),
        ("/sides?game=walhalla&option=map=town", "strips"),
        ("/sides?game=king-and-assassins&option=map=moon", "town"),
        ("/sides?game=walhalla&option=strips=NaN", '"random"'),
        ("/sides?option=strips=random", "game: Needed"),
        ("/sides?components=%00", "hexadecimal"),
        ("/sides?min_rating=strong", "from 0 to 10"),
        ("/sides?max_rating=nan", "from 0 to 10"),
        ("/sides?min_rating=1600&max_rating=1500", "not below"),
        ("/sides?bot=medium", "random, easy, hard"),
        ("/sides?game=walhalla&reason=boredom", "resignation, timeout"),
        ("/sides?reason=%00", "resignation"),
        ("/leaderboard?game=walhalla&order=wins", "rating, performance"),
        ("/decisions?game=walhalla&step=sailing", "docking"),
        ("/decisions?game=walhalla&type=sail", "dock"),
        ("/decisions?game=walhalla&type=%00", "dock"),
        ("/decisions?game=walhalla&round=-1", "from 0 to 60"),
        ("/queue?min_rating=1500", "forked, player."),
        ("/newcomers?rated=true", "game, since, until."),
        ("/picks?game=walhalla&figure=leaders", "cards_played, first_fjord"),
        ("/changes?game=walhalla&before=7", "Allowed: 1."),
        ("/matches?format=xlsx", "json, csv, ndjson, parquet"),
        ("/matches?player=%00", "a player's id"),
        ("/matches?before=1", "`next`"),
        ("/exports/seats?cursor=é", "X-Next-Cursor"),
        ("/exports/seats?cursor=eyL_IjoxfQ", "X-Next-Cursor"),
        ("/charts/rating.svg?game=walhalla", "a player's id"),
    ],
)
def test_a_bad_filter_is_told_what_is_allowed(hall, path, allowed):
    assert allowed in problem(hall.get(path), 422)["detail"]


def test_odd_requests_get_plain_answers(hall, history):
    for path in ("/players/p-nobody", "/players/%00", "/exports/accounts", "/charts/pie.svg"):
        problem(hall.get(path), 404)
    assert hall.ask("/activity", since="0001-01-01", until="9999-12-31")["matches"] == len(history.summaries)
    assert hall.ask("/retention", since="9999-12-31T23:59:59-23:00")["cohorts"] == []
    assert hall.ask("/lengths", until="1960-01-01")["minutes"]["median"] is None


@pytest.mark.parametrize(("query", "selects"), FILTERS, ids=[",".join(query) for query, _ in FILTERS])
def test_eras_count_the_selected_matches_from_the_first_to_the_last(hall, history, query, selects):
    query = {"game": WALHALLA if "players" in query else KA} | query
    ends = defaultdict(list)
    for match in history.summaries if "forked" in query else history.originals:
        if match.game == query["game"] and selects(match):
            ends[match.rules_version].append(match.ended_at)

    eras = hall.ask("/changes", **query)["eras"]

    assert [(era["value"], era["matches"], era["first_ended_at"], era["last_ended_at"]) for era in eras] == [
        (str(version), len(times), rfc3339(min(times)), rfc3339(max(times))) for version, times in sorted(ends.items())
    ]
