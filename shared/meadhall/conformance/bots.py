"""Checks that the hard bot plays legally and repeatably. It gets a sight, so `secrecy.py` checks what it can know."""

from typing import Any

from meadhall.bots.levels import choose, strategy_of
from meadhall.conformance.failure import require
from meadhall.engine import Budget, FastChance, Position, Sight

BRIEF = Budget(effort=0.05)
NO_TIME = Budget(is_out_of_time=lambda: True)


def check_hard_bot(position: Position[Any], sight: Sight[Any], chance: FastChance) -> None:
    game, seed = position.game, chance.below(2**32)
    choice = choose(game, "hard", sight, FastChance(seed), BRIEF)
    for action in (choice, choose(game, "hard", sight, chance, NO_TIME)):
        is_legal = sight.optional if action is None else action in sight.actions and not action.concedes
        require(is_legal, f"the hard bot chooses {action} at {sight.steps[0]}")
    again = choose(game, "hard", sight, FastChance(seed), BRIEF)
    require(again == choice, "with one seed and one sight, the hard bot chooses otherwise. It may keep nothing.")
    thinking_ms = strategy_of(game).thinking_ms(position.sight(None), sight.seat or 0)
    require(0 <= thinking_ms <= 1000, f"the hard bot would think for {thinking_ms} ms")
    require(thinking_ms or len(sight.actions) == 1 or sight.optional, "the hard bot has a choice and no time for it")
