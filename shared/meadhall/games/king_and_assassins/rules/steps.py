"""The rules, in the order of play."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from meadhall.engine import DONE, Action, Chance, Result, Script, Seat, Step, Unavailable
from meadhall.games.king_and_assassins.events import town as events
from meadhall.games.king_and_assassins.model.board import KING, Cell
from meadhall.games.king_and_assassins.model.state import ASSASSIN_SEAT, KING_SEAT, Town, is_townsfolk
from meadhall.games.king_and_assassins.rules.actions import (
    Capture,
    ChooseAssassins,
    EndTurn,
    Escape,
    Kill,
    Move,
    Push,
    Reveal,
    Walk,
    Wound,
)
from meadhall.games.king_and_assassins.rules.reasons import unavailable_to

END_TURN = EndTurn()


class SettingUp(Step[Town], frozen=True, tag="setting_up"):
    def run(self, state: Town, chance: Chance) -> Script[Town]:
        board = state.board
        yield events.CardsShuffled(tuple(chance.shuffled(state.setup.components.deck)))
        figures = [KING, *board.knights, *chance.shuffled(board.citizens)]
        squares = [square for letter in "KNc" for square in board.plan.marked(letter)]
        yield events.FiguresPlaced(tuple(zip(figures, squares, strict=True)))
        yield ChoosingAssassins()
        yield NextRound()


class ChoosingAssassins(Step[Town], frozen=True, tag="choosing_assassins"):
    def asks(self, state: Town) -> Sequence[Seat]:
        return (ASSASSIN_SEAT,)

    def offer(self, state: Town, seat: Seat) -> Iterator[ChooseAssassins]:
        return map(ChooseAssassins, combinations(state.board.citizens, state.setup.components.assassins))

    def decide(self, state: Town, seat: Seat, action: ChooseAssassins, chance: Chance) -> Script[Town]:
        yield events.AssassinsChosen(action.citizens)
        yield DONE


class NextRound(Step[Town], frozen=True, tag="next_round"):
    def run(self, state: Town, chance: Chance) -> Script[Town]:
        if not state.deck:
            yield from _win(state, ASSASSIN_SEAT, "rounds_over")
        else:
            yield events.RoundBegan(len(state.turned) + 1, state.deck[0])
            yield from (KingsTurn(), CitizensTurn(), NextRound())


class KingsTurn(Step[Town], frozen=True, tag="kings_turn"):
    def asks(self, state: Town) -> Sequence[Seat]:
        return (KING_SEAT,)

    def offer(self, state: Town, seat: Seat) -> list[Action[Town]]:
        board, points = state.board, state.king_points
        offers: list[Action[Town]] = [
            Move(KING, board.squares[near])
            for near, cost in board.step_costs["king"][state.cells[KING]].items()
            if cost <= points and near not in state.occupants
        ]
        if state.cells[KING] in board.gates and board.costs.escape <= points:
            offers.append(Escape())
        _offer_knights(state, offers)
        offers.append(END_TURN)
        return offers

    def unavailable(self, state: Town, seat: Seat) -> Iterator[Unavailable[Town]]:
        return unavailable_to(state, seat, set(self.offer(state, seat)))

    def decide(self, state: Town, seat: Seat, action: Action[Town], chance: Chance) -> Script[Town]:
        if isinstance(action, Walk):
            yield from _walk(state, action)
        elif isinstance(action, Capture | Kill):
            blow = events.CitizenCaptured if isinstance(action, Capture) else events.AssassinKilled
            yield blow(action.figure, action.target, action.cost(state))
            if not any(assassin in state.cells for assassin in state.assassins):
                yield from _win(state, KING_SEAT, "assassins_removed")
        elif isinstance(action, Escape):
            yield events.KingEscaped(action.cost(state))
            yield from _win(state, KING_SEAT, "king_escaped")
        else:
            yield from (events.TurnEnded(seat), DONE)


class CitizensTurn(Step[Town], frozen=True, tag="citizens_turn"):
    def asks(self, state: Town) -> Sequence[Seat]:
        return (ASSASSIN_SEAT,)

    def offer(self, state: Town, seat: Seat) -> list[Action[Town]]:
        board, cells, occupants, points = state.board, state.cells, state.occupants, state.citizen_points
        hidden, revealed, squares = board.step_costs["citizen"], board.step_costs["assassin"], board.squares
        offers: list[Action[Town]] = [
            Move(figure, squares[near])
            for figure in board.citizens
            if figure in cells
            for near, cost in (revealed if figure in state.revealed else hidden)[cells[figure]].items()
            if cost <= points and near not in occupants
        ]
        for assassin in state.assassins:
            if assassin in cells:
                offers += _blows_of(state, assassin) if assassin in state.revealed else (Reveal(assassin),)
        offers.append(END_TURN)
        return offers

    def unavailable(self, state: Town, seat: Seat) -> Iterator[Unavailable[Town]]:
        return unavailable_to(state, seat, set(self.offer(state, seat)))

    def decide(self, state: Town, seat: Seat, action: Action[Town], chance: Chance) -> Script[Town]:
        if isinstance(action, Walk):
            yield from _walk(state, action)
        elif isinstance(action, Reveal):
            yield events.AssassinRevealed(action.figure)
        elif isinstance(action, Kill):
            yield events.KnightKilled(action.figure, action.target, action.cost(state))
        elif isinstance(action, Wound):
            yield events.KingWounded(action.figure, action.cost(state))
            if state.wounds >= state.setup.components.wounds_to_kill:
                yield from _win(state, ASSASSIN_SEAT, "king_killed")
        else:
            yield from (events.TurnEnded(seat), DONE)


def pushed_line(state: Town, knight_cell: Cell, into: Cell) -> list[tuple[str, Cell]] | None:
    """Each figure that a knight's step would push, with where to, nearest first. None if the push is illegal."""
    board, line = state.board, []
    behind, cell = knight_cell, into
    while (figure := state.occupants.get(cell)) is not None:
        onward = board.beyond(behind, cell)
        if not is_townsfolk(figure) or onward is None or not board.reaches(cell, onward):
            return None
        line.append((figure, onward))
        behind, cell = cell, onward
    return line


def _offer_knights(state: Town, offers: list[Action[Town]]) -> None:
    board, occupants, points = state.board, state.occupants, state.knight_points
    for knight in board.knights:
        cell = state.cells.get(knight)
        if cell is None:
            continue
        for near in board.neighbours[cell]:
            cost, other = board.step_costs["knight"][cell].get(near), occupants.get(near)
            can_step = cost is not None and cost <= points
            if other is None:
                if can_step:
                    offers.append(Move(knight, board.squares[near]))
            elif is_townsfolk(other):
                if can_step and pushed_line(state, cell, near):
                    offers.append(Push(knight, board.squares[near]))
                if board.reaches(cell, near):
                    offers += _blow_at(state, knight, other)


def _blow_at(state: Town, knight: str, target: str) -> list[Action[Town]]:
    blow = Kill(knight, target) if target in state.revealed else Capture(knight, target) if state.may_capture else None
    return [blow] if blow is not None and blow.cost(state) <= state.knight_points else []


def _blows_of(state: Town, assassin: str) -> list[Action[Town]]:
    board, cell = state.board, state.cells[assassin]
    blows: list[Kill | Wound] = []
    for near in board.neighbours[cell]:
        other = state.occupants.get(near)
        if other is None or is_townsfolk(other) or not board.reaches(cell, near):
            continue
        if other == KING:
            blows.append(Wound(assassin))
        elif state.knights_killed_this_round < len(board.costs.kill_knights):
            blows.append(Kill(assassin, other))
    return [blow for blow in blows if blow.cost(state) <= state.citizen_points]


def _walk(state: Town, action: Walk) -> Script[Town]:
    board, cost = state.board, action.cost(state)
    if isinstance(action, Push):
        for figure, onward in reversed(pushed_line(state, state.cells[action.figure], board.cells[action.to]) or ()):
            yield events.FigurePushed(figure, board.squares[onward])
    yield events.FigureMoved(action.figure, action.to, cost)


def _win(state: Town, winner: Seat, reason: str) -> Script[Town]:
    yield events.AssassinsShown(state.assassins)
    yield Result((1, 2), (1, 0), reason) if winner == KING_SEAT else Result((2, 1), (0, 1), reason)
