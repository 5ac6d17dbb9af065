"""A form refuses in its own words and in the page's language, never in the API's identifiers."""

from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.people import ok


def test_a_refused_option_is_named_as_the_form_names_it(visit):
    ada = visit("Ada", locale="fr")
    page, game = ada.page, ok(ada.person.get("/v1/games/walhalla", lang="fr"))
    game["options"]["strips"] = {"anyOf": game["options"]["strips"]["anyOf"], "default": [6, 6, 6]}  # so it is typed
    game["labels"] |= {"options": {"strips": "Bandes"}, "choices": {"strips": {"random": "Au hasard"}}}
    page.route("**/v1/games", lambda route: route.fulfill(json={"items": [game], "next": None}))
    page.goto("/#/games/walhalla?with=friends")
    page.get_by_label("Partie privée").check()

    page.get_by_label("Bandes").fill("1, 2")
    button(page, "Ouvrir la table").click()
    expect(page.locator(".notice.error span")).to_have_text(
        "Vérifiez le champ «\xa0Bandes\xa0». Vous pouvez saisir 3 nombres de 5 à 8 ou «\xa0Au hasard\xa0»."
    )

    page.get_by_label("Bandes").fill("AU HASARD")
    button(page, "Ouvrir la table").click()
    expect(page.locator(".terms")).to_contain_text("Bandes : Au hasard")


def test_the_account_page_names_no_field_of_the_api(visit):
    ada = visit("Ada")
    ok(ada.person.request("PUT", "/v1/me/password", json={"username": ada.person.id, "password": "a long winter"}))
    page = ada.page
    page.goto("/?lang=de#/account")  # in an English browser
    name = page.locator("[name=name]")

    name.fill("   ")
    name.press("Enter")
    expect(name).to_have_js_property("validationMessage", "Gib mehr als nur Leerzeichen ein.")
    name.fill("Adele")
    name.press("Enter")
    expect(page.locator(".beam")).to_contain_text("Adele")

    page.locator("[name=current_password]").fill("a short winter")
    page.locator("[autocomplete=new-password]").fill("a long summer")
    page.keyboard.press("Enter")
    expect(page.locator(".notice.error")).to_contain_text("Das aktuelle Passwort ist falsch.")
