"""The checks of `wording.py` find what they are meant to, and nothing else."""

import pytest

from tests.browser.visitor import Visitor
from tests.browser.wording import PHONE, PSEUDO, broken_layout, bypassing_text

LONG = "Ŵóŕđšŵóŕđšŵóŕđš"
BYPASSING = {
    "<p>Ŵóŕđš and ŵóŕđš</p>": "p: Ŵóŕđš and ŵóŕđš",
    "<p>3 s</p>": "p: 3 s",
    "<p>Adam</p>": "p: Adam",
    "<p title='Hint'></p>": "title of p: Hint",
    "<p aria-label='Pile'></p>": "aria-label of p: Pile",
    "<img alt='Cover'>": "alt of img: Cover",
    "<input placeholder='Name'>": "placeholder of input: Name",
    "<select><option>Yes</option></select>": "option: Yes",
    "<svg><text>Gate</text></svg>": "text: Gate",
    "<style>p::after { content: 'new' }</style><p></p>": "p::after: new",
}
BROKEN = {
    "<p style='width: 400px; height: 1px'></p>": "the page scrolls sideways by 18 px",
    f"<p style='width: 50px; overflow: hidden; text-overflow: ellipsis'>{LONG}</p>": "in p is cut off by p",
    f"<div style='width: 150px; height: 20px; overflow: hidden'><p>{LONG} {LONG}</p></div>": "in p is cut off by div",
    f"<button style='width: 50px'>{LONG}</button>": "in button spills out of button",
    f"<div style='width: 50px; display: flex; background: red'><p>{LONG}</p></div>": "in p spills out of div",
    f"<p style='position: fixed; left: -20px'>{LONG}</p>": "in p leaves the window",
    f"<svg width=50><text y=20>{LONG}</text></svg>": "in text is cut off by svg",
    f"<svg><rect width=100 height=30 /><text y=20>{LONG}</text></svg>": "in text spills out of rect",
    f"<input style='width: 50px' placeholder='{LONG}'>": "is cut off by input",
    f"<select style='width: 50px'><option>Á<option>{LONG}</select>": "is cut off by select",
}
SOUND = f"""<p title="Ŵóŕđš">Ada, Bo: ŵóŕđš III, A, b4, (2, 3)</p><code translate="no">kq7-xwp</code>
<p style="width: 50px; overflow: auto">{LONG}</p><p class="abridged" style="width: 50px; overflow: hidden">{LONG}</p>
<div style="position: relative; width: 20px; background: red"><b style="position: absolute">{LONG}</b></div>"""


@pytest.fixture(scope="module")
def showing(browser, stack):
    """Shows a piece of markup, on a page that has no policy against its styles."""
    visitor = Visitor(browser, stack.url, width=PHONE, locale=PSEUDO)
    visitor.page.route(
        "**/sample", lambda route: route.fulfill(body=f"<!doctype html><html lang={PSEUDO}>", content_type="text/html")
    )
    visitor.page.goto("/sample")

    def show(markup):
        visitor.page.evaluate("(markup) => { document.body.innerHTML = markup; }", markup)
        return visitor.page

    yield show
    visitor.context.close()


@pytest.mark.parametrize(("markup", "fault"), BYPASSING.items(), ids=range(len(BYPASSING)))
def test_text_that_bypasses_the_catalogues_is_found(showing, markup, fault):
    assert bypassing_text(showing(markup)) == [fault]


@pytest.mark.parametrize(("markup", "fault"), BROKEN.items(), ids=range(len(BROKEN)))
def test_a_layout_that_breaks_is_found(showing, markup, fault):
    (found,) = broken_layout(showing(markup))
    assert found.endswith(fault)


def test_names_codes_and_text_that_can_be_reached_are_no_faults(showing):
    page = showing(SOUND)
    assert bypassing_text(page) + broken_layout(page) == []
