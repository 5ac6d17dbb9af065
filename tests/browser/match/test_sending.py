"""No move is lost without a word."""

from playwright.sync_api import expect

from meadhall.engine import FastChance, Position
from meadhall.games.orc_pour_les_braves import GAME as ORC
from tests.browser.staging import Stage, as_shown
from tests.browser.visitor import MEANT, as_king, button
from tests.support.people import ok
from tests.support.waiting import eventually


def touch_at_once(page, *names):
    for name in names:
        page.locator(f"[data-pick][data-target='{name}']").first.click()


def steps_taken(person, match_url):
    versions = ok(person.get(f"{match_url}/events"))["items"]
    return [event["to"] for version in versions for event in version["events"] if event["type"] == "figure_moved"]


def test_a_move_made_while_another_is_on_its_way_is_shown_and_then_played(visit):
    ada = visit("Ada", width=390, big_text=True, link_ms=0)
    _, match_url = as_king(ada)
    page, prompt = ada.page, ada.page.locator(".prompt")

    with ada.link_held():
        touch_at_once(page, "knight-1", "square 2,3")
        expect(page.locator("[data-sent]")).to_have_attribute("data-target", "square 2,3")
        touch_at_once(page, "square 2,3", "knight-2", "square 2,0")
        expect(prompt).to_contain_text("Sending: Move knight 1 to (2, 3)")
        expect(prompt).to_contain_text("Then: Move knight 2 to (2, 0)")

    expect(prompt).to_contain_text("Your turn")
    assert steps_taken(ada.person, match_url) == [[2, 3], [2, 0]]
    expect(page.locator(".notice, [data-sent]")).to_have_count(0)


def test_a_waiting_move_can_be_withdrawn_and_one_that_no_longer_fits_is_reported(visit):
    ada = visit("Ada", link_ms=0)
    _, match_url = as_king(ada)
    page = ada.page

    with ada.link_held():
        page.locator("[data-action=end_turn]").click()
        page.locator(MEANT).click()
        touch_at_once(page, "knight-2", "square 2,0")
        button(page, "Do not send").press("Enter")
        touch_at_once(page, "knight-1", "square 2,3")

    expect(page.get_by_role("alert")).to_have_text(
        "“Move knight 1 to (2, 3) for 1 AP” was not played, since the match had changed.×"
    )
    assert steps_taken(ada.person, match_url) == []


def test_a_lost_network_and_a_silent_server_show_at_once(visit):
    ada = visit("Ada", link_ms=0)
    ada.page.clock.install()
    as_king(ada)
    prompt = ada.page.locator(".prompt")

    with ada.link_held():  # so that the socket can neither fail nor prove the network
        ada.page.evaluate("dispatchEvent(new Event('offline'))")
        expect(prompt).to_contain_text("The connection is lost")
    expect(prompt).not_to_contain_text("The connection is lost")

    with ada.link_held():
        ada.touch("knight-1", "square 2,3")
        ada.page.clock.fast_forward(3000)
        expect(prompt).to_contain_text("The server does not answer")
    expect(prompt).not_to_contain_text("Sending")
    expect(ada.page.locator(".log")).to_contain_text("Knight 1 steps")


def claim(position, seat, pile):
    offered = position.actions(seat)
    return next((one for one in offered if type(one).__name__ == "Recruit" and one.pile == pile), None)


def test_after_a_touch_on_a_pile_that_a_rival_has_just_taken_the_next_touch_claims(visit):
    ada, chance = visit("Ada", width=390), FastChance(0)
    position = Position.start(ORC, ORC.setup(4, {"pace": "live"}), chance)
    while position.timer_ms() is None:  # everybody says that they are ready
        position.act(position.to_act[0], position.actions(position.to_act[0])[0], chance)
    while not claim(position, 1, 0):
        position.tick(chance)
    position.act(1, claim(position, 1, 0), chance)
    stage, page = Stage(ada, ORC), ada.page
    stage.open(as_shown(position, 0))

    touch_at_once(page, "pile 0")
    expect(page.locator("[data-pick=picked]")).to_have_attribute("data-target", "pile 0")
    touch_at_once(page, "pile 1", "pile 2")
    eventually(lambda: page.title() and stage.moves)
    position.act(0, claim(position, 0, 1), chance)
    position.tick(chance)
    stage.show(as_shown(position, 0), answering=stage.moves[0])

    eventually(lambda: page.title() and len(stage.moves) == 2)
    assert [move["action"]["pile"] for move in stage.moves] == [1, 2]
