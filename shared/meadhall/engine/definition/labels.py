"""Words for the identifiers that a game uses outside its matches."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from meadhall.text.phrases import Phrase


class Labels(Struct, frozen=True, kw_only=True):
    """For what is left out, a frontend has only the identifier to show."""

    options: Mapping[str, Phrase] = {}
    choices: Mapping[str, Mapping[str, Phrase]] = {}
    """By option, then by its value as text."""
    reasons: Mapping[str, Phrase] = {}
    """A sentence for each of the game's own `Result.reason`s."""
    seats: Sequence[Phrase] = ()
    """By seat, where a seat always plays the same side."""
    sides: Mapping[str, Phrase] = {}
    """For `SeatFigures.side`."""
    picks: Mapping[str, Mapping[str, Phrase]] = {}
    """By the key of a figure of the kind `picks`, then by what was picked."""
    steps: Mapping[str, Phrase] = {}
    """By tag, for the steps at which a match can wait."""
    actions: Mapping[str, Phrase] = {}
    """By tag: the kind of move, whatever its card or place."""
