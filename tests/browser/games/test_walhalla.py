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
