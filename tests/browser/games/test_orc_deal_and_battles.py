"""The race and the scoring of De l'Orc pour les braves, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import READY, SLOW_LINK_MS, button
from tests.browser.wording import broken_layout
from tests.support.people import Person, offered, ok, playable, start_match

GAME = "orc-pour-les-braves"
NAMES = ("Bo", "Cy", "Di", "Eve", "Fay", "Gus")
# A last chance that no test can be too slow for, and a match that ends in its first round.
COMPONENTS = "last_chance_ms = 60000\nplayers.4.score_to_beat = 2\n"
COVERED = """things => things.filter((thing) => {
  const {x, y, width, height} = thing.getBoundingClientRect();
  return [y + 6, y + height - 6].some((at) => !thing.contains(document.elementFromPoint(x + width / 2, at)));
}).length"""
PLACES = """piles => piles
  .map((pile) => pile.getBoundingClientRect())
  .map(({x, y, width, height}) => [x, y + scrollY, width, height].map(Math.round))"""


@pytest.fixture(scope="module")
def server(new_stack, tmp_path_factory):
    folder = tmp_path_factory.mktemp("components")
    (folder / f"{GAME}.toml").write_text(COMPONENTS)
    return new_stack(components_dir=folder).url


def expect_all_in_view(page, selector):
    page.wait_for_function(f"() => ({COVERED})([...document.querySelectorAll({selector!r})]) === 0")


def in_the_last_chance(visit, server, **looks):
    """Ada's phone at the end of a live deal for seven, and a rival who has recruitment cards."""
    ada, others = visit("Ada", server, width=390, pace=None, **looks), [Person(server, name) for name in NAMES]
    match_url = start_match([ada.person, *others], GAME, options={"pace": "live", "deal_ms": 20}, seed="deal-0")
    wizard = ada.person.match(match_url)["view"]["wizard"]
    page = ada.open_match(match_url)
    for other in others:
        other.act(other.match(match_url), "ready")
    empty_ring = page.locator(".orc-pile").evaluate_all(PLACES)
    button(page, "Ready for the deal").click()

    expect(page.locator(".orc-last-chance [role=timer]")).to_be_visible()
    expect(page.locator(".orc-pile[data-pick=open]")).to_have_count(14)
    expect_all_in_view(page, ".orc-pile, .orc-middle")
    assert page.locator(".orc-pile").evaluate_all(PLACES) == empty_ring
    return ada, next(other for seat, other in enumerate(others, 1) if seat != wizard), match_url


def test_a_touch_on_a_taken_pile_does_not_spoil_the_next_and_two_touches_cancel(visit, server):
    ada, rival, match_url = in_the_last_chance(visit, server)

    rival.act(rival.match(match_url), "recruit", pile=6)
    expect(ada.page.locator(".orc-owned")).to_have_count(1)
    ada.touch("pile 6")
    expect(ada.page.locator(READY)).to_have_text("Recruit pile 6 (already taken)")
    ada.touch("pile 7")

    expect(ada.page.locator("[data-target='pile 7']")).to_contain_text("Ada")
    assert ada.person.match(match_url)["view"]["camps"][0]["recruitments"] == 1

    # The last card of the deal lies on pile 9.
    ada.touch("desertion", "top 80")
    expect(ada.page.locator("[data-target='pile 9'] .orc-cross")).to_be_visible()


def test_a_second_claim_counts_while_a_lost_one_is_still_on_its_way(visit, server):
    ada, rival, match_url = in_the_last_chance(visit, server, link_ms=SLOW_LINK_MS, big_text=True)

    with ada.link_held():
        rival.act(rival.match(match_url), "recruit", pile=6)
        ada.page.locator("[data-target='pile 6']").click()
        ada.page.locator("[data-target='pile 7']").click()

    expect(ada.page.locator("[data-target='pile 7']")).to_contain_text("Ada")
    expect(ada.page.locator("[data-target='pile 6']").get_by_title("Ada came too late")).to_be_visible()


def without_goblins(match):
    """Two piles by seat, and all mercenaries but goblins at once."""
    actions = playable(match)
    if actions[0]["type"] == "plan_recruitments":
        return offered(match, piles=[2 * match["seat"], 2 * match["seat"] + 1])
    if actions[0]["type"] == "hire":
        return max(actions, key=lambda hire: ("goblin" not in hire["mercenaries"], len(hire["mercenaries"])))
    return actions[-1 if actions[0]["type"] == "plan_desertions" else 0]


def play(people, match_url, until=lambda match: False):
    match = people[0].match(match_url)
    while match["status"] == "running":
        if match["seat"] != match["to_act"][0]:
            match = people[match["to_act"][0]].match(match_url)
        if until(match):
            return
        match = ok(people[match["seat"]].answer(match, without_goblins(match)))


def test_every_battle_waits_to_be_read_and_every_point_adds_up(visit, server):
    ada = visit("Ada", server, width=390)
    people = [ada.person, *(Person(server, name) for name in NAMES[:3])]
    match_url = start_match(people, GAME, options={"pace": "turns"}, seed="deal-2")
    play(people, match_url, until=lambda match: match["steps"][0]["type"] == "hiring")
    page = ada.open_match(match_url)

    expect(page.locator(".orc-prospect")).to_have_text("Your strength: (2 + 4) × 2 = 12")
    expect_all_in_view(page, ".orc-card[data-pick=open], .orc-prospect")
    page.locator("[data-target^='army 0 dwarf']").first.click()
    expect(page.locator(".action-bar")).to_contain_text("the dwarf troops wait for their own battle")
    ada.touch("army 0 war_machine")
    expect(page.locator(".orc-prospect")).to_contain_text("+ 0 = 12A war machine counts 0 without a goblin.")
    ada.touch("army 0 troll")
    expect(page.locator(".orc-prospect")).to_contain_text("Your strength: (2 + 4) × 2 + 4 + 0 = 16")

    play(people, match_url)
    expect(page.locator(".result")).to_contain_text("Ada and Bo passed 2 points in the same battle")
    expect(page.locator(".result .orc-sum")).to_have_text(["1 + 2 = 3", "1 + 2 = 3", "2", "1"])

    page.locator(".news .waiting").click()
    report = page.locator("dialog.report")
    expect(report.locator(".orc-sum").first).to_have_text("(2 + 4) × 2 + 4 + 7 + 0 + 0 = 23")
    expect(report.locator(".orc-won [data-card=war_machine] > b")).to_have_text(["0", "0"])
    expect(report).to_contain_text("The wizard scores too, since the champion, Ada, won.")
    for people_name in ("dwarf", "skeleton", "barbarian"):
        report.locator(".primary").press("Enter")
        expect(report.locator("h2")).to_have_text(f"Round 1: the {people_name} battle")
    expect(report).to_contain_text("0 × 2 × 2 = 0A chief alone has no troops to multiply.")
    assert broken_layout(page) == []
    button(report, "Got it").click()

    page.locator(".orc-victory").first.press("Enter")
    page.locator("dialog [data-card=giant]").first.press("Enter")
    expect(page.locator("dialog.reader").last).to_contain_text("An army with 2 or more giants loses them all")
