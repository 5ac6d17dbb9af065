"""What is special to the board of Walhalla."""

import pytest
from playwright.sync_api import expect

from tests.browser.wording import broken_layout
from tests.support.people import start_match


@pytest.mark.parametrize(("width", "axis", "extent"), [(1280, "x", "width"), (390, "y", "height")])
def test_a_ship_docks_stern_first_beside_the_spaces_that_it_faces(visit, person, width, axis, extent):
    ada, bo, cy = visit("Ada", width=width), person("Bo"), person("Cy")
    match_url = start_match([ada.person, bo, cy], "walhalla", options={"strips": [5, 8, 5]}, seed="ship-13")
    # This seed gives Ada the first turn and a ship of her own colour.
    page = ada.open_match(match_url)

    ada.touch("place bow", "place middle", "place stern", "fjord AB")
    preview = page.locator("[data-target='stern first'] .wa-space small")
    expect(preview).to_have_text(["A1", "B1", "A2", "B2", "A3", "B3"])
    ada.touch("stern first")

    # The stern is nearest the board, so its Viking lands first, on either side of the first row.
    expect(page.locator(".wa-space[data-pick=open] small")).to_have_text(["A1", "B1"])
    stern = page.locator(".wa-docked [title^='The stern']").bounding_box()
    space = page.locator("[data-target='space B1']").bounding_box()
    assert space[axis] < stern[axis] + stern[extent] / 2 < space[axis] + space[extent]

    ada.touch("space B1")
    expect(page.locator("[data-target='space B1'] .wa-viking.seat-0")).to_be_visible()
    assert ada.overflow() == 0


def test_a_ship_and_its_berths_are_named_in_french(visit, person):
    ada = visit("Ada", width=390, locale="fr")
    page = ada.open_match(
        start_match([ada.person, person("Bo"), person("Cy")], "walhalla", options={"strips": [5, 8, 5]}, seed="ship-13")
    )

    ada.touch("place bow", "place middle", "place stern")
    expect(page.get_by_label("Le mouillage libre à l'extérieur de la bande A")).to_be_visible()
    expect(page.locator(".wa-slip")).to_contain_text("Ada prend la mer")
    ada.touch("fjord AB")
    expect(page.locator(".wa-docking > b")).to_have_text(["Proue en avant", "Poupe en avant"])
    assert broken_layout(page) == []


def sail_to_the_scoring(people, match_url, landers):
    """The first `landers` ships of the invasion carry one Viking each to strip A. The others sail empty."""
    match = people[0].match(match_url)
    invasion = match["view"]["invasion"]
    while match["view"]["invasion"] == invasion:
        mover = people[match["to_act"][0]]
        match = match if match["seat"] == match["to_act"][0] else mover.match(match_url)
        step = match["steps"][0]["type"]
        if step == "boarding" and len(match["view"]["docked"]) < landers:
            match = mover.act(match, places=match["actions"][1]["places"])
        else:
            match = mover.act(match, "decline" if step == "inviting" else None)
    return match


def test_a_scoring_adds_up_and_explains_its_tie_its_empty_strips_and_a_short_asgard(visit, person):
    ada = visit("Ada", width=390)
    people = [ada.person, person("Bo"), person("Cy")]
    # This seed has Cy and then Ada begin. Strip A pays 8 and 5, and its first six spaces hold no village.
    match_url = start_match(people, "walhalla", seed="tie-0")
    clans = sail_to_the_scoring(people, match_url, landers=2)["view"]["clans"]
    page = ada.open_match(match_url)

    page.locator(".news .waiting").click()
    report = page.locator("dialog.report")
    strip_a, strip_b, _ = (report.locator(".wa-majority").nth(index) for index in range(3))
    expect(strip_a).to_contain_text("Ada and Cy tie for first and share both prizes: (8 + 5) ÷ 2, rounded down, is 6")
    expect(strip_a).to_contain_text("No Viking here, and so no points: Bo.")
    expect(strip_b).to_contain_text("Nobody has a Viking here, so no prize is paid.")
    # Of Bo's 14 Vikings, 9 are still in the supply and 1 is in Valhalla.
    expect(report).to_contain_text("Bo has 1 in Valhalla, which earns 5, but Asgard has only 4 left to send.")
    expect(report.locator(".wa-sums .total td")).to_have_text([str(clan["score"]) for clan in clans])
    assert broken_layout(page) == []

    strip_a.get_by_role("button", name="Village").press("Enter")
    expect(page.locator("dialog.reader")).to_contain_text("A Viking here counts as 2 presence on the strip.")


def test_a_marked_place_says_why_it_is_closed_and_a_card_is_read_without_a_move(visit, person):
    ada, bo, cy = visit("Ada", width=390), person("Bo"), person("Cy")
    # This seed gives Ada the first turn and a ship with a green stern.
    match_url = start_match([ada.person, bo, cy], "walhalla", seed="tie-1")
    version = cy.act(cy.match(match_url), "decline")["version"]
    page = ada.open_match(match_url)

    page.locator("[data-target='place stern']").click()
    expect(page.locator(".action-bar")).to_contain_text("The place in the stern is marked green")
    page.locator(".wa-about").click()
    expect(page.locator("dialog.reader")).to_be_visible()
    assert ada.person.match(match_url)["version"] == version
