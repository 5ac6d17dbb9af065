"""Who the assassins may be, from public events alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp, log, prod
from typing import NamedTuple

from meadhall.engine import Event, Notice
from meadhall.games.king_and_assassins.bots.hard.reach import Atlas, atlas_of, threats, wounds_to_go
from meadhall.games.king_and_assassins.events.town import FigureMoved, FiguresPlaced, TurnEnded
from meadhall.games.king_and_assassins.model.board import KING
from meadhall.games.king_and_assassins.model.state import KING_SEAT, Town


class Style(NamedTuple):
    """A way in which a rival may pick the citizens that close in on the king."""

    share: float
    """Of all rivals."""
    eagerness: float
    """How much likelier an assassin is picked than a decoy."""
    likes_near: bool
    """Whether those near the king are picked first, assassins or not."""
    is_strict: bool = False
    """Whether it is nearly always the nearest."""

    @property
    def pull(self) -> int:
        """A citizen's urge to walk falls with this power of its distance."""
        return 3 if self.is_strict else int(self.likes_near)


STYLES = (
    Style(0.10, 0.2, likes_near=True),
    Style(0.35, 1.0, likes_near=True),
    Style(0.20, 1.0, likes_near=True, is_strict=True),
    Style(0.07, 4.0, likes_near=True),
    Style(0.05, 1.0, likes_near=False),
    Style(0.23, 6.0, likes_near=False),
)


class Temper(NamedTuple):
    """A rival may take any wound on offer, or keep its assassins hidden until one of them can kill."""

    share: float
    """Of all rivals."""
    patience: float
    """How likely an assassin is to let the chance of a mere wound go by."""


SPARED_LIFE = 0.03
SPARED_WOUND = 0.2
"""How likely most rivals' assassins are to let the chance of a kill, or of a wound, go by."""
TEMPERS = (Temper(0.6, SPARED_WOUND), Temper(0.4, 0.97))


class _Evidence:
    def __init__(self, town: Town, notices: Sequence[Notice]) -> None:
        self.approaches = dict.fromkeys(town.board.citizens, 0)
        self.expected = {style.pull: dict.fromkeys(town.board.citizens, 0.0) for style in STYLES}
        """The approaches that each citizen would have made for a rival who treats assassins like all others."""
        self.log_fit = dict.fromkeys(self.expected, 0.0)
        self.spared_lives = dict.fromkeys(town.board.citizens, 0)
        self.spared_wounds = dict.fromkeys(town.board.citizens, 0)
        self.mere_wounds = 0
        """The turns in which the king was wounded and lived."""
        self._past = past = Town(town.setup, deck=list(town.setup.components.deck))
        self._atlas: Atlas = atlas_of(town.board)
        self._walkers: list[str] = []
        self._could_kill: dict[str, bool] = {}
        """For each citizen within reach of the king."""
        self._wounds_before = 0
        if any(isinstance(notice, FiguresPlaced) for notice in notices):
            for notice in notices:
                if isinstance(notice, FigureMoved):
                    self._note_step(notice)
                elif isinstance(notice, TurnEnded) and notice.seat == KING_SEAT:
                    self._note_chances()
                elif isinstance(notice, TurnEnded):
                    self._note_restraint()
                if isinstance(notice, Event):
                    notice.apply(past)

    def _note_step(self, step: FigureMoved) -> None:
        past = self._past
        if past.kind_of(step.figure) == "citizen":
            to_king = self._atlas.assassin_to(past.cells[KING])
            if to_king[past.board.cells[step.to]] < to_king[past.cells[step.figure]]:
                self._note_approach(step.figure, to_king)

    def _note_approach(self, walker: str, to_king: list[int]) -> None:
        past = self._past
        if walker in self._walkers:
            return  # a citizen's further steps in a turn are the same decision as its first
        # One who has arrived, or has just walked, was not passed over.
        away = {
            one: to_king[cell]
            for one, cell in past.cells.items()
            if past.kind_of(one) == "citizen" and to_king[cell] and one not in self._walkers
        }
        self._walkers.append(walker)
        self.approaches[walker] += 1
        for pull, expected in self.expected.items():
            urges = {one: 1 / (cost + 1) ** pull for one, cost in away.items()}
            total = sum(urges.values())
            self.log_fit[pull] += log(urges[walker] / total)
            for one, urge in urges.items():
                expected[one] += urge / total

    def rivals(self, assassins: int) -> Iterator[tuple[float, dict[str, float]]]:
        """For each style and temper, its weight with no assassin, and each citizen's odds of being one."""
        for style in STYLES:
            log_fit, odds = self._weighed(style, assassins)
            fit = style.share * exp(log_fit - self.log_fit[0])
            for temper in TEMPERS:
                yield (
                    fit * temper.share * (1 - temper.patience) ** self.mere_wounds,
                    {one: odds[one] * self._restraint(one, temper) for one in odds},
                )

    def _weighed(self, style: Style, assassins: int) -> tuple[float, dict[str, float]]:
        """Approaches as Poisson counts: their log-likelihood with no assassin, and each citizen's odds of being one."""
        mean = 1 + (style.eagerness - 1) * assassins / len(self.approaches)
        count, expected = sum(self.approaches.values()), self.expected[style.pull]
        odds = {
            one: style.eagerness**made * exp((1 - style.eagerness) * expected[one] / mean)
            for one, made in self.approaches.items()
        }
        return self.log_fit[style.pull] - count * (log(mean) + 1 / mean - 1), odds

    def _note_chances(self) -> None:
        past, wound = self._past, self._past.board.costs.wound
        self._walkers, self._wounds_before = [], past.wounds
        self._could_kill = {
            one: cost + wounds_to_go(past) * wound <= past.citizen_points
            for one, cost in threats(past, self._atlas, past.citizen_points - wound).costs.items()
            if one not in past.revealed
        }

    def _note_restraint(self) -> None:
        has_struck = self._past.wounds > self._wounds_before
        self.mere_wounds += has_struck
        for one, could_kill in self._could_kill.items():
            # Striking with one assassin explains why another did not wound, but not why it did not kill.
            if could_kill:
                self.spared_lives[one] += 1
            elif not has_struck:
                self.spared_wounds[one] += 1

    def _restraint(self, one: str, temper: Temper) -> float:
        """How likely an assassin would have been to let as many chances go by."""
        return SPARED_LIFE ** self.spared_lives[one] * temper.patience ** self.spared_wounds[one]


def suspicion(town: Town, notices: Sequence[Notice]) -> dict[str, float]:
    """For each citizen on the board, the probability that it is an assassin. It never reads `town.assassins`."""
    evidence, citizens, count = _Evidence(town, notices), town.board.citizens, town.setup.components.assassins
    hidden = count - len(town.revealed)
    unknown = [one for one in citizens if one not in town.revealed]
    # The match goes on, so somebody on the board is an assassin.
    needs_one = not any(one in town.cells for one in town.revealed)
    weights, total = {one: 0.0 for one in unknown if one in town.cells}, 0.0
    for fit, odds in evidence.rivals(count):
        fit *= prod(odds[one] for one in town.revealed)
        total += fit * _over_teams(odds, unknown, hidden)
        if needs_one:
            total -= fit * _over_teams(odds, town.captured, hidden)
        for one in weights if hidden else ():
            weights[one] += fit * odds[one] * _over_teams(odds, (x for x in unknown if x != one), hidden - 1)
    known = {one: 1.0 for one in town.revealed if one in town.cells}
    total = max(total, *weights.values(), 1e-300)  # the subtraction can round away a tiny total
    return known | {one: weight / total for one, weight in weights.items()}


def _over_teams(odds: Mapping[str, float], citizens: Iterable[str], size: int) -> float:
    """The sum, over all teams of that size, of the product of their members' odds."""
    sums = [1.0] + [0.0] * size
    for one in citizens:
        for members in range(size, 0, -1):
            sums[members] += sums[members - 1] * odds[one]
    return sums[size]
