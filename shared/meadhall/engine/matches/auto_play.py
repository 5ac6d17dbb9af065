"""The actions that the server plays for people who have asked for it, because they have no other."""

from itertools import islice
from typing import Any

from meadhall.engine.definition.parts import Action, Seat
from meadhall.engine.log.entries import Act
from meadhall.engine.matches.match import Match

MOST_IN_A_ROW = 50
"""Then the player is asked, and their clock runs: a game in which nobody has a choice must not go on for ever."""


def forced_moves(match: Match) -> list[Act[Action[Any]]]:
    """While a seat can undo, it has a choice. What is played for it is never undoable, so the two cannot alternate."""
    attendance = match.waiting.attendance
    if not attendance or match.trail.is_open:
        return []
    return [
        Act(question.seat, question.decision, action, auto=True)
        for question in match.waiting.questions
        if question.due is not None  # neither a bot nor a seat that merely may act
        and attendance[question.seat].auto_play
        and attendance[question.seat].played_for < MOST_IN_A_ROW
        and (action := _only_action(match, question.seat)) is not None
    ]


def _only_action(match: Match, seat: Seat) -> Action[Any] | None:
    """Giving up is always possible, and so is no choice."""
    position = match.position
    offered = position.steps[0].offer(position.state, seat)
    found = list(islice((action for action in offered if not action.concedes), 2))
    return found[0] if len(found) == 1 and not found[0].needs_presence else None
