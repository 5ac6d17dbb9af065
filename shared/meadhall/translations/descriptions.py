"""What a game says of itself, in one language."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypedDict

from msgspec import Meta
from msgspec.structs import replace

from meadhall.engine import AnyGame, Figure, Phrase, say
from meadhall.engine.definition.options import option_schemas
from meadhall.engine.definition.position import ABORTED, RESIGNATION, TIMEOUT
from meadhall.text.phrases import term
from meadhall.text.translator import Translator

COMMON_REASONS = {
    RESIGNATION: say("The match ended by resignation."),
    TIMEOUT: say("The match ended when a clock ran out."),
    ABORTED: say("The match was called off."),
}


class LabelsReply(TypedDict):
    """Words for people, by the identifiers that the other replies use. A game may leave any out."""

    options: dict[str, str]
    choices: Annotated[dict[str, dict[str, str]], Meta(description="By option, then by its value as text.")]
    reasons: Annotated[dict[str, str], Meta(description="A sentence for each `reason` of a result.")]
    seats: Annotated[list[str], Meta(description="The side that each seat plays, if it is always the same.")]
    sides: dict[str, str]
    picks: Annotated[dict[str, dict[str, str]], Meta(description="By the figure's `key`, then by what was picked.")]
    steps: Annotated[dict[str, str], Meta(description="By a step's `type`.")]
    actions: Annotated[dict[str, str], Meta(description="By an action's `type`: the kind of move.")]


class Description(TypedDict):
    summary: str
    how_to_play: Sequence[str]
    options: dict[str, Any]
    labels: LabelsReply
    figures: Sequence[Figure]


@cache
def description_of(game: AnyGame, translator: Translator) -> Description:
    """Callers share it, and must not change it."""

    def said(text: str) -> str:
        return text and translator.render(term(text))

    def table(phrases: Mapping[str, Phrase]) -> dict[str, str]:
        return {key: translator.render(phrase) for key, phrase in phrases.items()}

    labels = game.labels(game.components.data)
    return {
        "summary": said(game.summary),
        "how_to_play": tuple(map(said, game.how_to_play)),
        "options": {
            name: schema | {key: said(schema[key]) for key in ("title", "description") if key in schema}
            for name, schema in option_schemas(game.options_type).items()
        },
        "labels": {
            "options": table(labels.options),
            "choices": {option: table(choices) for option, choices in labels.choices.items()},
            "reasons": table({**COMMON_REASONS, **labels.reasons}),
            "seats": [translator.render(phrase) for phrase in labels.seats],
            "sides": table(labels.sides),
            "picks": {figure: table(picks) for figure, picks in labels.picks.items()},
            "steps": table(labels.steps),
            "actions": table(labels.actions),
        },
        "figures": tuple(replace(figure, title=said(figure.title)) for figure in game.figures),
    }
