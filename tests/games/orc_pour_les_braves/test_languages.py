"""Sentences whose grammar depends on their values, and the cards' names."""

import pytest
from msgspec.structs import replace

from meadhall.games.orc_pour_les_braves import GAME
from meadhall.games.orc_pour_les_braves.events.recruitment import CardsDealt, DesertionPlaced, PlacementsPlanned
from meadhall.games.orc_pour_les_braves.events.war import BattleBegan, CardTaken, MercenariesHired
from meadhall.games.orc_pour_les_braves.model.state import Card
from meadhall.games.orc_pour_les_braves.rules.actions import NamePeople, Raid
from meadhall.translations.languages import translator


def in_each_language(phrase):
    return [translator(language, GAME).render(phrase, ["Bo", "Ada"]) for language in ("en", "fr", "de")]


def cards(*kinds):
    return tuple(Card(number, kind) for number, kind in enumerate(kinds, 1))


EVENTS = {
    "gender and accusative in a list": (
        CardsDealt(0, cards("orc_soldier", "war_machine", "spy_2")),
        "Piles 0 to 2 get an orc soldier, a war machine and spy 2.",
        "Les piles 0 à 2 reçoivent un soldat orque, une machine de guerre et l'espion n°\u00a02.",
        "Die Stapel 0 bis 2 erhalten einen Orksoldaten, eine Kriegsmaschine und Spion Nr.\u00a02.",
    ),
    "definite article": (
        DesertionPlaced(0, 3, Card(1, "giant")),
        "Bo cancels the giant on pile 3.",
        "Bo annule le géant sur la pile 3.",
        "Bo streicht den Riesen auf Stapel 3.",
    ),
    "one pile": (
        PlacementsPlanned(0, "desertion", (4,)),
        "Bo plans a desertion on pile 4.",
        "Bo prévoit une désertion sur la pile 4.",
        "Bo plant eine Desertion auf Stapel 4.",
    ),
    "two piles": (
        PlacementsPlanned(0, "desertion", (0, 4)),
        "Bo plans desertions on piles 0 and 4.",
        "Bo prévoit des désertions sur les piles 0 et 4.",
        "Bo plant Desertionen auf den Stapeln 0 und 4.",
    ),
    "counts in the accusative": (
        MercenariesHired(0, cards("giant", "war_machine", "war_machine")),
        "Bo adds 1 giant and 2 war machines.",
        "Bo engage 1 géant et 2 machines de guerre.",
        "Bo setzt einen Riesen und 2 Kriegsmaschinen ein.",
    ),
    "a people as the subject": (
        BattleBegan(1, "dwarf", 1, ()),
        "Battle 1: the dwarf troops fight for 1 point.",
        "Bataille 1\u00a0: les nains s'affrontent pour 1 point.",
        "Schlacht 1: Die Zwerge kämpfen um 1 Punkt.",
    ),
}


@pytest.mark.parametrize("grammar", EVENTS)
def test_an_event_is_told_in_each_language(grammar):
    event, *expected = EVENTS[grammar]
    assert in_each_language(event.text(None)) == expected


def test_a_raid_names_the_back_and_elides_before_a_name():
    assert in_each_language(Raid(1, "orc").label(None, 0)) == [
        "Remove an orc card from the stack of Ada",
        "Retirer une carte Orque du tas d'Ada",
        "Eine Orkkarte aus dem Aufgebot von Ada entfernen",
    ]


def test_the_catalogue_translates_names_and_keeps_ids():
    with translator("de", GAME).speaking():
        names = {kind.id: kind.name for kind in GAME.catalogue(GAME.components.data)["kinds"]}
    assert (names["dwarf_chief"], names["spy_4"]) == ("Zwergenhäuptling", "Spion Nr.\u00a04")


def test_a_people_from_edited_components_keeps_its_name_in_a_translated_sentence():
    components = replace(GAME.components.data, peoples=("elf", "dwarf", "skeleton", "barbarian"))
    assert in_each_language(GAME.labels(components).picks["taken"]["elf_chief"]) == ["Elf chief"] * 3
    assert in_each_language(CardTaken(0, 1, Card(1, "elf_chief")).text(components)) == [
        "Bo sends a spy, who takes one elf chief from Ada.",
        "Bo envoie un espion, qui prend une carte «\u00a0elf chief\u00a0» à Ada.",
        "Bo schickt einen Spion, der Ada eine Karte „elf chief“ abnimmt.",
    ]
    assert in_each_language(NamePeople("elf").label(None, 0))[0] == "Send the elf troops to battle"
