"""How King & Assassins filled any English template in earlier releases, before each sentence was a literal."""

from typing import Any

from meadhall.text.phrases import Phrase


def spoken(figure: str) -> str:
    return "the king" if figure == "king" else figure.replace("-", " ")


def walk_label(walk: Any, template: str, state: Any) -> Phrase:
    return Phrase(template, {"figure": spoken(walk.figure), "r": walk.to[0], "c": walk.to[1], "cost": walk.cost(state)})


def strike_label(strike: Any, template: str, state: Any) -> Phrase:
    values = {"figure": spoken(strike.figure), "target": spoken(strike.target), "cost": strike.cost(state)}
    return Phrase(template, values)


def blow_text(blow: Any, template: str) -> Phrase:
    return Phrase(template, {"figure": spoken(blow.figure).capitalize(), "target": spoken(blow.target)})
