"""What a finished match leaves: its breakdown, its replay and the statistics."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.people import KA, Person, ok, played_by, problem, start_match
from tests.support.waiting import eventually

MARKUP = '<img src=x onerror="alert(1)"><b>Bo'


@pytest.fixture(scope="module")
def finished(stack):
    """A rated match: the assassins are chosen (version 2), knight 1 steps down (3), and the king resigns (4)."""
    king, winner = Person(stack.url, "Ada"), Person(stack.url, MARKUP)
    match_url = start_match([king, winner], rated=True)
    winner.act(winner.match(match_url))
    king.act(king.match(match_url), "step", figure="knight-1", to=[2, 3])
    problem(king.get(f"{match_url}/figures"), 409, "match_running")
    ok(king.post(f"{match_url}/resign"))
    eventually(lambda: winner.get(f"/v1/stats/players/{winner.id}").json().get("games", {}).get(KA, {}).get("rating"))
    return match_url, winner


def test_the_figures_of_a_match_are_given_by_seat(finished, person):
    figures = ok(person().get(f"{finished[0]}/figures"))

    assert {"kind": "numbers", "key": "wounds", "title": "Wounds dealt"} in figures["figures"]
    assert [seat["side"] for seat in figures["seats"]] == ["king", "assassins"]
    assert figures["seats"][1]["numbers"] == {"rounds": 1, "knights_killed": 0, "wounds": 0}


def test_a_replay_is_stepped_through_as_either_seat_reviewed_and_played_on(visit, finished):
    page = visit("Cy").open_match(finished[0])
    knight = page.locator("[data-target=knight-1]")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".controls output")).to_have_text("1 / 4")

    button(page, "Step on").click()
    expect(page.locator(".log")).to_contain_text("hides the assassins")
    expect(page.locator(".ka-secret")).to_have_count(0)
    expect(knight).to_have_accessible_name("Knight 1, at (1, 3)")
    page.keyboard.press("ArrowRight")
    expect(knight).to_have_accessible_name("Knight 1, at (2, 3)")
    page.get_by_label("Through the eyes of").select_option("1")
    expect(page.locator(".ka-secret")).to_have_count(3)

    button(page, "Review the match").click()
    expect(page.locator(".review polyline")).to_have_count(2)
    button(page, "Step back").click()
    expect(page.locator(".advice")).to_contain_text("Ada goes on with Move knight 1 to (2, 3)")

    button(page, "Play on from here").click()
    page.get_by_label("You take the place of").select_option("Ada")
    button(page, "Start the match").click()
    expect(page.locator(".match[data-status=running] .player strong")).to_have_text(["Cy", "Easy bot"])
    expect(knight).to_have_accessible_name("Knight 1, at (1, 3)")
    expect(knight).to_have_attribute("data-pick", "open")
    expect(page.locator(".log li").last).not_to_have_class("recent")  # the parent's events are no news


def test_statistics_show_a_players_history_and_a_games_balance(visit, finished):
    visitor = visit(width=390)
    page = visitor.page
    page.goto(f"/#/players/{finished[1].id}")
    expect(page.locator(".bars li")).to_have_text(re.compile(r"Won or drawn\s*100% of 1 match"))
    expect(page.locator(".history li")).to_contain_text(["with Ada"])
    assert visitor.overflow() == 0

    page.get_by_role("heading").get_by_role("link", name="King & Assassins").click()
    leaders = ok(finished[1].get("/v1/stats/leaderboard", game=KA, limit=20))["items"]
    expect(page.locator(".leaders tbody a")).to_have_text([leader["name"] for leader in leaders])
    page.get_by_label("Stakes").select_option("Rated")
    sides = page.locator("section", has=page.get_by_role("heading", name="Which side wins"))
    expect(sides.locator(".name", has_text="Assassins").first).to_be_visible()
    plays = page.locator("section", has=page.get_by_role("heading", name="What is played"))
    plays.get_by_label("Step").first.select_option(label="The king's turn")
    plays.get_by_label("Move").select_option(label="Take a step")
    expect(plays.locator(".name", has_text="knight-1")).to_be_visible()
    page.get_by_label("Period").select_option("This month")
    expect(page.locator(".leaders th", has_text="Performance")).to_be_visible()
    assert visitor.overflow() == 0
    page.locator(".filters").first.get_by_label("Rating").select_option("1800")
    expect(page.get_by_text("Nothing fits these filters.")).to_have_count(2)


def test_a_player_sees_their_private_match_and_others_are_told_of_it(visit):
    own = visit("Ada")
    ada, bo = own.person, Person(own.person.url, "Bo")
    for private in (False, True):
        ok(bo.post(f"{start_match([ada, bo], rated=True, private=private)}/resign"))
    eventually(lambda: played_by(ada, KA) == 2)
    other = visit().page
    for page, listed in ((own.page, 2), (other, 1)):
        page.goto(f"/#/players/{ada.id}")
        expect(page.locator(".history li")).to_have_count(listed)
        expect(page.locator(".chart")).to_have_count(listed - 1)
        expect(page.locator(".needs")).to_contain_text("It needs 4 more different rivals.")
    expect(other.locator("main")).to_contain_text("1 private match counts in the totals")
    own.page.locator(".history li", has_text="private").click()
    expect(own.page.locator(".controls output")).to_be_visible()


def test_a_name_that_is_markup_stays_text_on_every_page(visit, finished):
    match_url, winner = finished
    table = ok(winner.post("/v1/tables", {"game": KA, "seats": ["me", "open"]}), 201)
    match = match_url.removeprefix("/v1/games/").replace("/matches", "")
    page = visit().page
    for address in ("", f"tables/{table['id']}", f"match/{match}", f"replay/{match}", f"players/{winner.id}"):
        page.goto(f"/#/{address}")
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("img[src=x]")).to_have_count(0)
    ok(winner.delete(f"/v1/tables/{table['id']}"))
