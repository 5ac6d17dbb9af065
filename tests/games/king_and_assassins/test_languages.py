"""King & Assassins in French and German, and that each sentence names the right figures."""

import pytest

from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.events.town import AssassinKilled, AssassinRevealed, FigureMoved, KnightKilled
from meadhall.games.king_and_assassins.rules.actions import Capture, ChooseAssassins, Kill, Move
from meadhall.text.phrases import render
from meadhall.translations.languages import translator
from tests.games.king_and_assassins.towns import A1, A2, C4, KING, N3, town


def in_both(phrase):
    return [translator(language, GAME).render(phrase) for language in ("fr", "de")]


@pytest.mark.parametrize(
    ("event", "french", "german"),
    [
        (FigureMoved("king", (9, 8), 1), "Le roi se déplace en (9, 8).", "Der König zieht auf (9, 8)."),
        (FigureMoved(N3, (3, 2), 1), "Le chevalier 3 se déplace en (3, 2).", "Ritter 3 zieht auf (3, 2)."),
        (AssassinRevealed("citizen-12"), "Le citoyen 12 est un assassin\xa0!", "Bürger 12 ist ein Assassine!"),
        (
            AssassinKilled(N3, A1, 1),
            "Le chevalier 3 tue un assassin, le citoyen 1.",
            "Ritter 3 tötet einen Assassinen: Bürger 1.",
        ),
        (KnightKilled(A1, N3, 1), "Le citoyen 1 tue le chevalier 3.", "Bürger 1 tötet Ritter 3."),
    ],
)
def test_an_event_is_told(event, french, german):
    assert in_both(event.text(GAME.components.data)) == [french, german]


@pytest.mark.parametrize(
    ("action", "french", "german"),
    [
        (
            ChooseAssassins((A1, A2, C4)),
            "Choisir les citoyens 1, 2 et 4 comme assassins",
            "Bürger 1, 2 und 4 als Assassinen wählen",
        ),
        (Move("king", (9, 8)), "Déplacer le roi en (9, 8) pour 1 PA", "Den König für 1 AP auf (9, 8) bewegen"),
        (Move(A1, (4, 5)), "Déplacer le citoyen 1 en (4, 5) pour 2 PA", "Bürger 1 für 2 AP auf (4, 5) bewegen"),
        (
            Capture(N3, A1),
            "Capturer le citoyen 1 avec le chevalier 3 pour 1 PA",
            "Bürger 1 mit Ritter 3 für 1 AP gefangen nehmen",
        ),
        (Kill(A1, N3), "Tuer le chevalier 3 avec le citoyen 1 pour 1 PA", "Ritter 3 mit Bürger 1 für 1 AP töten"),
        (Kill(N3, A1), "Tuer le citoyen 1 avec le chevalier 3 pour 1 PA", "Bürger 1 mit Ritter 3 für 1 AP töten"),
    ],
)
def test_an_action_is_labelled(action, french, german):
    assert in_both(action.label(town({N3: (4, 3), A1: (4, 4)}).state, KING)) == [french, german]


def test_the_helpers_of_the_first_release_still_fill_any_template():
    state = town({N3: (4, 3), A1: (4, 4)}).state
    assert render(Move("king", (9, 8)).labelled("{figure} {r} {c} {cost}", state)) == "the king 9 8 1"
    assert render(Capture(N3, A1).labelled("{figure}, {target}, {cost}", state)) == "knight 3, citizen 1, 1"
    assert render(KnightKilled(A1, N3, 1).told_as("{figure} fells {target}")) == "Citizen 1 fells knight 3"


def test_picked_squares_are_labelled_as_in_the_log():
    picks = GAME.labels(GAME.components.data).picks
    assert in_both(picks["assassin_squares"]["1,7"]) == ["(1, 7)"] * 2
    assert in_both(picks["king_opening"]["8,9 9,9 8,9"]) == ["(8, 9), (9, 9), (8, 9)"] * 2
    # Two steps take the king back to his corner, diagonally off it or along an edge, each in two ways.
    assert (len(picks["assassin_squares"]), len(picks["king_opening"])) == (12, 2 * 2 + 2 * 4 + 2 * 3)
