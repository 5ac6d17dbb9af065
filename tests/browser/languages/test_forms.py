"""A form refuses in its own words and in the page's language, never in the API's identifiers."""

from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.people import KA, ok


def test_a_refused_option_is_named_as_the_form_names_it(visit):
    page = visit("Ada", locale="fr").page
    for game, label, typed, allowed, identifiers in (
        ("walhalla", "Bandes de terre", "1, 2", "3 nombres de 5 à 8 ou «\xa0Au hasard\xa0»", ("strips", "random")),
        (KA, "Plateau", "Village", "«\xa0Ville\xa0»", ("map", "town")),
    ):
        page.goto(f"/#/games/{game}")
        page.get_by_label(label).fill(typed)
        button(page, "Lancer la partie").click()

        notice = page.locator(".notice.error", has_text=f"Vérifiez le champ «\xa0{label}\xa0».")
        expect(notice).to_contain_text(f"Vous pouvez saisir {allowed}.")
        assert [word for word in identifiers if word in notice.inner_text()] == []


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
    page.locator("[name=password]").fill("a long summer")
    page.keyboard.press("Enter")
    expect(page.locator(".notice.error")).to_contain_text("Das aktuelle Passwort ist falsch.")
