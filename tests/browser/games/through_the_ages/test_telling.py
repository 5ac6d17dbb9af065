"""Through the Ages on a phone: what is asked, why, and what happened."""

from playwright.sync_api import expect

from meadhall.games.through_the_ages.events.economy import PointsChanged
from meadhall.games.through_the_ages.model.state import War
from meadhall.games.through_the_ages.rules import actions, responses
from tests.browser.games.through_the_ages.arranged import Arranged
from tests.browser.games.through_the_ages.positions import empires, questions
from tests.browser.wording import PHONE, PSEUDO, wording_faults
from tests.games.through_the_ages.table import Table
from tests.support.waiting import PATIENCE_S

# Whether all that is lit, and all that must be seen with it, lies between the top of the screen and the bar.
ALL_IN_VIEW = """(version) => {
  const floor = document.querySelector(".action-bar").getBoundingClientRect().top;
  const wanted = [...document.querySelectorAll(".board :is([data-pick=open], [data-in-view])")];
  const boxes = wanted.map((one) => one.getBoundingClientRect());
  const isShown = document.querySelector(".board").dataset.version === version;
  return isShown && boxes.every((box) => box.top >= 0 && box.bottom <= floor);
}"""


def rows_of(within):
    within.locator("tr").first.wait_for()
    return [" ".join(row.split()) for row in within.locator("tbody tr, tfoot tr").all_inner_texts()]


def with_culture(table, seat, points):
    table.events.append(event := PointsChanged(seat, "ratings", points))
    event.apply(table.state)
    return table


def test_every_question_but_the_action_phase_fits_one_screen(visit):
    match = Arranged(visit("Ada", width=PHONE), empires())
    others = (table for table in questions() if not table.offered(actions.EndTurn))

    for version, table in enumerate(others, start=2):
        match.seat = table.asked
        match.go_on(table)
        match.page.wait_for_function(ALL_IN_VIEW, arg=str(version), timeout=PATIENCE_S * 1000)


def test_reading_one_card_after_another_plays_nothing(visit):
    ada = visit("Ada", width=PHONE)
    match = Arranged(ada, Table().own(0, "iron").hand(0, "alchemy").set(0, resources=4, science=3))
    slip = match.page.locator(".tta-reader")

    for name in ("play bronze 0", "play iron 0"):
        match.page.locator(f'.tta-works [data-target="{name}"]').dispatch_event("click")
    expect(slip).to_contain_text("Build Iron: this costs 5 resources, but you have 4.")
    assert match.played == []

    ada.touch("do upgrade bronze")
    expect(match.page.get_by_label("Iron, 1 worker")).to_be_visible()
    assert match.played == [actions.Upgrade("bronze", "iron")]

    match.page.locator('[data-target="hand alchemy"]').click()
    expect(slip).to_contain_text("Develop Alchemy: this costs 4 science, but you have 3.")


def test_a_defender_is_told_the_stake_and_then_the_sum(visit):
    table = Table().own(0, warriors=4).set(1, science=12).hand(0, "spy").hand(1, "military_bonus_1", "rats")
    ada = visit("Ada", width=PHONE)
    page = Arranged(ada, table.politics().do(responses.Attack("spy", 1))).page
    stake = page.locator(".tta-stake")

    expect(stake).to_contain_text("Bo needs 3 more to hold it off.")
    expect(stake.get_by_label("12 science")).to_be_visible()
    ada.touch("hand military_bonus_1", "do play_bonus")
    expect(stake).to_contain_text("Bo needs 1 more")
    ada.touch("hand rats", "do discard_for_bonus")

    page.locator(".news .waiting").click()
    expect(page.locator("dialog.report")).to_contain_text("Bo holds off Ada")
    assert rows_of(page.locator("dialog.report")) == ["Strength 4 1", "Cards played in defence +3", "In all 4 4"]


def test_a_lost_war_and_a_new_age_lead_the_news(visit):
    table = with_culture(Table().own(0, warriors=4).own(1, "homer").act(1), 1, 20)
    table.state.wars, table.state.civil_deck = (War("war_over_culture_3", 0, 1),), ()
    match = Arranged(visit("Bo", width=PHONE), table.set(1, civil_left=0, military_left=0))
    page = match.page

    page.locator(".action-bar [data-action=end_turn]").click()
    page.locator(".news .waiting").click()
    assert rows_of(page.locator("dialog.report"))[-3:] == [
        "Culture before 0 20",
        "War over Culture III +8 −8",
        "Culture 8 12",
    ]
    page.get_by_role("button", name="Got it").click()

    page.locator(".news .headline").click()
    weighty = page.locator("dialog.summary .line.major")
    expect(weighty).to_contain_text(["Age II begins.", "Bo loses Homer", "Ada prevails", "Bo loses 8 culture"])
    weighty.get_by_role("button", name="Homer").click()
    expect(page.locator("dialog.reader")).to_contain_text("Leader, age A")


def last_turn():
    table = with_culture(Table(3, age=3).own(0, "monarchy").own(1, philosophy=2), 2, 12)
    table.state.current_events, table.state.is_last_round = ("impact_of_science", "impact_of_government"), True
    return table.act(2)


def test_the_final_scoring_shows_what_each_event_counted(visit):
    match = Arranged(visit("Ada", width=PHONE), table := last_turn(), seat=0)
    match.go_on(table.end_turn())
    result = match.page.locator(".result")

    expect(result).to_contain_text("Bo ends with 24 culture, 2 more than Cleo.")
    assert rows_of(result.locator(".tta-breakdown").first) == [
        "Culture rate 0 0 +12",
        "Impact of Government +13 +10 +10",
        "Civil actions, +2 each 5 4 4",
        "Military actions, +1 each 3 2 2",
        "Impact of Science +7 +14 0",
        "By place in science rate 1 2 1",
        "Culture 20 24 22",
    ]
    expect(result).to_contain_text("The places score 14, 7")
    result.get_by_role("button", name="Impact of Science").click()
    expect(match.page.locator("dialog.reader")).to_contain_text("science rate")


def test_every_kind_of_report_is_translated_and_fits(visit):
    table = last_turn().own(2, warriors=3).event("cultural_influence", active=2)
    table.hand(2, "spy").politics(2).do(responses.Attack("spy", 0))
    match = Arranged(visit("Ada", width=PHONE, locale=PSEUDO), table.end_turn(), seat=0, language=PSEUDO)
    openers = match.page.locator(".log .explain")

    expect(openers).to_have_count(4)
    for opener in openers.all():
        opener.dispatch_event("click")
        match.page.locator("dialog.report .tta-report").wait_for()
        assert wording_faults(match.page, ["Ada", "Bo", "Cleo"]) == []
        match.page.keyboard.press("Escape")
        expect(match.page.locator("dialog.report")).to_have_count(0)


def test_a_question_that_arrives_closes_what_was_being_read(visit):
    table = Table().hand(0, "rats").act(1)
    match = Arranged(visit("Ada", width=PHONE), table, seat=0)
    card, slip = match.page.locator('[data-target="hand rats"]'), match.page.locator(".tta-reader")
    card.click()
    expect(slip).to_be_visible()

    match.go_on(table.end_turn())
    expect(slip).to_have_count(0)
    card.click()
    expect(slip).to_contain_text("scores its age in culture")
