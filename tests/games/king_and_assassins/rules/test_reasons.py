"""Why a figure cannot do something, and when a player is asked to think again."""

import re

import pytest

from meadhall.engine import FastChance
from meadhall.games.king_and_assassins.rules.actions import Capture, EndTurn, Escape, Kill, Move, Push, Reveal, Wound
from meadhall.text.phrases import render
from tests.games.king_and_assassins.towns import A1, A2, ASSASSINS, C4, KING, N1, N2, N3, started, town


def reasons(scene, seat):
    return {one.action: render(one.reason) for one in scene.position.steps[0].unavailable(scene.state, seat)}


def warning(scene, seat, action):
    phrase = action.warning(scene.state, seat)
    return phrase and render(phrase)


@pytest.mark.parametrize(
    ("figures", "card", "action", "reason"),
    [
        ({"king": (4, 4)}, {}, Move("king", (4, 5)), "The king never leaves the street."),
        ({N1: (4, 4)}, {"knights": 1}, Move(N1, (4, 5)), "Climbing onto a roof costs 2 AP; you have 1."),
        ({N1: (4, 3), C4: (4, 4)}, {}, Push(N1, (4, 4)), "Nobody can be pushed up onto a roof."),
        ({N1: (3, 7), C4: (3, 8), A1: (3, 9)}, {}, Push(N1, (3, 8)), "Nobody can be pushed out of the town."),
        ({N1: (3, 2), C4: (3, 3), N2: (3, 4)}, {}, Push(N1, (3, 3)), "Nobody can be pushed into a knight or the king."),
        ({N1: (3, 2), A1: (3, 3)}, {}, Capture(N1, A1), "A capture needs shackles, and this round's card shows none."),
        (
            {N1: (4, 4), A1: (4, 5)},
            {"revealed": [A1]},
            Kill(N1, A1),
            "Nobody on a roof can be struck or captured from the street.",
        ),
        ({N1: (3, 3)}, {"knights": 0}, Move(N1, (3, 3)), "The knights have no action points left in this round."),
    ],
)
def test_the_king_is_told_why_not(figures, card, action, reason):
    assert reasons(town(figures, **card), KING)[action] == reason


@pytest.mark.parametrize(
    ("figure", "card", "reason"),
    [
        (C4, {}, "This citizen is no assassin, and cannot strike."),
        (A1, {}, "An assassin must be revealed before it can strike."),
        (A1, {"revealed": [A1], "citizens": 1}, "Wounding the king costs 2 AP; you have 1."),
    ],
)
def test_the_assassins_are_told_why_they_cannot_wound(figure, card, reason):
    assert reasons(town({figure: (9, 8)}, turn=ASSASSINS, **card), ASSASSINS)[Wound(figure)] == reason


def test_the_limits_of_a_round_are_named():
    scene = town({N1: (3, 3), C4: (3, 4), A1: (3, 2)}, shackles=True)
    scene.play(KING, Capture(N1, C4))
    assert reasons(scene, KING)[Capture(N1, A1)] == "The shackles allow one capture a round, and you have made it."

    scene = town({A1: (3, 3), N1: (3, 2), N2: (3, 4), N3: (2, 3)}, turn=ASSASSINS, revealed=[A1])
    scene.play(ASSASSINS, Kill(A1, N1), Kill(A1, N2))
    assert reasons(scene, ASSASSINS)[Kill(A1, N3)] == "The assassins can kill only 2 knights a round."


def test_the_king_at_the_start_is_told_that_his_knights_are_in_the_way():
    assert reasons(started(), KING)[Move("king", (9, 9))] == (
        "This figure can do nothing from here. Somebody is in the way, and only citizens can be pushed, by a knight."
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_price_is_blamed_only_when_it_is_too_high(seed):
    scene, chance, blamed = started(seed), FastChance(seed), 0
    while scene.position.result is None:
        (seat,) = scene.position.to_act
        for reason in reasons(scene, seat).values():
            for cost, left in re.findall(r"costs (\d+) AP; \D+(\d+)", reason):
                assert int(cost) > int(left)
                blamed += 1
        scene.play(seat, chance.choice(scene.position.actions(seat)))
    assert blamed


def test_ending_a_turn_warns_of_the_points_that_would_be_lost():
    lost = " Points that you do not spend are lost."
    assert warning(town({N1: (3, 3)}, king=1, knights=5), KING, EndTurn()) == (
        "The king still has 1 action point. The knights still have 5 action points." + lost
    )
    assert warning(town({}, turn=ASSASSINS), ASSASSINS, EndTurn()) == "The citizens still have 5 action points." + lost
    assert warning(town({}, king=0, knights=0), KING, EndTurn()) is None


def test_points_that_a_hemmed_in_king_cannot_spend_are_no_loss():
    assert warning(town({N1: (9, 8), N2: (8, 9)}, knights=0), KING, EndTurn()) is None
    at_the_gate = town({"king": (2, 2), N1: (2, 1), N2: (2, 3), N3: (3, 2)}, knights=0)
    assert at_the_gate.offers(KING, Escape)
    assert warning(at_the_gate, KING, EndTurn()).startswith("The king still has 2 action points.")


def test_revealing_warns_only_when_no_point_is_left():
    assert warning(town({A2: (3, 3)}, turn=ASSASSINS, citizens=1), ASSASSINS, Reveal(A2)) is None
    assert "no action points left" in warning(town({A2: (3, 3)}, turn=ASSASSINS, citizens=0), ASSASSINS, Reveal(A2))
