"""Looks for a shorter way to a fault, by leaving moves out and by playing other matches."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from meadhall.conformance.diagnosis.blame import as_failure
from meadhall.conformance.failure import Nonconformance
from meadhall.conformance.looks import Looks
from meadhall.conformance.moves import Move, Way
from meadhall.conformance.trial import Trial
from meadhall.engine import AnyGame, FastChance

SEARCH_S = 5.0
OTHER_MATCHES = 40


def shortened(game: AnyGame, failure: Nonconformance, step: type | None, *, imagines: bool) -> Nonconformance:
    """The same fault, by the shortest way that is found in `SEARCH_S`. It showed at a `step` of this kind."""
    until, best = time.monotonic() + SEARCH_S, failure
    is_shorter = True
    while is_shorter and best.way and best.way.moves:
        is_shorter = False
        for seed, play in _attempts(best.way):
            if time.monotonic() > until:
                return best
            chance = FastChance(seed)
            trial = Trial(
                game, best.way.players, best.way.options, seed, chance, Looks(chance, step, imagines=imagines)
            )
            try:
                trial.start()
                play(trial)
            except Exception as error:
                found, way = as_failure(error, game), trial.way()
                if found.origin == failure.origin and len(way.moves) < len(best.way.moves):
                    best, found.way, found.seed, is_shorter = found, way, failure.seed, True
                    break
    return best


def _attempts(way: Way) -> Iterator[tuple[str, Callable[[Trial], None]]]:
    def following(moves: Sequence[Move]) -> Callable[[Trial], None]:
        return lambda trial: trial.follow(moves)

    length = len(way.moves)
    for parts in count():
        size = max(1, length >> parts)
        for start in range(0, length - 1, size):
            yield way.match_seed, following([*way.moves[:start], *way.moves[min(start + size, length - 1) :]])
        if size == 1:
            break
    for number in range(OTHER_MATCHES):
        yield str(number), lambda trial: trial.play_out("random", length - 1)
