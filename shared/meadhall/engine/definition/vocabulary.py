"""The actions, events, notices and steps of one game, found by where they are defined."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar, Union

from msgspec import Struct

from meadhall.engine.definition.parts import UNTAGGED, Action, Event, Notice, Step, Undo, tag_of
from meadhall.engine.definition.visibility.updates import Update, told_type

P = TypeVar("P", bound=Struct)


@dataclass(frozen=True)
class Vocabulary:
    actions: tuple[type[Action[Any]], ...]
    events: tuple[type[Event[Any]], ...]
    notices: tuple[type[Notice], ...]
    """Whatever a viewer can be told: the events that somebody sees, and the notices that stand in for others."""
    steps: tuple[type[Step[Any]], ...]

    @classmethod
    def found_in(cls, packages: Sequence[str], silent: Sequence[type[Event[Any]]] = ()) -> Self:
        """`silent` are events from elsewhere, of which nobody is told."""
        notices = [told_type(kind) if issubclass(kind, Update) else kind for kind in _tagged(Notice, packages)]
        return cls(
            actions=(*_tagged(Action, packages), Undo),
            events=(*_tagged(Event, packages), *silent),
            notices=tuple(kind for kind in notices if getattr(kind, "seen_by", None) is not Event.seen_by),
            steps=_tagged(Step, packages),
        )


def union_of(kinds: Iterable[type]) -> Any:
    return Union[tuple(kinds)]  # noqa: UP007 - built at run time


def packages_of(classes: Iterable[type]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sys.modules[kind.__module__].__package__ or kind.__module__ for kind in classes))


def defined_in(base: type[P], packages: Sequence[str]) -> list[type[P]]:
    """By tag, those without one too."""
    prefixes = tuple(f"{package}." for package in packages)
    return sorted({kind for kind in _descendants(base) if f"{kind.__module__}.".startswith(prefixes)}, key=tag_of)


def _tagged(base: type[P], packages: Sequence[str]) -> tuple[type[P], ...]:
    return tuple(kind for kind in defined_in(base, packages) if not tag_of(kind).startswith(UNTAGGED))


def _descendants(base: type[P]) -> Iterator[type[P]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)
