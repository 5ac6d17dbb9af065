"""What is special to the board of King & Assassins."""

from playwright.sync_api import expect

from tests.browser.visitor import as_king
from tests.support.people import start_match


def test_the_assassins_see_their_points_above_the_bar_when_their_turn_arrives(visit, person):
    ada, bo = person("Ada"), visit("Bo", width=390)
    match_url = start_match([ada, bo.person], seed="points")
    card = bo.person.act(bo.person.match(match_url))["view"]["card"]
    page = bo.open_match(match_url)

    ada.act(ada.match(match_url), "end_turn")
    points = page.locator(".ka-spending[data-points=citizens]")
    expect(points).to_contain_text(f"{card['citizens']} AP")
    expect(page.locator("[data-action=end_turn]")).to_be_visible()
    expect(points).to_be_in_viewport(ratio=1)
    bo.touch("citizen-12")
    expect(page.locator(".action-bar")).to_contain_text(f"You have {card['citizens']} AP.")


def test_the_hemmed_in_king_says_why_and_unspent_points_are_asked_about(visit):
    ada = visit("Ada", width=390)
    _, match_url = as_king(ada)
    page, before = ada.page, ada.person.match(match_url)

    page.locator("[data-target=king]").click()
    expect(page.locator(".action-bar")).to_contain_text("Somebody is in the way")
    page.locator("[data-action=end_turn]").click()
    points = before["view"]["card"]["knights"]
    expect(page.get_by_role("dialog")).to_contain_text(f"The knights still have {points} action points.")
    assert ada.person.match(match_url)["version"] == before["version"]


def test_the_ending_names_both_players_and_the_assassins_can_be_read(visit, person):
    ada, bo = visit("Ada", width=390), person("Bo")
    match_url = start_match([ada.person, bo])
    bo.act(bo.match(match_url), citizens=["citizen-1", "citizen-2", "citizen-3"])
    for mover in [ada.person, bo] * 15:
        mover.act(mover.match(match_url), "end_turn")
    page = ada.open_match(match_url)

    result = page.locator(".result")
    expect(result).to_contain_text("Bo held the king up until the cards ran out, so Ada came too late.")
    result.get_by_role("button", name="Citizen 2 stayed hidden.").click()
    expect(page.locator("dialog.reader")).to_contain_text("A step costs 1 AP, a climb onto a roof 2")
