"""Walhalla in French and German, where their grammar differs from that of English."""

import pytest
from msgspec.structs import replace

from meadhall.games.walhalla import GAME
from meadhall.games.walhalla.events.invasion import CardsTraded, ShipDrawn, SpaceHeld, VikingsMustered
from meadhall.games.walhalla.events.scoring import CardsShown, PointsScored, StripScored, ValhallaScored
from meadhall.games.walhalla.model.components import Longship
from meadhall.games.walhalla.model.state import ScoringCards, Viking
from meadhall.games.walhalla.rules.actions import Board, Land, PlayCards
from meadhall.translations.descriptions import description_of
from meadhall.translations.languages import translator
from tests.games.walhalla.table import BLUE, GREEN, RED, Table

COMPONENTS = GAME.components.data
ADA, BO = Viking("red-1", RED), Viking("blue-1", BLUE)


def in_both(phrase):
    return [translator(language, GAME).render(phrase, ["Ada", "Bo", "Cy"]) for language in ("fr", "de")]


@pytest.mark.parametrize(
    ("event", "french", "german"),
    [
        (PointsScored(RED, "tributes", 0), "Ada marque 0 point de tribut.", "Ada erhält 0 Punkte als Tribut."),
        (
            CardsTraded(("axe", "axe", "shield"), ADA),
            "Ada échange 2 Haches et un Bouclier contre un Viking.",
            "Ada tauscht 2 Äxte und einen Schild gegen einen Wikinger.",
        ),
        (CardsShown(BLUE, ScoringCards((), ())), "Bo ne joue aucune carte.", "Bo spielt keine Karte."),
        (
            ShipDrawn(RED, Longship("green-middle", "green", "middle")),
            "Ada pioche un drakkar marqué de vert au milieu.",
            "Ada zieht ein Langschiff, das in der Mitte grün markiert ist.",
        ),
        (
            SpaceHeld("A1", ADA, BO, ("blue-2",)),
            "Bo défend A1 au prix d'un Viking, et l'attaquant part au Walhalla.",
            "Bo hält A1 und gibt dafür einen Wikinger ab. Der Angreifer kommt nach Walhalla.",
        ),
        (
            SpaceHeld("A1", ADA, BO, ()),
            "Bo défend A1 sans perte, et l'attaquant part au Walhalla.",
            "Bo hält A1 ohne Verlust. Der Angreifer kommt nach Walhalla.",
        ),
        (
            StripScored("B", (3, 0, 1), (7, 0, 1)),
            "La bande B rapporte 7 points à Ada et 1 point à Cy.",
            "Landzunge B bringt Ada 7 Punkte und Cy 1 Punkt.",
        ),
        (ValhallaScored((0, 0, 0), (0, 0, 0)), "Le Walhalla ne rapporte rien.", "Walhalla bringt niemandem Punkte."),
    ],
)
def test_an_event_is_told(event, french, german):
    assert in_both(event.text(COMPONENTS)) == [french, german]


@pytest.mark.parametrize(
    ("action", "french", "german"),
    [
        (Board(("bow", "middle")), "Embarquer à la proue et au milieu", "Am Bug und in der Mitte an Bord gehen"),
        (Land("A3"), "Attaquer Cy dans la forêt en A3", "Cy im Wald (A3) angreifen"),
        (
            PlayCards(("forest",), ("A", "A")),
            "Jouer un Tribut des forêts et 2 Bannières sur A (2 points de tribut)",
            "Einen Wald-Tribut und 2 Banner auf A spielen (2 Punkte als Tribut)",
        ),
    ],
)
def test_an_action_is_labelled(action, french, german):
    table = Table()
    table.station(GREEN, "A3")
    table.station(RED, "A7")
    assert in_both(action.label(table.state, RED)) == [french, german]


def test_a_colour_from_an_owners_components_keeps_its_name():
    components = replace(COMPONENTS, colours=("teal", *COMPONENTS.colours[1:]), ships=COMPONENTS.ships[3:])
    french, _ = in_both(VikingsMustered(RED, ("teal-1",), (), ()).text(components))
    assert french == "Ada joue en teal, avec 1 Viking en réserve."


def test_the_catalogue_and_the_picks_are_german_and_their_ids_are_not():
    german = translator("de", GAME)
    with german.speaking():
        catalogue = GAME.catalogue(COMPONENTS)
    assert catalogue["colours"] == ("red", "blue", "green", "yellow")
    assert {
        "id": "tribute_village",
        "name": "Dorf-Tribut",
        "text": "Bei einer Wertung erhältst du 2 Punkte für jeden deiner Wikinger im Dorf.",
        "copies": 4,
    } in catalogue["cards"]
    assert description_of(GAME, german)["labels"]["picks"]["first_fjord"]["AB"] == "Zwischen A und B"
