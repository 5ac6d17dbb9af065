"""Finds usual mistakes by reading a game's classes, without playing it."""

import inspect
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from meadhall.component_files.reading import component_files_of
from meadhall.conformance.diagnosis.labels import mistakes_in_labels
from meadhall.engine import Action, AnyGame, Figure, Game, Notice, Options, Phrase, Step
from meadhall.engine.definition.defaults import NoComponents
from meadhall.engine.definition.parts import UNTAGGED, Event, tag_of
from meadhall.engine.definition.vocabulary import defined_in
from meadhall.engine.errors import BadGame

_OWN_NAMES = ("warning", "unavailable")
"""A game may use these for something else."""


def mistakes_in(game: AnyGame) -> list[str]:
    """A game may run in spite of some, such as a class that it never uses."""
    parts = [kind for base in (Action, Notice, Step) for kind in defined_in(base, game.packages)]
    mistakes = [*mistakes_in_attributes(game), *wrong_signatures(game)]
    return mistakes + [missing_tag(kind) for kind in parts if is_untagged(kind) and not kind.__subclasses__()]


def is_untagged(kind: type[Struct]) -> bool:
    return tag_of(kind).startswith(UNTAGGED)


def missing_tag(kind: type[Struct]) -> str:
    name = kind.__name__
    tag = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")
    return (
        f'{name} has no tag, which is its name in the API. Write class {name}({kind.__mro__[1].__name__}, tag="{tag}").'
    )


def mistakes_in_attributes(game: AnyGame) -> Iterator[str]:
    name = type(game).__name__
    for attribute, example in (("id", '"my-game"'), ("min_players", "2"), ("max_players", "4")):
        if not hasattr(game, attribute):
            yield f"{name} has no {attribute}. Write {attribute} = {example} in the class."
    if not isinstance(game.figures, tuple | list) or not all(isinstance(one, Figure) for one in game.figures):
        yield (
            f"{name}.figures is {_a(game.figures)}, not a tuple of Figure. "
            'Write figures = (Figure("numbers", "tricks", "Tricks taken"),), with a kind, a key and a title for each.'
        )
    for attribute in ("designers", "how_to_play"):
        if isinstance(getattr(game, attribute), str):
            yield f'{name}.{attribute} is a string, not a tuple of them. Write {attribute} = ("...",), with the comma.'
    if isinstance(game.opening, Step):
        yield f"{name}.opening is a step, not a way to make one. Write opening = {type(game.opening).__name__}."
    if issubclass(game.components_type, Options):
        options = game.components_type.__name__
        yield f"The state of {name} has {options} where its components belong. Write State[None, {options}]."
    if game.components_type is NoComponents and component_files_of(game.packages):
        yield f"{name} has a components file, but no type for it. Write the state as State[YourComponents]."
    try:
        _ = game.view_type, game.vocabulary
    except BadGame as error:
        yield str(error)
    else:
        yield from mistakes_in_labels(game)


def wrong_signatures(game: AnyGame) -> Iterator[str]:
    yield from _wrong_signatures(type(game), Game)
    bases: tuple[Any, ...] = (Action, Event, Step)
    for base in bases:
        for kind in defined_in(base, game.packages):
            yield from _wrong_signatures(kind, base)
    for kind in defined_in(Notice, game.packages):
        if not issubclass(kind, Event):
            yield from _wrong_signatures(kind, Notice)


def _wrong_signatures(kind: type, base: type) -> Iterator[str]:
    for name, method in vars(kind).items():
        inherited = inspect.getattr_static(base, name, None)
        if name.startswith("_") or name in _OWN_NAMES or not inspect.isfunction(inherited):
            continue
        expected = list(inspect.signature(inherited).parameters)
        call = f"def {name}({', '.join(expected)})"
        if inspect.isfunction(method):
            try:
                inspect.signature(method).bind(*expected)
            except TypeError:
                given = ", ".join(inspect.signature(method).parameters)
                yield f"{kind.__name__}.{name} takes ({given}), which is not what the engine passes. Write {call}."
        elif isinstance(method, str | Phrase) and name in ("label", "text"):
            yield f'{kind.__name__}.{name} must be a method. Write says = say("...") instead, or {call}.'


def _a(value: object) -> str:
    if isinstance(value, tuple | list):
        return "a tuple of other things"
    return "a dictionary" if isinstance(value, dict) else f"a {type(value).__name__}"
