from statistics import mean

import pytest

from meadhall.bots import choose
from meadhall.bots.simulation import play_match
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.bots.hard.suspicion import suspicion
from meadhall.games.king_and_assassins.events.town import FiguresPlaced, RoundBegan, TurnEnded
from meadhall.games.king_and_assassins.model.components import RoundCard
from meadhall.games.king_and_assassins.rules.actions import EndTurn, Move, Reveal
from meadhall.games.king_and_assassins.views.imagine import known_town
from tests.games.king_and_assassins.guesses import RIVALS, errors
from tests.games.king_and_assassins.towns import A1, A2, A3, ASSASSINS, C4, C5, KING, N1, N2, started, town


def hard_turn(scene, seat):
    played = []
    while list(scene.position.to_act) == [seat]:
        played.append(choose(GAME, "hard", scene.position.sight(seat, list), scene.chance))
        scene.play(seat, played[-1])
    return played


def suspected(scene, seen=None):
    sight = scene.position.sight(KING)
    return suspicion(known_town(sight.setup, sight.view), sight.seen() if seen is None else seen)


@pytest.mark.parametrize("seat", [KING, ASSASSINS])
def test_hard_beats_easy_with_either_side(seat):
    levels = ["hard", "easy"] if seat == KING else ["easy", "hard"]
    assert sum(play_match(GAME, GAME.setup(2), levels, seed).result.ranks[seat] == 1 for seed in range(6)) >= 5


def test_an_assassin_drops_from_a_roof_and_kills_for_five_points():
    scene = town({"king": (8, 7), A1: (7, 5), A2: (7, 6)}, turn=ASSASSINS)
    hard_turn(scene, ASSASSINS)
    assert scene.position.result.reason == "king_killed"


@pytest.mark.parametrize("in_the_way", [N1, C4])
def test_an_assassin_gets_past_a_knight_or_a_citizen_to_wound(in_the_way):
    scene = town({"king": (9, 9), in_the_way: (9, 8), A1: (9, 7), N2: (8, 9)}, turn=ASSASSINS, citizens=4)
    hard_turn(scene, ASSASSINS)
    assert scene.state.wounds == 1


def test_the_last_assassin_does_not_give_itself_away_for_one_wound():
    scene = town({"king": (9, 9), A3: (9, 7), N1: (8, 9)}, turn=ASSASSINS, citizens=4)
    assert Reveal(A3) not in hard_turn(scene, ASSASSINS)


def test_a_knight_steps_aside_so_that_the_king_escapes():
    scene = town({"king": (4, 2), N1: (4, 1)}, king=2)
    hard_turn(scene, KING)
    assert scene.position.result.reason == "king_escaped"


def test_the_knights_hunt_down_a_revealed_assassin():
    scene = town({N1: (8, 8), A1: (8, 4)}, revealed=[A1])
    hard_turn(scene, KING)
    assert A1 in scene.state.killed


def test_the_king_does_not_end_his_turn_within_a_killers_reach():
    scene = town({"king": (8, 8), A1: (8, 7), N1: (8, 9), N2: (7, 7)}, king=1, knights=3)
    hard_turn(scene, KING)
    hard_turn(scene, ASSASSINS)
    assert scene.state.wounds < 2


def test_before_anybody_moves_each_of_twelve_is_one_of_three():
    assert list(suspected(started()).values()) == pytest.approx([3 / 12] * 12)


def test_a_revealed_assassin_leaves_two_among_eleven():
    scene = started()
    scene.play(KING, EndTurn())
    scene.play(ASSASSINS, Reveal(A1))
    shares = suspected(scene)
    assert shares.pop(A1) == 1
    assert list(shares.values()) == pytest.approx([2 / 11] * 11)


def test_a_citizen_who_crosses_the_town_towards_the_king_is_the_first_suspect():
    scene = started()
    walker = scene.state.occupants[scene.state.board.cells[2, 1]]
    for column in range(2, 7):
        scene.play(KING, EndTurn())
        scene.play(ASSASSINS, Move(walker, (2, column)), EndTurn())
    shares = suspected(scene)
    assert shares.pop(walker) > 2 * max(shares.values())


def test_a_citizen_who_could_have_killed_the_king_and_did_not_is_all_but_cleared():
    scene = started()
    placed = FiguresPlaced((("king", (9, 9)), (C4, (9, 8)), (C5, (2, 2))))
    shares = suspected(scene, [placed, RoundBegan(1, RoundCard(1, 5, False, 4)), TurnEnded(KING), TurnEnded(ASSASSINS)])
    assert shares[C4] < 0.05 < 0.25 < shares[C5]


@pytest.mark.parametrize("rival", ["easy", "rusher"])
def test_suspicion_beats_the_uniform_guess(rival):
    ours, uniform = map(mean, zip(*(errors(RIVALS[rival], seed) for seed in range(5)), strict=True))
    assert ours < 0.9 * uniform


def test_a_review_sees_a_kill_coming_and_a_king_who_is_too_late():
    def kings_chance(scene):
        chances = GAME.hard.win_chances(scene.position, scene.chance)
        assert sum(chances) == pytest.approx(1)
        return chances[KING]

    assert kings_chance(town({A1: (9, 8)}, turn=ASSASSINS)) == 0
    late = town({A1: (2, 2)})
    del late.state.deck[2:]
    assert kings_chance(late) < 0.1 < kings_chance(started()) < kings_chance(town({"king": (4, 3)}))


def test_the_king_takes_no_time_when_he_can_only_end_the_turn():
    assert GAME.hard.thinking_ms(town({}, king=0, knights=0).position.sight(None), KING) == 0
