"""Which language a browser gets, and how a visitor changes it."""

import re

import pytest
from playwright.sync_api import expect

from meadhall.bots import LEVELS
from meadhall.translations.languages import languages, translator
from meadhall_rules.presenter.match import names_of
from tests.browser.visitor import MEANT, as_king, button
from tests.support.people import KA, ok
from tests.support.waiting import eventually

BYTES_LOADED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
FORMATS = """async () => {
  const { clockTerms, day, ordinal, percent } = await import("/client/lib/words.js");
  return [day("2026-03-05T12:00"), percent(0.25), [1, 2, 22].map(ordinal).join(), clockTerms({per_decision_s: 259200})];
}"""
SEAT_NAMES = """async (tables) => {
  const { seatNames } = await import("/client/lib/names.js");
  return tables.map((seats) => seatNames({seats}));
}"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('forbidden'); }})"
# It uses all that the kit of the first release had for words.
RELEASED_DRAWING = """import { counted, h, listed, ordinal, titled } from "/client/kit.js";
export const endings = { resignation: "Somebody gave up." };
export const touches = (action) => (action.type === "end_turn" ? ["pile"] : null);
export const draw = ({ names, target }) =>
  h("p", target("pile", "A pile"), [counted(1200, "card"), listed(names), ordinal(2), titled("old_town")].join("; "));
"""


def switch(page, name):
    page.locator(".beam [aria-haspopup]").click()
    with page.expect_event("load"):
        button(page, name).click()


@pytest.mark.parametrize(
    ("locale", "welcome", "play", "bot", "begins", "formats"),
    [
        (
            "fr-CA",
            "Entrez vous réchauffer",
            "Contre un bot",
            "Bot (facile)",
            "La partie commence.",
            ["5 mars", "25 %", "1er,2e,22e", "3 jours par décision"],
        ),
        (
            "de-AT",
            "Komm herein ins Warme",
            "Gegen Bot",
            "Bot (leicht)",
            "Die Partie beginnt.",
            ["5. März", "25 %", "1.,2.,22.", "3 Tage pro Entscheidung"],
        ),
        (
            "tlh",
            "Come in from the cold",
            "Play a bot",
            "Easy bot",
            "The match begins.",
            ["5 Mar", "25%", "1st,2nd,22nd", "3 days a decision"],
        ),
    ],
    ids=["French", "German", "any other"],
)
def test_a_browser_gets_its_language_alone_from_a_light_first_page_on(
    visit, locale, welcome, play, bot, begins, formats
):
    newcomer = visit(width=390, locale=locale)
    page, catalogues = newcomer.page, []
    page.on(
        "response", lambda reply: "texts.json" in reply.url and catalogues.append(reply.headers["content-language"])
    )
    page.goto("/")
    expect(page.locator("h1")).to_have_text(welcome)
    page.wait_for_function("() => document.images.length > 1 && [...document.images].every((one) => one.complete)")
    assert 20 * 1024 < page.evaluate(BYTES_LOADED) < 150 * 1024
    assert newcomer.overflow() == 0
    assert [" ".join(text.split()) for text in page.evaluate(FORMATS)] == formats

    page.locator("[name=name]").fill("Ada")
    button(page.locator(f"[data-game={KA}]"), play).click()

    expect(page.locator(".player strong")).to_have_text(["Ada", bot])
    expect(page.locator(".log")).to_contain_text(begins)
    assert set(catalogues) == {page.locator("html").get_attribute("lang")}


@pytest.mark.parametrize("language", languages())
def test_bots_have_the_names_that_the_log_gives_them(visit, language):
    page = visit(locale=language).page
    page.goto("/")
    tables = [[{"name": "Ada"}, *({"bot": level} for level in levels)] for levels in (LEVELS, *zip(LEVELS))]

    names = page.evaluate(SEAT_NAMES, tables)

    assert names == [names_of(seats, translator(language)) for seats in tables]


def test_the_switch_works_by_keyboard_wins_over_the_browser_and_is_remembered(visit):
    ada = visit("Ada", width=390, locale="fr")
    page = ada.page
    as_king(ada)
    eventually(lambda: ok(ada.person.get("/v1/me"))["language"] == "fr")

    button(page, "Langue").press("Enter")
    expect(page.locator(":focus")).to_have_text("Français")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")

    expect(page.locator(".log")).to_contain_text("Die Partie beginnt.")
    eventually(lambda: ok(ada.person.get("/v1/me"))["language"] == "de")
    ada.new_tab().goto("/")
    expect(ada.page.locator("h1")).to_have_text("Willkommen, Ada")


def test_the_switch_wins_over_a_link_and_keeps_what_was_entered(visit):
    page = visit().page
    page.goto("/?lang=de#/games/walhalla")
    page.get_by_label("Freunde").check()
    page.get_by_label("Personen").select_option("4")
    page.get_by_label("Gegner 3").select_option("bot:hard")
    page.get_by_label("Uhr").select_option("own")
    page.get_by_label("Minuten pro Person").fill("47")
    page.get_by_label("Privat").check()

    switch(page, "English")

    expect(page.get_by_label("Private")).to_be_checked()
    expect(page.get_by_label("Rival 3")).to_have_value("bot:hard")
    expect(page.get_by_label("Minutes each")).to_have_value("47")
    expect(button(page, "Open the table")).to_be_visible()


def test_without_storage_the_switch_keeps_the_guest(visit):
    page = visit().page
    page.add_init_script(NO_STORAGE)
    page.goto("/")
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Welcome, Ada")

    switch(page, "Français")

    expect(page.locator("h1")).to_have_text("Bienvenue, Ada")
    assert page.evaluate("history.state") is None


def test_an_invitation_does_not_pass_on_the_language_of_its_page(visit):
    ada = visit("Ada")
    table = ok(ada.person.post("/v1/tables", {"game": KA, "seats": ["me", "open"], "private": True}), 201)
    ada.page.goto(f"/?lang=de#/tables/{table['id']}")
    expect(ada.page.get_by_label("Einladungslink")).to_have_value(re.compile(r":\d+/#/tables/"))


@pytest.mark.parametrize(("failures", "welcome"), [(2, "Bienvenue, Ada"), (3, "Welcome, Ada")])
def test_texts_that_do_not_come_are_asked_for_again_and_then_done_without(visit, failures, welcome):
    ada = visit("Ada", locale="fr")
    ok(ada.person.request("PATCH", "/v1/me", json={"language": "fr"}))
    changes = []
    ada.page.on("request", lambda request: request.method == "PATCH" and changes.append(request.post_data))
    ada.page.route("**/texts.json", lambda route: route.abort(), times=failures)

    ada.page.goto("/")

    expect(ada.page.locator("h1")).to_have_text(welcome)
    assert changes == []
    assert ["texts.json" in ada.errors.pop() for _ in range(failures)] == [True] * failures


def test_a_drawing_of_the_first_release_stays_english_on_a_french_page(visit):
    ada = visit("Ada", locale="fr")
    page = ada.page
    page.route(f"**/{KA}/board.js", lambda route: route.fulfill(body=RELEASED_DRAWING, content_type="text/javascript"))
    rival, match_url = as_king(ada)
    expect(page.locator(".board")).to_have_text("1,200 cards; Ada and Bo; 2nd; Old town")

    ada.touch("pile")
    page.locator(MEANT).click()
    eventually(lambda: rival.match(match_url)["actions"])
    ok(rival.post(f"{match_url}/resign"))

    expect(page.locator(".verdict")).to_contain_text("Vous gagnez")
    expect(page.locator(".verdict")).to_contain_text("Somebody gave up.")
