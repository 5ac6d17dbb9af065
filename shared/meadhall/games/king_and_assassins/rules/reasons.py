"""Why a figure cannot do something. The offer decides what is legal, and this only explains what it left out."""

from collections.abc import Collection, Iterator

from meadhall.engine import Action, Phrase, Seat, Unavailable, say, say_count, sentences
from meadhall.games.king_and_assassins.model.board import KING, Cell
from meadhall.games.king_and_assassins.model.state import ASSASSIN_SEAT, Town, is_townsfolk
from meadhall.games.king_and_assassins.rules.actions import Capture, Escape, Kill, Move, Paid, Push, Walk, Wound


def unavailable_to(state: Town, seat: Seat, offered: Collection[Action[Town]]) -> Iterator[Unavailable[Town]]:
    """What concerns a figure as a whole is told of a step to the square on which it stands."""
    for figure, cell in state.cells.items():
        staying = Move(figure, state.board.squares[cell])
        if is_townsfolk(figure) != (seat == ASSASSIN_SEAT):
            yield Unavailable(staying, _not_yours(seat))
            continue
        attempts = list(_attempts(state, figure))
        refused = [Unavailable(one, _reason(state, figure, one)) for one in attempts if one not in offered]
        if len(refused) == len(attempts):
            yield Unavailable(staying, _stuck(state, figure, [one.reason for one in refused]))
        else:
            yield from refused


def _attempts(state: Town, figure: str) -> Iterator[Paid]:
    """All that a player might try with the figure on the squares beside it."""
    board, cell, kind = state.board, state.cells[figure], state.kind_of(figure)
    for near in board.neighbours[cell]:
        other = state.occupants.get(near)
        if other is None or kind == "king" or is_townsfolk(other) == is_townsfolk(figure):
            yield Move(figure, board.squares[near])
        elif kind == "knight":
            yield Push(figure, board.squares[near])
            yield Kill(figure, other) if other in state.revealed else Capture(figure, other)
        else:
            yield Wound(figure) if other == KING else Kill(figure, other)
    if kind == "king" and cell in board.gates:
        yield Escape()


def _reason(state: Town, figure: str, attempt: Paid) -> Phrase:
    if isinstance(attempt, Walk):
        obstacle = _against_walk(state, attempt)
    elif isinstance(attempt, Capture | Kill | Wound):
        obstacle = _against_blow(state, attempt)
    else:
        obstacle = None
    return obstacle or _price(state, figure, attempt).filled(cost=attempt.cost(state), left=state.points_of(figure))


def _against_walk(state: Town, walk: Walk) -> Phrase | None:
    board, cell, near = state.board, state.cells[walk.figure], state.board.cells[walk.to]
    if near not in board.step_costs[state.kind_of(walk.figure)][cell]:
        return say("The king never leaves the street.") if walk.figure == KING else say("That way is too steep.")
    if isinstance(walk, Push):
        return _against_push(state, cell, near)
    if near in state.occupants:
        return say("Somebody is in the way, and only citizens can be pushed, by a knight.")
    return None


def _against_push(state: Town, behind: Cell, cell: Cell) -> Phrase | None:
    if cell not in state.occupants:
        return None
    if not is_townsfolk(state.occupants[cell]):
        return say("Nobody can be pushed into a knight or the king.")
    onward = state.board.beyond(behind, cell)
    if onward is None:
        return say("Nobody can be pushed out of the town.")
    if not state.board.reaches(cell, onward):
        return say("Nobody can be pushed up onto a roof.")
    return _against_push(state, cell, onward)


def _against_blow(state: Town, blow: Capture | Kill | Wound) -> Phrase | None:
    board, target = state.board, KING if isinstance(blow, Wound) else blow.target
    if state.kind_of(blow.figure) == "citizen":
        if blow.figure in state.assassins:
            return say("An assassin must be revealed before it can strike.")
        return say("This citizen is no assassin, and cannot strike.")
    if not board.reaches(state.cells[blow.figure], state.cells[target]):
        return say("Nobody on a roof can be struck or captured from the street.")
    if isinstance(blow, Capture) and not state.may_capture:
        if state.turned[-1].shackles:
            return say("The shackles allow one capture a round, and you have made it.")
        return say("A capture needs shackles, and this round's card shows none.")
    if state.kind_of(target) == "knight" and state.knights_killed_this_round == len(board.costs.kill_knights):
        return say_count(
            "The assassins can kill only {count} knight a round.",
            "The assassins can kill only {count} knights a round.",
            count=len(board.costs.kill_knights),
        )
    return None


def _price(state: Town, figure: str, attempt: Paid) -> Phrase:
    if isinstance(attempt, Walk):
        if not state.board.reaches(state.cells[figure], state.board.cells[attempt.to]):
            return say("Climbing onto a roof costs {cost} AP; you have {left}.")
        return say("That step costs {cost} AP; you have {left}.")
    if isinstance(attempt, Escape):
        return say("Passing the gate costs {cost} AP; the king has {left}.")
    if isinstance(attempt, Wound):
        return say("Wounding the king costs {cost} AP; you have {left}.")
    if isinstance(attempt, Capture):
        return say("A capture costs {cost} AP; you have {left}.")
    return say("That kill costs {cost} AP; you have {left}.")


def _stuck(state: Town, figure: str, reasons: list[Phrase]) -> Phrase:
    if state.points_of(figure):
        distinct = [reason for index, reason in enumerate(reasons) if reason not in reasons[:index]]
        return sentences([say("This figure can do nothing from here."), *distinct])
    if figure == KING:
        return say("The king has no action points left in this round.")
    if is_townsfolk(figure):
        return say("The citizens have no action points left in this round.")
    return say("The knights have no action points left in this round.")


def _not_yours(seat: Seat) -> Phrase:
    if seat == ASSASSIN_SEAT:
        return say("Your rival leads the king and the knights. A revealed assassin can strike those beside it.")
    return say("Your rival leads the citizens. A knight can push, capture or kill those beside him.")
