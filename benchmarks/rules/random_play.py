"""Actions a second of random play, listing the actions at each step, against OpenSpiel's python_block_dominoes.

python -m benchmarks.rules.random_play [GAME ...]
"""

import random
import statistics
import sys
import time
from collections.abc import Callable

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 - importing registers the game

from meadhall.bots.at_random import random_action
from meadhall.engine import FastChance, Position
from meadhall.engine.registry import game_ids, load_game

ROUNDS = 5
SECONDS = 1.0


def dominoes() -> Callable[[], int]:
    game, rng = pyspiel.load_game("python_block_dominoes"), random.Random(0)

    def play() -> int:
        # Dealt tiles count as actions too, which favours the peer.
        state, actions = game.new_initial_state(), 0
        while not state.is_terminal():
            dealing = state.is_chance_node()
            state.apply_action(rng.choice(state.chance_outcomes())[0] if dealing else rng.choice(state.legal_actions()))
            actions += 1
        return actions

    return play


def ours(game_id: str, players: int) -> Callable[[], int]:
    game, chance = load_game(game_id), FastChance(0)
    setup = game.setup(players)

    def play() -> int:
        position, actions = Position.start(game, setup, chance), 0
        while position.result is None:
            seat = position.to_act[0]
            action = random_action(position.actions(seat), False, chance)
            assert action is not None
            position.act(seat, action, chance)
            actions += 1
        return actions

    return play


def rate(play: Callable[[], int]) -> float:
    start, actions = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        actions += play()
    return actions / (time.process_time() - start)


def main() -> None:
    peer = dominoes()
    print("| Game | Players | Actions/s | Dominoes, actions/s | Ratio |\n| --- | --- | --- | --- | --- |")
    for game_id in sys.argv[1:] or game_ids():
        game = load_game(game_id)
        for players in sorted({game.min_players, game.max_players}):
            play = ours(game_id, players)
            rounds = [(rate(play), rate(peer)) for _ in range(ROUNDS)]
            own, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
            print(f"| {game.name} | {players} | {own:,.0f} | {theirs:,.0f} | {own / theirs:.2f} |", flush=True)


if __name__ == "__main__":
    main()
