"""CPU time a move for judging it, and for presenting it to every seat as JSON, in seeded random play.

python -m benchmarks.rules.presenting [GAME ...]
"""

import sys
import time
from collections.abc import Iterator
from itertools import count, islice

import msgspec

from meadhall.bots.at_random import random_action
from meadhall.engine import AnyGame, FastChance
from meadhall.engine.log.entries import Act, Entry, Holder, Terms
from meadhall.engine.matches.match import Match
from meadhall.engine.matches.referee import judge, start_match
from meadhall.engine.registry import game_ids, load_game
from meadhall.text.translator import Translator
from meadhall.translations.languages import translator
from meadhall_rules.presenter.events import EntryTeller
from meadhall_rules.presenter.match import fixed_fields, shared_fields, show_match

MOVES = 2000
ROUNDS = 5
MS_A_MOVE = 50


def moves(game: AnyGame, players: int) -> Iterator[tuple[Match, Act]]:
    """Match after match without end. The caller judges each move before it asks for the next."""
    chance = FastChance(0)
    holders = tuple(Holder(player=f"p{seat}") for seat in range(players))
    for number in count():
        match, _ = start_match(game, Terms(id=f"m{number}", game=game.id, seats=holders, seed=f"{number:064}"), now=1)
        while match.result is None:
            question = chance.choice(match.waiting.questions)
            action = random_action(match.position.actions(question.seat), False, chance)
            yield match, Act(question.seat, question.decision, action)


def present(match: Match, entry: Entry, reader: Translator) -> list[bytes]:
    """What each seat is sent of the newest version."""
    seats = [{"player": holder.player, "name": f"Player {seat}"} for seat, holder in enumerate(match.terms.seats)]
    shared = shared_fields(match, match, fixed_fields(match, seats), is_frozen=False)
    teller = EntryTeller(entry, match.components, shared["names"], reader)
    return [
        msgspec.json.encode({**teller.version_for(seat), "match": show_match(match, shared, seat, reader)})
        for seat in range(len(seats))
    ]


def measure(game: AnyGame, players: int, language: str = "en") -> tuple[float, float]:
    """Microseconds a move for judging and for presenting."""
    judging = presenting = 0.0
    reader = translator(language, game)
    for match, command in islice(moves(game, players), MOVES):
        started = time.process_time()
        entry = judge(match, command, match.at + MS_A_MOVE).entry
        judged = time.process_time()
        present(match, entry, reader)
        presenting += time.process_time() - judged
        judging += judged - started
    return judging / MOVES * 1e6, presenting / MOVES * 1e6


def main() -> None:
    print("| Game | Players | Judging | Presenting | Ratio |\n| --- | --- | --- | --- | --- |")
    for game_id in sys.argv[1:] or game_ids():
        game = load_game(game_id)
        for players in sorted({game.min_players, game.max_players}):
            # Every round plays the same moves, so the fastest is the one that the machine disturbed least.
            judging, presenting = map(min, zip(*[measure(game, players) for _ in range(ROUNDS)], strict=True))
            figures = f"{judging:.0f} µs | {presenting:.0f} µs | {presenting / judging:.1f}"
            print(f"| {game.name} | {players} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
