"""The English words that Obscura Tempora had in earlier releases, over the phrases that it has now."""

from collections.abc import Iterable

from meadhall.games.obscura_tempora.events.attacks import Clash
from meadhall.games.obscura_tempora.events.reinforcements import Trade
from meadhall.games.obscura_tempora.model.components import Thing
from meadhall.games.obscura_tempora.text.words import A_THING, worth_of
from meadhall.text.phrases import Phrase, Who, render


def a_thing(kind: Thing) -> str:
    return render(A_THING[kind]) if kind in A_THING else f"a {kind}"


def spoken(site: str) -> str:
    return site.replace("-", " ")


def money_worth(cards: Iterable[int]) -> Phrase:
    return worth_of(values) if (values := list(cards)) else Phrase("no money", {})


def clash_told(self: Clash, template: str, **values: object) -> Phrase:
    return Phrase(template, {"who": Who(self.seat), "defender": Who(self.defender), "site": spoken(self.site)} | values)


def trade_told(self: Trade, template: str) -> Phrase:
    give, want = a_thing(self.give), a_thing(self.want)
    return Phrase(template, {"who": Who(self.seat), "partner": Who(self.partner), "give": give, "want": want})
