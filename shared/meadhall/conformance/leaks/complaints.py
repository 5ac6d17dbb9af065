"""Words a leak: who learns what, from which event, and the mend."""

from itertools import zip_longest

from meadhall.conformance.leaks.worlds import World
from meadhall.engine import Notice, Viewer

LONGEST_QUOTE = 300


def name_of(viewer: Viewer) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def about_notices(viewer: Viewer, names: list[str], world: World, other: World) -> str:
    who, hidden = name_of(viewer), " or ".join(map(repr, names))
    pairs = zip_longest(zip(world.notices, world.told, strict=True), zip(other.notices, other.told, strict=True))
    for one, two in pairs:
        if not one or not two or one[1] != two[1]:
            notice, instead = (one[0], two and two[0]) if one else (two[0], None)
            event = _event_of(notice, viewer, world if one else other)
            return (
                f"The viewer, {who}, learns a secret from the event {event}. The game says that {hidden} is still "
                f"hidden from them, but they are told\n    {quoted(notice)}\nand, if the secret is another,\n"
                f"    {quoted(instead) if instead else 'nothing'}\n"
                f"Keep it from this viewer: in {event}.seen_by, or in an Update by marking the field Own or Hidden. "
                "`reveals` does not allow it. If the rules do let them know it, keep it where their view shows it, "
                "or leave it out of their `secrets`."
            )
    return (
        f"The viewer, {who}, learns a secret from the steps or from who is asked, which are public. The game says that "
        f"{hidden} is still hidden from them, but the match goes on with\n    {quoted(world.asking)}\n"
        f"and, if the secret is another,\n    {quoted(other.asking)}\n"
        "Keep secrets in the state, and ask the same seats whatever they hold."
    )


def _event_of(notice: Notice, viewer: Viewer, world: World) -> str:
    events = [event for event in world.position.events or () if event.seen_by(viewer) is not None]
    return type(events[next(place for place, one in enumerate(world.notices) if one is notice)]).__name__


def about_view(viewer: Viewer, names: list[str], world: World, other: World) -> str:
    fields = [name for name in world.view.__struct_fields__ if getattr(world.view, name) != getattr(other.view, name)]
    return (
        f"The viewer, {name_of(viewer)}, learns a secret from the view, in {type(world.view).__name__}.{fields[0]}: "
        f"they get another view if {' or '.join(map(repr, names))} is another, which the game says is still hidden "
        "from them. Leave it out of this viewer's view."
    )
