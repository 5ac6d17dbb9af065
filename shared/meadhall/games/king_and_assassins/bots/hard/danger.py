"""How bad it is for the king to end his turn in a layout."""

from collections.abc import Mapping
from functools import lru_cache
from operator import mul
from statistics import fmean
from typing import NamedTuple, TypeAlias

from meadhall.games.king_and_assassins.bots.hard.layouts import Crowd, Layout, laid_out
from meadhall.games.king_and_assassins.bots.hard.reach import atlas_of, threats, wounds_to_go
from meadhall.games.king_and_assassins.model.board import Board, Cell
from meadhall.games.king_and_assassins.model.state import Town

# Losses, where the king's death is 1. They were tuned together, in matches against several kinds of rival.
WOUND = 0.1
"""Of a wound that he survives: it shows an assassin, and one who lets the chance go by is the less suspect."""
UNSEEN_RISK = 0.008
"""Added to every suspicion: a clever rival is not the one that the model expects."""

STEP_TO_GO = 0.013
ROOF_BY_THE_WAY = 0.003
NARROW_WAY = 0.0055
TOO_LATE = 1.5
HURRY = 0.32
"""With no step to spare."""
HURRY_FADES = 0.62
"""The factor for each spare step."""
HURRY_WOUNDED = 0.45
WAY_OPEN = 0.18
WAY_BLOCKED = 0.47
"""The share of the hurry that is added where no knight holds his next square: a citizen can take it, or has."""

AT_LARGE = 0.015
LOOMING = 0.095
"""Of an assassin beside the king's next square."""
LOOMING_FADES = 0.39
FROM_A_ROOF = 1.24
AMBUSH = 0.13
"""Of an assassin beside his way, four steps on."""
AMBUSH_FADES = 0.75
UNWATCHED = 0.023
"""For each step between a looming assassin and the nearest knight."""
WATCHED = 3
STRAGGLING = 0.003
"""For each step between the nearest knight and the king's next square."""
STRAGGLING_FADES = 0.47
"""The factor for each further knight."""
VAN = 0.2
GUARD = 0.0015
WARY_WOUNDED = 1.4

# These only steer the search, towards moves that gain nothing until another follows.
CLOSING_IN = 0.07
DEEP_THREAT = 0.18

_Blows: TypeAlias = dict[frozenset[Cell], tuple[float, float]]
"""The results of `Danger._blows` so far, by the knights in the lanes."""


class _Ground(NamedTuple):
    """What follows from the king's cell alone. The lists are by the cell of a citizen or knight."""

    way: float
    looming: list[float]
    ambush: list[float]
    straggling: list[float]


@lru_cache(maxsize=512)
def _ground(board: Board, king: Cell) -> _Ground:
    atlas, cells = atlas_of(board), range(len(board.squares))
    forward = atlas.forward[king]
    roofs = sum(board.is_roof[cell] and not cost for cell, cost in enumerate(atlas.assassin_to(king)))
    way = ROOF_BY_THE_WAY * roofs + NARROW_WAY * (len(forward) == 1)
    way += min((_ground(board, step).way for step in forward), default=0.0)
    steps, to_van = forward or [king], atlas.knight_to(atlas.ahead(king, 3))
    looming = [
        fmean([LOOMING_FADES ** (atlas.assassin_to(step)[cell] * (cell != step)) for step in steps])
        * (FROM_A_ROOF if board.is_roof[cell] else 1)
        for cell in cells
    ]
    straggling = [
        fmean([atlas.knight_to(step)[cell] * (cell != step) for step in steps]) + VAN * to_van[cell] for cell in cells
    ]
    return _Ground(way, looming, [AMBUSH_FADES**cost for cost in atlas.assassin_to(atlas.ahead(king, 4))], straggling)


class _Scene(NamedTuple):
    """What follows from the king and the crowd, wherever the knights stand."""

    loss: float
    future: float
    """The weight of what may happen in later rounds."""
    unheld: float
    """The loss if no knight holds one of the king's next squares."""
    straggling: list[float]
    watched: list[tuple[float, list[int]]]
    """The citizens who loom most, each with a knight's costs to it."""
    lanes: frozenset[Cell]
    """Where a knight can be in the way of a blow in this round."""
    blows: _Blows


class Danger:
    def __init__(self, town: Town, suspicion: Mapping[str, float]) -> None:
        self._town, self._atlas = town, atlas_of(town.board)
        self._suspicion = {one: share + UNSEEN_RISK for one, share in suspicion.items()}
        self._steps_to_come = sum(card.king for card in town.deck)
        self._wounding_cost = town.citizen_points - town.board.costs.wound
        self._killing_cost = town.citizen_points - town.board.costs.wound * wounds_to_go(town)
        self._escort = [STRAGGLING * STRAGGLING_FADES**rank for rank in range(len(town.board.knights))]
        self._scenes: dict[tuple[Cell, Crowd], _Scene] = {}
        self._known_blows: dict[tuple[Cell, Crowd], _Blows] = {}

    def is_mortal(self) -> bool:
        """Whether some citizen could kill the king as things stand."""
        return any(
            cost <= self._killing_cost for cost in threats(self._town, self._atlas, self._killing_cost).costs.values()
        )

    def judge(self, layout: Layout) -> tuple[float, float]:
        """The loss if the turn ends so, and the layout's rank for searching on. Lower is better in both."""
        king, knights, crowd, _, points, _ = layout
        scene = self._scenes.get((king, crowd))
        if scene is None:
            scene = self._scenes[king, crowd] = self._scene(king, crowd)
        loss, future, unheld, straggling, watched, lanes, blows = scene
        in_lanes = knights & lanes
        if in_lanes not in blows:
            blows[in_lanes] = self._blows(layout, lanes) if lanes else (0.0, 0.0)
        risk, depth = blows[in_lanes]
        unwatched = 0.0
        if knights:
            for looming, costs in watched:
                unwatched += looming * min(map(costs.__getitem__, knights))
        escort: float = sum(map(mul, self._escort, sorted(map(straggling.__getitem__, knights))))
        guards = len(knights.intersection(self._atlas.striking[king]))
        loss += risk + future * (escort - GUARD * guards + UNWATCHED * unwatched)
        if knights.isdisjoint(self._atlas.forward[king]):
            loss += unheld
        return loss, loss + CLOSING_IN * points * unwatched + DEEP_THREAT * depth

    def _blows(self, layout: Layout, lanes: frozenset[Cell]) -> tuple[float, float]:
        """The loss to be expected from this round's blows, and the points that its killers have to spare, plus one."""
        risk = depth = 0.0
        for one, cost in threats(laid_out(self._town, layout), self._atlas, self._wounding_cost, lanes).costs.items():
            if cost <= self._killing_cost:
                risk += self._suspicion[one]
                depth += self._suspicion[one] * (self._killing_cost - cost + 1)
            elif cost <= self._wounding_cost:
                risk += self._suspicion[one] * WOUND
        return risk, depth

    def _scene(self, king: Cell, crowd: Crowd) -> _Scene:
        atlas, ground, is_wounded = self._atlas, _ground(self._town.board, king), self._town.wounds > 0
        to_go, to_king = atlas.to_escape[king], atlas.assassin_to(king)
        spare = self._steps_to_come - to_go
        hurry = HURRY * HURRY_FADES**spare * (HURRY_WOUNDED if is_wounded else 1) if spare >= 0 else 0.0
        # The nearer the gate, the fewer rounds are left in which something can go wrong.
        loss = STEP_TO_GO * to_go + ground.way + (hurry * to_go / (to_go + 1.6) if spare >= 0 else TOO_LATE)
        in_reach = frozenset([citizen for citizen in crowd if to_king[citizen[0]] <= self._wounding_cost])
        lanes = frozenset[Cell]().union(*[atlas.lanes(cell, king, self._wounding_cost) for cell, _ in in_reach])
        blows = self._known_blows.setdefault((king, in_reach), {})
        if not atlas.forward[king] and spare >= 0:
            return _Scene(loss, 0.0, 0.0, ground.straggling, [], lanes, blows)
        future = to_go / (to_go + 2.4) * (WARY_WOUNDED if is_wounded else 1)
        looming = []
        for cell, one in sorted(crowd):  # a set's order would change the rounding from one process to the next
            share = self._suspicion[one]
            looming.append((share * ground.looming[cell], cell))
            loss += future * share * (AT_LARGE + LOOMING * ground.looming[cell] + AMBUSH * ground.ambush[cell])
        watched = [(weight, atlas.knight_to(cell)) for weight, cell in sorted(looming, reverse=True)[:WATCHED]]
        is_blocked = dict(crowd).keys() >= set(atlas.forward[king])
        unheld = hurry * (WAY_BLOCKED if is_blocked else WAY_OPEN)
        return _Scene(loss, future, unheld, ground.straggling, watched, lanes, blows)
