"""All that one seat knows: what a bot decides from, and no more than a player gets over HTTP."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from meadhall.engine.definition.parts import Action, Notice, Seat, Step, Viewer
from meadhall.engine.definition.state import Setup

V = TypeVar("V", default=Any)


@dataclass(frozen=True, slots=True)
class Sight(Generic[V]):
    setup: Setup[Any, Any]
    seat: Viewer
    view: V
    steps: tuple[Step[Any], ...]
    """The pending steps, the current one first."""
    to_act: tuple[Seat, ...]
    actions: Sequence[Action[Any]]
    optional: bool
    """The seat may let the moment pass."""
    gone: tuple[Seat, ...]
    """The seats that left by the game's own rule, the earliest first."""
    seen: Callable[[], Sequence[Notice]]
    """Fetches what the seat was told of the game's events so far, less those taken back. It may be slow."""
