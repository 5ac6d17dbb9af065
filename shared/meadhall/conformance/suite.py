"""Plays refereed matches of one game, and checks the contract all along."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from meadhall.conformance.diagnosis.blame import as_failure, imports_random, use_of_random, was_imagining
from meadhall.conformance.diagnosis.mistakes import mistakes_in_attributes
from meadhall.conformance.failure import NoEnd, Nonconformance
from meadhall.conformance.looks import Looks
from meadhall.conformance.moves import FORK, Move
from meadhall.conformance.shortening import shortened
from meadhall.conformance.trial import Trial
from meadhall.engine import AnyGame, FastChance
from meadhall.engine.definition.parts import Undo
from meadhall.engine.definition.visibility.guesses import HiddenPartsRedrawn


@dataclass(frozen=True)
class Case:
    game: AnyGame
    players: int
    options: Mapping[str, object]

    def __str__(self) -> str:
        return "-".join([self.game.id, f"{self.players}p", *(f"{key}={value}" for key, value in self.options.items())])


def cases_of(game: AnyGame) -> list[Case]:
    """Raises `Nonconformance` if the game's class lacks what that takes."""
    if not all(hasattr(game, name) for name in ("id", "min_players", "max_players")):
        raise Nonconformance(next(mistakes_in_attributes(game)))
    counts = range(game.min_players, game.max_players + 1)
    return [Case(game, players, options) for players in counts for options in game.option_samples(players)]


def check_case(case: Case, seed: int | str = 0, *, shorten: bool = True) -> set[type]:
    """Returns the kinds of action and event that it met.

    Raises `Nonconformance`, with the seed and a way to the fault. To `shorten` that takes up to five seconds.
    """
    trials, untouched = _Trials(case, seed), random.getstate()
    failure = trials.failure()
    if failure is not None and failure.__cause__ is not None and was_imagining(failure.__cause__):
        # A plain bug shows first in a search, and is better told from a real match.
        real = _Trials(case, seed, imagines=False)
        if (in_real := real.failure()) is not None:
            trials, failure = real, in_real
    # Chance from elsewhere makes some other check fail, and another each time.
    is_suspect = (failure is not None or random.getstate() != untouched) and imports_random(case.game)
    if is_suspect and (complaint := use_of_random(case.game, _Trials(case, seed).play)):
        failure = Nonconformance(complaint)
    elif failure is None:
        return trials.looks.met
    elif trials.current is not None and not isinstance(failure, NoEnd):
        failure.way = trials.current.way()
        failure = (
            shortened(case.game, failure, trials.current.step, imagines=trials.looks.imagines) if shorten else failure
        )
    failure.seed = seed
    raise failure


def check_game(game: AnyGame, seed: int | str = 0, passed: Callable[[Case], object] = lambda case: None) -> list[type]:
    """Checks every case, the fewest players first. Returns the actions and events that never came up."""
    met: set[type] = {Undo, HiddenPartsRedrawn}
    for case in cases_of(game):
        met |= check_case(case, seed)
        passed(case)
    return [kind for kind in (*game.vocabulary.actions, *game.vocabulary.events) if kind not in met]


class _Trials:
    """A random match, a fork of it that a seat leaves, a match of easy bots, and a false start."""

    def __init__(self, case: Case, seed: int | str, *, imagines: bool = True) -> None:
        self._case, self._seed = case, seed
        self._chance = FastChance(f"{case}/{seed}")
        self.looks = Looks(FastChance(f"{case}/{seed}/looks"), imagines=imagines)
        self.current: Trial | None = None

    def failure(self) -> Nonconformance | None:
        try:
            self.play()
        except Exception as error:
            return as_failure(error, self._case.game)
        return None

    def play(self) -> None:
        players = self._case.players
        for complaint in mistakes_in_attributes(self._case.game):
            raise Nonconformance(complaint)
        first = self._start("random")
        first.play_out("random")
        first.rewind(self._chance.below(len(first.moves)))
        first.follow([FORK, Move("resign", self._chance.below(players))])
        first.play_out("random")

        self.looks.begin_anew()
        self._start("easy").play_out("easy")

        false_start = self._start("false-start")
        false_start.follow([Move("resign", seat) for seat in range(players - 1)])
        false_start.play_out("random")
        self.current = None
        if self.looks.imagines:
            self.looks.secrecy.require_all_varied()

    def _start(self, name: str) -> Trial:
        case = self._case
        self.current = Trial(
            case.game, case.players, case.options, f"{case}/{self._seed}/{name}", self._chance, self.looks
        )
        self.current.start()
        return self.current
