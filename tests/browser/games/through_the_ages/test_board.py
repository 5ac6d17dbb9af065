"""The board of Through the Ages: every action can be made, and every word fits."""

import pytest
from playwright.sync_api import expect

from meadhall.games.through_the_ages import GAME
from tests.browser.games.through_the_ages.arranged import NAMES, shown
from tests.browser.games.through_the_ages.positions import crowded, questions
from tests.browser.wording import PHONE, PSEUDO, broken_layout, wording_faults
from tests.games.through_the_ages.table import Table
from tests.support.people import start_match

# Puts a board of its own in place of the page, with the page's styles and the real picker.
MOUNT = """async (match) => {
  const [{ Board }, { show }] = await Promise.all([import("/client/board/board.js"), import("/client/lib/screen.js")]);
  window.board = await Board.load(match, false);
  board.update(match, [], 0);
  const root = document.createElement("main");
  document.body.replaceChildren(root);
  show(root, () => board.view());
}"""

# Follows every path of touches on things in sight, and returns the labels of the actions that they come to.
EXPLORE = """async (match) => {
  const reached = new Set();
  let isPlayed = false;
  board.onAction = ({ label }) => (isPlayed = reached.add(label));
  board.update(match, [], 0);
  const lit = () => [...document.querySelectorAll("[data-pick=open]")].filter((one) => one.checkVisibility());
  const follow = async (path) => {
    isPlayed = false;
    board.putDown();
    await null;
    for (const name of path) {
      lit().find((one) => one.dataset.target === name).dispatchEvent(new MouseEvent("click"));
      await null;
    }
    if (isPlayed) return;
    for (const { label } of board.scene.ready) reached.add(label);
    for (const name of new Set(lit().map((one) => one.dataset.target))) await follow([...path, name]);
  };
  await follow([]);
  return [...reached, ...board.picker.others.map(({ label }) => label)];
}"""

# Shows the face of every card of both editions, as narrow as on a phone's row.
ALL_FACES = """async () => {
  const [{ h, render }, { face }] = await Promise.all(
    ["/client/lib/dom.js", "/client/games/through-the-ages/cards.js"].map((url) => import(url)),
  );
  const style = { "--card-width": `${document.querySelector(".tta-row .tta-card").offsetWidth}px` };
  const cards = Object.values(board.sight.catalogue.editions).flatMap(({ cards }) => Object.values(cards));
  const faces = cards.map((card) => face(card, { "data-card": card.id }));
  document.body.replaceChildren();
  render(document.body, h("div.tta", { style }, h("div.tta-fan", null, faces)));
}"""

# The words on cards that go on in the next line with no hyphen.
TORN_WORDS = """(names) => names.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index + 1);  // the first letter after a hyphen has a box on both lines
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  }).map(([word]) => word),
)"""


def arranged_board(visitor, table, language="en"):
    """Returns what a match that is to be shown there needs besides its position."""
    match = visitor.person.match(start_match([visitor.person, "bot:random"], GAME.id))
    visitor.page.goto("/")
    visitor.page.get_by_role("main").wait_for()
    visitor.page.evaluate(MOUNT, match | shown(table, language))
    return match


def test_touches_reach_every_action_of_every_question_in_any_language(visit):
    ada = visit("Ada", width=PHONE, locale=PSEUDO)
    match, met = arranged_board(ada, Table(), PSEUDO), set()

    for table in questions():
        position = shown(table, PSEUDO)
        # Resigning is not lit until the player asks for it.
        offered = [action["label"] for action in position["actions"] if action["type"] != "resign"]
        assert sorted(ada.page.evaluate(EXPLORE, match | position)) == sorted(offered), table.step
        assert wording_faults(ada.page, NAMES) == [], table.step
        met |= {type(action) for action in table.offered()}

    assert {kind for kind in GAME.vocabulary.actions if "through_the_ages" in kind.__module__} == met


def test_every_kind_of_page_and_every_card_is_translated_and_fits(visit):
    ada = visit("Ada", width=PHONE, locale=PSEUDO)
    arranged_board(ada, crowded(), PSEUDO)
    names = ("hand monarchy", "play great_wall 0", "play agriculture 0")
    panels = (".tta-deck", ".tta-piles", ".tta-meter", ".tta-yellow .tta-track", ".tta-blue .tta-track")

    for opener in (*(f'[data-target="{name}"]' for name in names), *panels):
        ada.page.locator(opener).first.dispatch_event("click")
        assert wording_faults(ada.page, NAMES) == [], opener
        ada.page.locator(".tta-close").dispatch_event("click")

    ada.page.evaluate(ALL_FACES)
    assert wording_faults(ada.page) == []


@pytest.mark.parametrize("language", ["fr", "de"])
def test_every_card_fits_its_face_and_keeps_its_icons(visit, language):
    page = (ada := visit("Ada", width=PHONE, locale=language)).page
    arranged_board(ada, crowded(), language)
    page.locator('[data-target="hand monarchy"]').dispatch_event("click")
    deeds = page.locator(".tta-deed > :first-child").all_inner_texts()
    assert ["(" in deed for deed in deeds] == [False, False], "figures stand in for both prices"

    page.evaluate(ALL_FACES)
    assert broken_layout(page) == []
    assert page.locator(".tta-name").evaluate_all(TORN_WORDS) == [], "see words/hyphens.js"
    assert "II" not in page.locator("[data-card=raid_2] .tta-name").first.inner_text()
    icons = page.locator("[data-card=moses]").first.locator(".tta-gist svg")
    assert icons.evaluate_all("(icons) => icons.map((icon) => icon.classList[1])") == ["tta-is-food", "tta-is-worker"]


def test_the_forecast_warns_of_an_uprising_and_ratings_name_their_sources(visit):
    ada = visit("Ada")
    arranged_board(ada, Table().own(0, "colossus").set(0, yellow=12, unused=1))

    expect(ada.page.get_by_label("Forecast")).to_contain_text("Uprising: no production!2 workers are discontent")
    ada.page.get_by_role("button", name="Strength: 3").click()
    expect(ada.page.get_by_role("dialog").get_by_role("row")).to_have_count(3)
    expect(ada.page.get_by_role("row").filter(has_text="Colossus")).to_contain_text("+2")


def test_a_card_is_read_and_then_taken_by_keyboard(visit):
    ada = visit("Ada")
    match_url = start_match([ada.person, "bot:easy"], GAME.id, seed="keys")
    before = ada.person.next_turn(match_url)
    take = next(action for action in before["actions"] if action["type"] == "take_card")
    card = ada.person.get(f"/v1/games/{GAME.id}/components").json()["catalogue"]["editions"]["2"]["cards"][take["card"]]
    page = ada.open_match(match_url)

    page.locator(".board").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text(card["text"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(f'[data-target="row {take["space"]}"]')).to_be_focused()
    assert ada.person.match(match_url)["version"] == before["version"]

    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name=take["label"])).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".tta-desk, .tta-civ").get_by_label(card["name"], exact=True)).to_be_visible()


def test_resigning_in_politics_takes_three_touches(visit):
    ada = visit("Ada")
    match_url = start_match([ada.person, "bot:easy"], GAME.id, seed="keys")
    ada.person.act(ada.person.next_turn(match_url), "end_turn")
    page = ada.open_match(match_url)

    page.get_by_role("button", name="Resign as your political action").click()
    ada.touch("resign")
    page.locator(".action-bar [data-action=resign]").click()

    expect(page.locator(".tta-breakdown tfoot")).to_contain_text("Culture")
    assert ada.person.match(match_url)["result"]["ranks"] == [2, 1]
