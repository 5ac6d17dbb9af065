"""Positions from matches against rivals who only walk at the king."""

import pytest

from benchmarks.rules.king_and_crowd import RIVALS
from meadhall.bots import choose
from meadhall.engine import Budget, FastChance, Position
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.bots.hard.layouts import action_of, kings_moves, knights_moves, layout_of
from meadhall.games.king_and_assassins.bots.hard.reach import atlas_of, threats
from meadhall.games.king_and_assassins.events.town import FiguresPlaced, RoundBegan, TurnEnded
from meadhall.games.king_and_assassins.model.components import RoundCard
from tests.games.king_and_assassins.bots.test_hard import hard_turn, suspected
from tests.games.king_and_assassins.towns import A1, ASSASSINS, C4, C5, KING, N1, started, town


def arranged(king, knights, citizens, card, wounds=0):
    """The first citizen is an assassin, and the others are not."""
    figures = {"king": king, A1: citizens[0]}
    figures |= {f"knight-{number}": square for number, square in enumerate(knights, 1)}
    figures |= {f"citizen-{number}": square for number, square in enumerate(citizens[1:], 4)}
    scene = town(figures, king=card.king, knights=card.knights, shackles=card.shackles, citizens=card.citizens)
    scene.state.wounds = wounds
    return scene


PERILS = {
    "wounded and hemmed in": (
        (8, 5),
        [(8, 4), (9, 4), (7, 5), (9, 6), (8, 3)],
        [(7, 1), (9, 5), (8, 6), (9, 2), (9, 3)],
        RoundCard(2, 5, False, 4),
        1,
    ),
    "a step from the gate": (
        (4, 2),
        [(2, 2), (3, 2), (5, 6), (3, 6), (4, 1), (8, 2)],
        [(3, 1), (2, 1), (9, 2), (4, 3)],
        RoundCard(1, 5, True, 5),
    ),
}


@pytest.mark.parametrize("peril", PERILS)
def test_the_king_finds_the_turn_that_he_survives(peril):
    scene = arranged(*PERILS[peril])
    hard_turn(scene, KING)
    hard_turn(scene, ASSASSINS)
    assert scene.state.wounds < 2


def test_a_citizen_who_lets_wounds_go_by_may_be_waiting_for_the_kill():
    placed = FiguresPlaced((("king", (9, 9)), (C4, (9, 7)), (C5, (2, 2))))
    quiet_round = [RoundBegan(1, RoundCard(1, 5, False, 4)), TurnEnded(KING), TurnEnded(ASSASSINS)]
    shares = suspected(started(), [placed, *quiet_round * 4])
    assert shares[C5] / 3 < shares[C4] < shares[C5]


def positions(seed):
    """The king's decisions in a match of `easy` against a crowd."""
    chance = FastChance(seed)
    position = Position.start(GAME, GAME.setup(2), chance, events=[])
    while position.result is None:
        (seat,) = position.to_act
        sight = position.sight(seat)
        if seat == KING:
            yield position
        action = choose(GAME, "easy", sight, chance) if seat == KING else RIVALS["nearest"].choose(sight, chance)
        position.act(seat, action, chance)


@pytest.mark.parametrize("seed", range(3))
def test_every_move_of_the_search_is_legal_and_leads_where_the_rules_say(seed):
    for position in positions(seed):
        state = position.state
        atlas, layout = atlas_of(state.board), layout_of(state)
        for deed, after in (*kings_moves(state, atlas, layout, may_dodge=True), *knights_moves(state, atlas, layout)):
            assert action_of(state, deed) in position.actions(KING)
            played = position.copy()
            played.act(KING, action_of(state, deed), FastChance(0))
            assert layout_of(played.state) == after


@pytest.mark.parametrize("seed", range(3))
def test_no_threat_lies_outside_the_lanes(seed):
    for position in positions(seed):
        state = position.state
        atlas, king = atlas_of(state.board), state.cells["king"]
        near = [cell for cell, _ in layout_of(state).crowd if atlas.assassin_to(king)[cell] <= 3]
        lanes = {lane for cell in near for lane in atlas.lanes(cell, king, 3)}
        assert threats(state, atlas, 3, lanes).costs == threats(state, atlas, 3).costs


def test_a_king_who_is_out_of_time_still_kills_the_assassin_beside_him():
    scene = town({N1: (8, 8), A1: (9, 8)}, revealed=[A1], king=0)
    action = choose(GAME, "hard", scene.position.sight(KING, list), scene.chance, Budget(is_out_of_time=lambda: True))
    scene.play(KING, action)
    assert A1 in scene.state.killed
