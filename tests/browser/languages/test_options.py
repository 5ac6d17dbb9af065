"""A game's options are shown in its own words, and sent as its identifiers."""

from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.people import KA, ok


def test_a_value_is_chosen_in_the_language_of_the_page(visit):
    ada = visit("Ada", locale="fr")
    page = ada.page
    labels = ok(ada.person.get("/v1/games/walhalla", lang="fr"))["labels"]
    name, words = labels["options"]["strips"], labels["choices"]["strips"]["random"]
    assert words.lower() != "random"
    page.goto("/#/games/walhalla?with=friends")
    page.get_by_label("Partie privée").check()

    page.get_by_label(name).select_option(label=words)
    with page.expect_request("**/v1/tables") as opening:
        button(page, "Ouvrir la table").click()

    assert opening.value.post_data_json["options"] == {"strips": "random"}
    expect(page.locator(".terms")).to_contain_text(f"{name} : {words}")


def test_a_game_without_labels_shows_its_identifiers(visit):
    ada = visit("Ada", locale="de")
    page, game = ada.page, ok(ada.person.get(f"/v1/games/{KA}"))
    game["labels"] = {kind: {} for kind in game["labels"]}
    game["options"] = {"map": {"type": "string", "default": "town"}}
    page.route("**/v1/games", lambda route: route.fulfill(json={"items": [game], "next": None}))
    page.goto(f"/#/games/{KA}?with=friends")
    page.get_by_label("Privat").check()
    expect(page.get_by_label("Map")).to_have_value("town")

    button(page, "Tisch eröffnen").click()

    expect(page.locator(".terms")).to_contain_text("Map: Town")
