"""On a phone, no page or dialog has text that bypasses the catalogues, or breaks when words are 40% longer.

`tests/browser/test_games.py` checks the pages that differ from game to game.
"""

import pytest
from playwright.sync_api import expect

from meadhall.engine.log.entries import Holder
from meadhall_matchmaking.tables.seating import OPEN
from tests.browser.wording import NAMES, PHONE, PSEUDO, wording_faults
from tests.matchmaking.helpers import befriend, write
from tests.support.lobby import IMPOSSIBLE, impossible_ticket, open_as_stored
from tests.support.people import KA, Person, ok, played_by, start_match
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def stack(new_stack):
    """One of its own, whose lists hold no names from other tests."""
    return new_stack(games=KA, pseudo_language="on")


@pytest.fixture
def phone(visit):
    return lambda name=None: visit(name, width=PHONE, locale=PSEUDO)


def check(page, *parts, address=None, names=NAMES):
    """Once these parts are shown, and nothing else is on its way."""
    if address is not None:
        page.evaluate("document.querySelector('main')?.remove()")  # so that no part of the last page is taken for it
        page.goto(f"/#/{address}")
    for part in parts:
        page.locator(part).first.wait_for()
    expect(page.locator(".loading:not([role=status])")).to_have_count(0)
    assert wording_faults(page, names) == [], page.url


def check_dialog(page, opener):
    page.locator(opener).click()
    check(page, "dialog")
    page.keyboard.press("Escape")


def resigned(winner, loser):
    """A rated match in which each has made a move."""
    match_url = start_match([loser, winner], rated=True)
    winner.act(winner.match(match_url))
    loser.act(loser.match(match_url), "step", figure="knight-1", to=[2, 3])
    ok(loser.post(f"{match_url}/resign"))
    return match_url


def test_the_pages_of_a_newcomer(phone):
    page = phone().page
    check(page, ".games", address="")
    check_dialog(page, ".welcome .learn")
    check_dialog(page, ".games button + button")
    check_dialog(page, ".beam [aria-haspopup]")

    for mode in ("bots", "friends", "queue"):
        check(page, f"[value={mode}]:checked", address=f"games/{KA}?with={mode}")
    page.locator("[name=clock]").select_option("own")
    check(page, "[name=minutes]")

    check(page, "[name=password]", address="account")
    page.locator("[name=username]").fill("nobody")
    page.locator("[name=password]").fill("a long winter")
    page.keyboard.press("Enter")
    check(page, ".notice.error")


def test_the_pages_that_cannot_be_shown(phone):
    page = phone().page
    for address in ("nowhere", "games/chess", f"match/{KA}/m-0", "tables/t-0", "queue/q-0", "players/p-0"):
        check(page, "main [role=alert]", address=address)

    page.route("**/v1/stats/**", lambda route: route.abort())
    check(page, "main [role=alert]", address="players/p-1")


def test_the_hall_tables_and_the_queue(phone, stack):
    ada, bo, cy = phone("Ada"), Person(stack.url, "Bo"), Person(stack.url, "Cy")
    page, seats = ada.page, {"game": KA, "seats": ["me", "open"]}
    resigned(ada.person, bo)
    for players in ([bo, ada.person], [ada.person, bo], [bo, cy]):
        start_match(players)
    own = ok(ada.person.post("/v1/tables", seats | {"private": True, "random_seating": True}), 201)
    other = ok(bo.post("/v1/tables", seats | {"rated": True, "clock": {"per_decision_s": 60}}), 201)
    ticket = ok(ada.person.post("/v1/queue", {"game": KA, "players": 2, "bots_after_s": 600}), 201)

    check(page, ".your-turn", f"[href$={other['id']}]", f"[href$={ticket['id']}]", ".own ~ .own", address="")
    check(page, ".benches", address=f"tables/{other['id']}")
    ok(cy.post(f"/v1/tables/{other['id']}/join"))
    check(page, ".caution ~ .row .primary")
    check(page, ".invitation", address=f"tables/{own['id']}")
    page.locator(".invitation button").click()
    check(page, ".notice")
    check(page, ".covered .soft", address=f"queue/{ticket['id']}")

    ok(ada.person.delete(f"/v1/queue/{ticket['id']}"))
    check(page, "main [href$='with=queue']")
    names = [*NAMES, "Nowhere"]  # a map that is gone has no label
    check(page, ".trouble", address=f"queue/{impossible_ticket(stack, ada.person)}", names=names)
    doomed = open_as_stored(stack, ada.person, IMPOSSIBLE, [Holder(player=ada.person.id), OPEN])["id"]
    ok(bo.post(f"/v1/tables/{doomed}/join"))
    check(page, ".terms ~ .trouble", address=f"tables/{doomed}", names=names)


def test_a_match_its_dialogs_and_the_news_of_another(phone, stack):
    ada, bo = phone("Ada"), Person(stack.url, "Bo")
    elsewhere = start_match([bo, ada.person])
    match_url = start_match([ada.person, bo], clock={"bank_s": 7000, "increment_s": 5})
    page = ada.open_match(match_url, "?plain")
    check(page, ".log li", ".your-turn")
    bo.act(bo.match(match_url))
    check(page, ".actions [type=search]")
    check_dialog(page, "aside .row button:first-child")
    check_dialog(page, "aside .row button:last-child")

    ok(bo.post(f"{elsewhere}/resign"))
    check(page, ".notice a")
    ok(bo.post(f"{match_url}/resign"))
    check(page, ".result .figures")


def test_a_replay_its_review_and_the_statistics(phone, stack):
    ada, bo = phone("Ada"), Person(stack.url, "Bo")
    page = ada.page
    match_url, _ = resigned(ada.person, bo), resigned(bo, ada.person)
    check(page, ".review button", address=f"replay/{KA}/{match_url.rpartition('/')[2]}?version=2")
    check_dialog(page, "aside .primary")
    page.locator(".review button").click()
    check(page, ".advice em")

    eventually(lambda: played_by(bo, KA) == 2)
    check(page, ".chart", ".history", address=f"players/{bo.id}")
    assert bo.delete("/v1/me").ok
    eventually(lambda: ok(ada.person.get(f"/v1/stats/players/{bo.id}"))["name"] != "Bo")
    check(page, ".leaders", ".history", address=f"stats/{KA}")


def test_people_and_chat(phone, stack):
    ada, bo, cy = phone("Ada"), Person(stack.url, "Bo"), Person(stack.url, "Cy")
    befriend(ada.person, bo)
    ok(cy.put(f"/v1/me/friends/{ada.person.id}"))
    start_match([ada.person, bo])
    write(bo, ada.person.id, "Ada")
    page = ada.page
    check(page, ".people", ".rows", address="people")
    check_dialog(page, ".people .button + button >> nth=0")
    check(page, ".message", address=f"chats/{bo.id}")
    check_dialog(page, ".byline button")
    check(page, "button.quiet + button.quiet", address=f"players/{cy.id}")


def test_an_account(phone):
    ada = phone("Ada")
    page = ada.page
    check(page, ".benches", address="account")
    check_dialog(page, ".benches button")
    check_dialog(page, "button.danger")
    check(page, ".caution", address="sign-in")

    credentials = {"username": "ada", "password": "a long winter"}
    ok(ada.person.request("PUT", "/v1/me/password", json=credentials))
    ok(ada.person.post("/v1/tokens", credentials | {"label": "A phone"}), 201)
    check(page, "[name=current_password]", ".benches li + li", address="account")
