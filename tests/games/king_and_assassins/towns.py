"""Arranged positions. Squares are (row, column); the terrain is on the game's page."""

from meadhall.conformance import Scene
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.events.town import RoundBegan
from meadhall.games.king_and_assassins.model.components import RoundCard
from meadhall.games.king_and_assassins.rules.actions import ChooseAssassins
from meadhall.games.king_and_assassins.rules.steps import CitizensTurn, KingsTurn, NextRound

KING, ASSASSINS = 0, 1
N1, N2, N3 = "knight-1", "knight-2", "knight-3"
A1, A2, A3 = "citizen-1", "citizen-2", "citizen-3"  # the assassins
C4, C5, C6 = "citizen-4", "citizen-5", "citizen-6"


def started(seed=0, assassins=(A1, A2, A3)):
    scene = Scene(GAME, 2, seed=seed)
    scene.play(ASSASSINS, ChooseAssassins(assassins))
    return scene


def town(figures, *, turn=KING, revealed=(), king=2, knights=7, shackles=False, citizens=5):
    """Only these figures are on the board, with the king and the third assassin far away unless placed."""
    scene = started()
    state = scene.state
    for figure in list(state.cells):
        state.remove(figure)
    for figure, square in ({"king": (9, 9), A3: (0, 5)} | figures).items():
        state.put(figure, state.board.cells[square])
    state.revealed = list(revealed)
    state.deck[0] = RoundCard(king, knights, shackles, citizens)
    RoundBegan(1, state.deck[0]).apply(state)
    scene.go_to(*[KingsTurn()] * (turn == KING), CitizensTurn(), NextRound())
    return scene


def square_of(scene, figure):
    return next((piece.square for piece in scene.view(None).figures if piece.id == figure), None)
