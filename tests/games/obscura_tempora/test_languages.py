"""Sentences whose grammar depends on their values."""

import pytest

from meadhall.games.obscura_tempora import GAME
from meadhall.games.obscura_tempora.events.attacks import AbbeySeizedUnseen, Attacked, Looted, Razed
from meadhall.games.obscura_tempora.events.reinforcements import LotOrdered, MoneyPaid
from meadhall.games.obscura_tempora.events.table import ThingsDrawn
from meadhall.games.obscura_tempora.rules.actions import OfferTrade, Pay
from meadhall.translations.languages import translator
from tests.games.obscura_tempora.tables import realm, table


def in_each_language(phrase):
    return [translator(language, GAME).render(phrase, ["Bo", "Ada"]) for language in ("en", "fr", "de")]


EVENTS = {
    "elision and dative": (
        Attacked(0, 1, "abbey-2", "bishop"),
        "Bo attacks Ada's abbey 2 with a bishop.",
        "Bo attaque l'abbaye 2 d'Ada avec un évêque.",
        "Bo greift Abtei 2 von Ada mit einem Bischof an.",
    ),
    "gender": (
        Razed(0, 1, "town-2", "wall"),
        "The wall of town 2 is destroyed.",
        "La muraille de la ville 2 est détruite.",
        "Die Mauer von Stadt 2 wird zerstört.",
    ),
    "contraction": (
        MoneyPaid(0, "castle-1", 3, 0),
        "Bo pays a 3 from castle 1.",
        "Bo paie avec un 3 du château 1.",
        "Bo zahlt mit einer 3 aus Burg 1.",
    ),
    "accusative in a list": (
        ThingsDrawn(0, ("port", "saracens", "catapult")),
        "Bo draws a port, Saracens and a catapult.",
        "Bo pioche un port, des Sarrasins et une catapulte.",
        "Bo zieht einen Hafen, Sarazenen und ein Katapult.",
    ),
    "two counts": (
        LotOrdered(0, 1, 2),
        "Bo buys 1 thing for 2 florins.",
        "Bo achète 1 carte Chose pour 2 florins.",
        "Bo kauft 1 Sachkarte für 2 Gulden.",
    ),
    "zero is singular in French": (
        Looted(0, 1, "town-2", (0, 0)),
        "Bo loots 0 florins (0 and 0) from town 2.",
        "Bo pille la ville 2 et emporte 0 florin (0 et 0).",
        "Bo plündert Stadt 2 und erbeutet 0 Gulden (0 und 0).",
    ),
    "no cards": (
        AbbeySeizedUnseen(0, 1, "abbey-1", 0),
        "Bo takes abbey 1 from Ada, with no money.",
        "Bo prend à Ada l'abbaye 1, qui n'abrite pas d'argent.",
        "Bo erobert Abtei 1 von Ada, findet dort aber kein Geld.",
    ),
}


@pytest.mark.parametrize("grammar", EVENTS)
def test_an_event_is_told_in_each_language(grammar):
    event, *expected = EVENTS[grammar]
    assert in_each_language(event.text(None)) == expected


def test_a_label_begins_with_a_capital_whichever_word_comes_first():
    assert in_each_language(OfferTrade("market", "militia").label(None, 0)) == [
        "Offer a market for militia",
        "Proposer un marché contre une milice",
        "Einen Markt für eine Miliz anbieten",
    ]


def test_a_payment_says_what_is_lost_only_if_something_is():
    state = table(realm(castle=[2, 5]), realm()).state
    state.owed = 2
    assert in_each_language(Pay("castle-1", 2).label(state, 0))[0] == "Pay a 2 from castle 1"
    assert in_each_language(Pay("castle-1", 5).label(state, 0)) == [
        "Pay a 5 from castle 1, losing 3",
        "Payer avec un 5 du château 1, soit 3 de trop",
        "Mit einer 5 aus Burg 1 zahlen (3 zu viel)",
    ]
