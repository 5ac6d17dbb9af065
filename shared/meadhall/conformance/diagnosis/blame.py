"""Turns whatever went wrong in a trial into a complaint that names the game's class."""

import inspect
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import FrameType, ModuleType

from meadhall.conformance.diagnosis.mistakes import wrong_signatures
from meadhall.conformance.failure import Nonconformance, require
from meadhall.engine import AnyGame, Position
from meadhall.engine.errors import BadGame

_IMAGINING = ("leaks.worlds", "leaks.comparing", "conformance.secrecy", "bots.search", "definition.defaults")
_SHARED_RANDOM = random.random.__self__  # type: ignore[attr-defined]


def as_failure(error: Exception, game: AnyGame) -> Nonconformance:
    frames = [
        (frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code is not require.__code__
    ]
    failure = error if isinstance(error, Nonconformance) else Nonconformance(_complaint(error, game, frames))
    failure.origin = type(error), frames[-1][0].f_code, frames[-1][1]
    if failure is not error:
        failure.__cause__ = error
    return failure


def _complaint(error: Exception, game: AnyGame, frames: list[tuple[FrameType, int]]) -> str:
    if isinstance(error, BadGame):
        return str(error)
    what = f"{type(error).__name__}: {error}"
    own = [(frame, line) for frame, line in frames if _is_the_games(frame, game)]
    wrong = list(wrong_signatures(game)) if isinstance(error, TypeError) else []
    if named := [one for one in wrong if one.split()[0] in str(error)]:
        return named[0]
    if wrong and not own:
        return wrong[0]
    steps = [
        frame.f_locals["step"]
        for frame, _ in frames
        if _module(frame) == Position.__module__ and "step" in frame.f_locals
    ]
    if steps and not own and isinstance(error, TypeError) and "not iterable" in what:
        return f"A script of {type(steps[-1]).__name__} returns its outcome ({error}). Write yield, not return."
    last = frames[-1][0]
    if isinstance(error, NotImplementedError) and not _is_the_games(last, game) and "self" in last.f_locals:
        method, parameters = last.f_code.co_name, ", ".join(inspect.getargs(last.f_code).args)
        return f"{type(last.f_locals['self']).__name__} has no {method}. Write def {method}({parameters})."
    if not own:
        return f"The engine cannot use what {type(game).__name__} gave it. {what}"
    frame, line = own[-1]
    complaint = f"{_place(frame)} raises {what}\n    {frame.f_code.co_filename}, line {line}"
    if was_imagining(error):
        complaint += (
            "\nIt does so in a state imagined from what one viewer knows. If no match can come to that state, "
            "rule it out: by a narrower OneOf, a Deck, broken_invariants, or your own imagine."
        )
    return complaint


def was_imagining(error: BaseException) -> bool:
    return any(_module(frame).endswith(_IMAGINING) for frame, _ in traceback.walk_tb(error.__traceback__))


def imports_random(game: AnyGame) -> bool:
    modules = [module for name, module in sys.modules.copy().items() if _is_in(name, game)]
    return any(re.search(r"(?m)^\s*(from|import( \w+,)*) (random|secrets)\b", _source_of(module)) for module in modules)


def _source_of(module: ModuleType) -> str:
    try:
        return inspect.getsource(module)
    except (OSError, TypeError):
        return ""


def use_of_random(game: AnyGame, play: Callable[[], object]) -> str | None:
    """A complaint if the game calls Python's `random` or `secrets` while `play` runs. It slows `play` many times."""
    users: list[str] = []

    def watch(frame: FrameType, event: str, called: object) -> None:
        if event == "call" and _module(frame) == "random" and _is_unseeded(frame):
            caller = frame.f_back
            while caller and _module(caller) in ("random", "secrets"):
                caller = caller.f_back
        else:
            caller = frame if event == "c_call" and getattr(called, "__self__", None) is _SHARED_RANDOM else None
        if caller and _is_the_games(caller, game):
            users.append(_place(caller))
            sys.setprofile(None)

    previous = sys.getprofile()
    sys.setprofile(watch)
    try:
        with suppress(Exception):
            play()
    finally:
        sys.setprofile(previous)
    if not users:
        return None
    return (
        f"{users[0]} uses Python's own `random`, so no match could be verified. Draw from the `chance` that "
        "the engine passes: chance.below(6), chance.choice(items) or chance.shuffled(items)."
    )


def _is_unseeded(frame: FrameType) -> bool:
    generator = frame.f_locals.get("self")
    is_made_unseeded = frame.f_code.co_name == "__init__" and frame.f_locals.get("x") is None
    return generator is _SHARED_RANDOM or isinstance(generator, random.SystemRandom) or is_made_unseeded


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _is_the_games(frame: FrameType, game: AnyGame) -> bool:
    return _is_in(_module(frame), game)


def _is_in(module: str, game: AnyGame) -> bool:
    return f"{module}.".startswith(tuple(f"{package}." for package in game.packages))


def _place(frame: FrameType) -> str:
    return frame.f_code.co_qualname.partition(".<locals>")[0]
