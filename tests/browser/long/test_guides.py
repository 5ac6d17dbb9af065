"""Every game's own guide, through a whole match."""

import pytest

from meadhall.engine.registry import game_ids
from tests.browser.wording import PHONE, PSEUDO, wording_faults
from tests.support.waiting import eventually

GUIDE = """async (game) => {
  const { lessons } = await (await import(`/client/games/${game}/board.js`)).guide();
  lessons.forEach(({ about }) => about && document.querySelector(about)); // which throws if it is faulty
  return lessons.map(({ id }) => id);
}"""
SHOWS_WHAT_IT_TEACHES = """() => {
  const floor = Math.min(innerHeight, document.querySelector(".action-bar")?.getBoundingClientRect().top ?? Infinity);
  const boxes = [...document.querySelectorAll(".board [data-taught]")].map((one) => one.getBoundingClientRect());
  return !boxes.length || boxes.some(({ top, bottom }) => top < floor && bottom > 0);
}"""
MOVES_AT_A_TIME = 10


@pytest.mark.parametrize("game_id", game_ids())
def test_the_lessons_come_once_each_with_their_things_in_view_and_fit_a_phone(visit, game_id):
    ada, read = visit("Ada", width=PHONE, locale=PSEUDO), []
    page = ada.page
    page.goto("/")
    page.locator(f".games [data-game={game_id}] button").first.click()
    page.locator(".lesson").wait_for()

    while True:
        is_over = page.locator(".match").get_attribute("data-status") == "finished"
        while page.locator(".lesson").count():
            read.append(page.locator(".lesson").get_attribute("data-lesson"))
            assert wording_faults(page) == [], read[-1]
            page.locator(".lesson-next").press("Enter")
            eventually(lambda: page.evaluate(SHOWS_WHAT_IT_TEACHES))  # until the next question takes the view
        if is_over:
            break
        ada.click_on(MOVES_AT_A_TIME, seed=len(read))

    lessons = page.evaluate(GUIDE, game_id)
    assert (len(set(read)), len(set(lessons))) == (len(read), len(lessons))
    assert "meadhall.moving" in read
