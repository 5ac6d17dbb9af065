from playwright.sync_api import expect

from meadhall.moments import now_ms, rfc3339
from tests.browser.visitor import button
from tests.support.people import KA, Person, ok, start_match
from tests.support.waiting import eventually


def test_a_table_with_a_turn_clock_and_neither_undo_nor_time_away(visit):
    ada = visit("Ada", width=390)
    page = ada.page
    page.goto(f"/#/games/{KA}?with=friends")
    page.get_by_label("Moves can be taken back").uncheck()
    page.get_by_label("Clock").select_option("Hours a turn…")
    page.get_by_label("Hours for each turn").fill("36")
    page.get_by_label("Players may take time away").uncheck()
    button(page, "Open the table").click()
    expect(page.locator(".terms .tag")).to_contain_text(["1 day 12 hours a turn", "No undo", "No time away"])
    [table] = ok(ada.person.get("/v1/me/tables"))["items"]
    assert (table["clock"], table["allow_undo"], table["allow_away"]) == ({"per_turn_s": 36 * 3600}, False, False)
    ok(ada.person.delete(f"/v1/tables/{table['id']}"))


def test_going_away_coming_back_and_asking_for_forced_moves(visit):
    ada, bo = visit("Ada", width=390), visit("Bo", width=390)
    url = start_match([ada.person, bo.person])
    start_match([ada.person, bo.person], allow_away=False)
    ada.open_match(url)
    bo.page.goto("/#/account")
    expect(bo.page.locator(".caution")).to_contain_text("does not stop your clock in this match")
    bo.page.get_by_label("Days away").fill("30")
    button(bo.page, "Take time away").click()
    expect(ada.page.locator(".prompt")).to_contain_text("Bo is away until")
    expect(ada.page.locator(".player .away")).to_have_count(1)
    expect(ada.page.locator(".clock[data-deadline]")).to_have_count(0)
    assert ada.overflow() <= 0
    assert bo.overflow() <= 0
    button(bo.page, "Come back now").click()
    expect(bo.page.get_by_text("Left: 29 days 23 hours, of 30 days")).to_be_visible()
    expect(ada.page.locator(".clock[data-deadline]")).to_have_count(1)

    bo.page.get_by_label("play my only possible action").check()
    eventually(lambda: ok(bo.person.get("/v1/me/auto-play"))["auto_play"])


def test_a_clock_runs_on_by_itself_when_the_time_away_is_over(visit, stack):
    ada, bo = visit("Ada"), Person(stack.url, "Bo")
    ada.open_match(start_match([ada.person, bo]))
    ok(bo.put("/v1/me/away", {"until": rfc3339(now_ms() + 4000)}))
    expect(ada.page.locator(".player .away")).to_be_visible()
    expect(ada.page.locator(".clock[data-deadline]")).to_be_visible(timeout=15_000)
    expect(ada.page.locator(".player .away")).to_have_count(0)
