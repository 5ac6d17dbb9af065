"""A program written against the first release still builds its English sentences."""

from meadhall.games.through_the_ages.price import Price

from meadhall.games.through_the_ages import GAME, answers, glossary
from meadhall.games.through_the_ages.events import telling
from meadhall.text.phrases import render
from tests.games.through_the_ages.table import Table

DATA = GAME.components.data


def test_an_event_tells_a_deed_with_its_price_and_cause():
    event = telling.SeatEvent(0)
    told = event.tell(DATA, "melts {card}", Price(civil_actions=1, resources=2), "end_of_turn", card="iron")
    assert render(told, ["Ada"]) == "Ada melts Iron for 1 civil action and 2 resources (end of turn)."
    changes = event.tell_changes(DATA, "rats", (1, "cat(s)"), (-2, "loaf tin(s)"))
    assert render(changes, ["Ada"]) == "Ada gains 1 cat and loses 2 loaf tins (Rats)."


def test_the_helpers_give_plain_english():
    assert telling.names(DATA, ["iron", "hand_limit"]) == ["Iron", "hand limit"]
    assert telling.backs((1, 1, 2)) == ["2 military cards of age I", "1 military card of age II"]
    assert Price(science=3).words() == ["3 science"]
    assert glossary.MEASURES["colonies"] == "per colony"


def test_an_action_may_give_its_wording_as_a_string():
    class Melt(answers.Naming, frozen=True):
        wording = "Melt {card}"

    assert render(Melt("iron").label(Table().state, 0)) == "Melt Iron"
