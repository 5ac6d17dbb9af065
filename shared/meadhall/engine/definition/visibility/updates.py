"""An event that needs no code: the marks say what it changes, and who is told what."""

from functools import cache
from types import NoneType
from typing import Any, ClassVar, NamedTuple, get_origin

from msgspec import defstruct
from msgspec.structs import asdict

from meadhall.engine.definition.parts import Event, Notice, S, Viewer, tag_of
from meadhall.engine.definition.state import State, declared_arguments
from meadhall.engine.definition.visibility.marks import Audience
from meadhall.engine.definition.visibility.shapes import Field, Shape, as_seen, copy_as, fields_of, masked, masked_type
from meadhall.engine.definition.wording import words_for
from meadhall.engine.errors import BadGame
from meadhall.text.phrases import Phrase


class Update(Event[S], frozen=True):
    """Gives each field of the state that it names a new value. Everybody is told, less the values hidden from them.

    A field is as secret as the state's field of its name, unless it has a mark of its own. One marked `Own` is for the
    update's `seat` alone, and sets only that seat's item.
    """

    reveals: ClassVar[bool] = True

    def apply(self, state: S) -> None:
        for rule in _rules_of(type(self)):
            name, target = rule.field.name, rule.target
            if target is not None and rule.is_for_seat:
                getattr(state, name)[_seat_of(self)] = copy_as(target.shape.items[0].bare_or_none, getattr(self, name))
            elif target is not None:
                setattr(state, name, copy_as(target.hint, getattr(self, name)))

    def seen_by(self, viewer: Viewer) -> Notice | None:
        if (told := told_type(type(self))) is type(self):
            return self
        values = asdict(self)
        for field, _, is_for_seat in _rules_of(type(self)):
            if not is_for_seat:
                values[field.name] = as_seen(field, values[field.name], viewer)
            elif viewer != _seat_of(self):
                values[field.name] = masked(field.shape, values[field.name])
        return told(**values)

    def text(self, components: Any) -> Phrase:
        """`says`, or `says_to_others` if there is one and the fields marked `Own` are hidden."""
        own = [(rule.field, getattr(self, rule.field.name)) for rule in _rules_of(type(self)) if rule.is_for_seat]
        is_for_others = all(value == masked(field.shape, value) for field, value in own)
        return words_for(self, "says_to_others" if is_for_others and hasattr(self, "says_to_others") else "says")


class _Rule(NamedTuple):
    field: Field
    """With the audience and the shape by which it is hidden."""
    target: Field | None
    """The state's field of the same name."""
    is_for_seat: bool


_UPDATE_OF: dict[type, type[Update]] = {}
"""By the type as which it is told."""


@cache
def told_type(kind: type[Update]) -> type[Update]:
    """The update itself if it hides nothing. Otherwise a subclass of the same tag, whose values may be `"?"`."""
    hidden = [rule.field for rule in _rules_of(kind) if rule.field.audience in (Audience.OWNER, Audience.NOBODY)]
    if not hidden:
        return kind
    fields = [(field.name, masked_type(field.shape)) for field in hidden]
    about = {"__doc__": f'{kind.__doc__ or ""} A value that the viewer may not see is `"?"`.'.strip()}
    told = defstruct(
        kind.__name__, fields, bases=(kind,), tag=tag_of(kind), kw_only=True, module=__name__, namespace=about
    )
    assert issubclass(told, Update)
    _UPDATE_OF[told] = kind
    return told


@cache
def _rules_of(kind: type[Update]) -> tuple[_Rule, ...]:
    kind = _UPDATE_OF.get(kind, kind)
    state_type = next(iter(declared_arguments(kind, Update)), None)
    if not (isinstance(state_type, type) and issubclass(state_type, State)):
        raise BadGame(f"{kind.__name__} does not name its state. Write class {kind.__name__}(Update[YourState], ...).")
    targets = {field.name: field for field in fields_of(state_type)}
    return tuple(_rule_for(kind, field, targets.get(field.name)) for field in fields_of(kind))


def _rule_for(kind: type[Update], field: Field, target: Field | None) -> _Rule:
    if field.audience is not Audience.OWNER:
        shape = field.shape if target is None else _matching(kind, field, target.shape)
        audience = field.audience or (target.audience if target else None)
        return _Rule(field._replace(shape=shape, audience=audience), target, is_for_seat=False)
    if "seat" not in kind.__struct_fields__:
        raise BadGame(
            f"{kind.__name__}.{field.name} is marked Own, so {kind.__name__} needs a field `seat` for its owner. "
            "For a value of every seat, leave the mark out: the state's mark holds here too."
        )
    if kind.apply is not Update.apply:
        target = None  # it sets nothing by itself, so the name may mean something else
    if target is not None and target.shape.kind not in ("list", "dict"):
        raise BadGame(f"{kind.__name__}.{field.name} is marked Own, but the state's {field.name} is not by seat.")
    return _Rule(
        field._replace(shape=field.shape if target is None else _matching(kind, field, target.shape.items[0])),
        target,
        True,
    )


def _matching(kind: type[Update], field: Field, shape: Shape) -> Shape:
    """The state's shape, once it is clear that the field's values can have it."""
    given, wanted = field.shape, shape
    while given.items and wanted.items:
        given, wanted = given.items[0], wanted.items[0]
    is_too_flat = wanted.items and given.bare not in (NoneType, Any, list, tuple, dict)
    if is_too_flat or (given.items and get_origin(wanted.bare) is not tuple):
        raise BadGame(
            f"{kind.__name__}.{field.name} has the name of a field of the state, which it would set, but another type. "
            "Give it that field's type, or another name. To set only the item of the update's `seat`, mark it Own."
        )
    return shape


def _seat_of(update: Any) -> int:
    seat: int = update.seat
    return seat
