"""A newcomer's match in the system's Firefox, from the hall to the result. Playwright drives only its own build."""

import shutil

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.visitor import CLICK_ON, LIT, MOST_CLICKS, READY
from tests.support.tools import path_with
from tests.support.waiting import PATIENCE_S

GAME = "king-and-assassins"
MOVES_AT_THE_USUAL_PACE = 6


@pytest.fixture
def firefox():
    options = FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.fail("Install Firefox.")
    options.add_argument("--headless")
    options.enable_bidi = True
    with Firefox(options, FirefoxService(shutil.which("geckodriver", path=path_with("geckodriver")))) as driver:
        errors = []
        driver.script.add_javascript_error_handler(lambda entry: errors.append(entry.text))
        driver.set_script_timeout(200)
        yield driver
    assert errors == []


def shown(firefox, selector):
    def first_in_sight(_):
        return next((one for one in firefox.find_elements(By.CSS_SELECTOR, selector) if one.is_displayed()), None)

    return WebDriverWait(firefox, PATIENCE_S).until(first_in_sight)


def click_on(firefox, moves):
    return firefox.execute_script(f"return ({CLICK_ON})(arguments[0])", [LIT, READY, 1, moves, MOST_CLICKS])


def test_a_newcomer_finishes_a_match_against_a_bot(firefox, stack):
    firefox.get(stack.url)
    shown(firefox, f".games [data-game={GAME}] button:last-of-type").click()
    shown(firefox, "dialog input").send_keys("Ada", Keys.ENTER)
    shown(firefox, f".board[data-game={GAME}]")

    assert len(click_on(firefox, MOVES_AT_THE_USUAL_PACE)) == MOVES_AT_THE_USUAL_PACE
    firefox.execute_script("""localStorage["meadhall.pace"] = '"off"'""")
    click_on(firefox, None)

    assert shown(firefox, ".result h2").text
    assert not firefox.find_elements(By.CSS_SELECTOR, ".plain-board")
