"""Two checks for any page that is shown in the pseudo-language. Each gives a list of faults, in words."""

import re

from tests.browser.visitor import in_page

PSEUDO = "en-XA"
PHONE = 390
NAMES = ("Ada", "Bo", "Cy")

# A Roman numeral, a capital that stands alone, a coordinate such as b4, or a player's tag.
_NO_WORD = re.compile(r"#[a-z2-7]{4,}|\b(?:[IVX]+|[A-Z]|[A-Za-z]\d+)\b")
_TEXTS, _LAYOUT = in_page("texts.js"), in_page("layout.js")
_GAMES = "async () => (await (await fetch('/v1/games')).json()).items.flatMap((game) => [game.name, ...game.designers])"


def bypassing_text(page, names=NAMES):
    """The texts that have a plain English letter, of which the pseudo-language has none.

    The players' `names`, games' titles and designers are left aside, and so is whatever is marked `translate="no"`.
    """
    assert page.locator("html").get_attribute("lang") == PSEUDO, "is MEADHALL_PSEUDO_LANGUAGE on?"
    known = sorted({"meadhall", *names, *page.evaluate(_GAMES)}, key=len, reverse=True)
    proper = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])" for name in known))
    faults = (
        f"{place}: {text.strip()}"
        for place, text in page.evaluate(_TEXTS)
        if re.search("[A-Za-z]", _NO_WORD.sub("", proper.sub(" ", text)))
    )
    return list(dict.fromkeys(faults))


def broken_layout(page):
    """Whether the page scrolls sideways, and the texts that their box cuts off or that spill out of it.

    Text that can be scrolled to is whole. So is that within the class `abridged`, which is whole elsewhere.
    """
    return list(dict.fromkeys(page.evaluate(_LAYOUT)))


def wording_faults(page, names=NAMES):
    assert page.viewport_size["width"] == PHONE
    return bypassing_text(page, names) + broken_layout(page)
