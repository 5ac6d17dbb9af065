"""What the services in one web process share, and how a route finds it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from flask import Blueprint, current_app

from meadhall.hosting import HostedGames
from meadhall.internal import Services
from meadhall.settings import Settings
from meadhall.streams.background import Background
from meadhall.streams.directory import Directory
from meadhall.streams.store import Store
from meadhall.web.bells import Bells

T = TypeVar("T")


class Runtime:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings)
        self.background = Background()
        self.directory = Directory(self.store)
        self.services = Services(settings)
        self.bells = Bells()

    @cached_property
    def games(self) -> HostedGames:
        return HostedGames(self.settings)

    def start(self) -> None:
        self.directory.follow(self.background, self.bells.ring, self.bells.ring_all)

    def drain(self) -> None:
        """Ends background work, event streams and long polls; clients resume at another process."""
        self.background.stopping.set()
        self.bells.ring_all()


@dataclass(frozen=True)
class Shortcut:
    """A quicker way into one of a service's Flask routes. See `shortcuts.py`."""

    method: str
    rule: str
    work: Callable[..., object]
    """Takes what `start` returned, the WSGI environment and the path's values, and gives the JSON of a 200."""


@dataclass(frozen=True)
class Service:
    name: str
    blueprints: Sequence[Blueprint]
    start: Callable[[Runtime], object]
    """Builds the object that routes get from `current`, and starts background work. No store need be up yet."""
    schemas: Callable[[Runtime], Mapping[str, Any]] = lambda _: {}
    """JSON Schemas that the OpenAPI document needs beside those of marshmallow, by name."""
    shortcuts: Sequence[Shortcut] = ()


def current(kind: type[T]) -> T:
    """The process's `Runtime`, or what a service's `start` returned."""
    found: T = current_app.extensions[kind.__qualname__]
    return found
