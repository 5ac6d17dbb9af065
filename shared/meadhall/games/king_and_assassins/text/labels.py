"""Words for the option, the reasons, the sides and the picks."""

from collections.abc import Iterable, Sequence

from meadhall.engine import Labels, Phrase, say, term, with_commas
from meadhall.games.king_and_assassins.model.board import board_of
from meadhall.games.king_and_assassins.model.components import Components, Square
from meadhall.games.king_and_assassins.text.words import pick_of, square_name

_STEPS = {
    "choosing_assassins": say("Choosing the assassins"),
    "kings_turn": say("The king's turn"),
    "citizens_turn": say("The citizens' turn"),
}
_ACTIONS = {
    "choose_assassins": say("Choose the assassins"),
    "step": say("Take a step"),
    "push": say("Push"),
    "capture": say("Capture"),
    "kill": say("Kill"),
    "reveal": say("Reveal an assassin"),
    "wound": say("Wound the king"),
    "escape": say("Escape into the castle"),
    "end_turn": say("End the turn"),
}


def labels_of(components: Components) -> Labels:
    plans = components.maps.values()
    sides = {"king": say("King"), "assassins": say("Assassins")}
    return Labels(
        options={"map": say("Map")},
        choices={"map": {name: term(name.replace("_", " ").capitalize()) for name in components.maps}},
        reasons={
            "king_escaped": say("The king reached his castle."),
            "king_killed": say("The king fell to the assassins."),
            "assassins_removed": say("No assassin was left."),
            "rounds_over": say("The last card ran out with the king still in the town."),
        },
        seats=tuple(sides.values()),
        sides=sides,
        picks={
            "king_opening": _named(walk for plan in plans for walk in board_of(plan, components.costs).openings()),
            "assassin_squares": _named([square] for plan in plans for square in plan.marked("c")),
        },
        steps=_STEPS,
        actions=_ACTIONS,
    )


def _named(picks: Iterable[Sequence[Square]]) -> dict[str, Phrase]:
    """As the log writes squares. A bare 8,9 is a decimal number in many languages."""
    return {pick_of(squares): with_commas([square_name(square) for square in squares]) for squares in picks}
