"""The view as text. The board is at the left, and the strips and fjords run out to the right."""

from collections.abc import Iterator, Sequence

from meadhall.engine import Phrase
from meadhall.games.walhalla.model.coast import LANDING_ORDER, Fjord, Strip
from meadhall.games.walhalla.model.components import PLACES, Components, Terrain
from meadhall.games.walhalla.model.state import Viking
from meadhall.games.walhalla.text.words import card_list, scoring_list
from meadhall.games.walhalla.views.view import SagaView
from meadhall.text.phrases import render

_TERRAIN_MARKS: dict[Terrain, str] = {"forest": "f", "circle": "o", "village": "v", "wheat": "w"}
_WIDTH = 4


def picture_of(view: SagaView, components: Components, names: Sequence[str]) -> str:
    longest = max(len(strip.spaces) for strip in view.strips)
    lines = [
        f"Invasion {view.invasion} of {components.invasions}. Ships to draw: {len(view.ships_left)}. "
        f"Cards in the deck: {view.deck_size}.",
        "   " + "".join(f"{row + 1:^{_WIDTH}}" for row in range(longest)),
        _fjord_line(view, view.fjords[0]),
    ]
    for strip, fjord in zip(view.strips, view.fjords[1:], strict=True):
        lines += [_strip_line(view, strip), _fjord_line(view, fjord)]
    lines.append("f forest, o stone circle, v village, w wheat, capitals Vikings, < > a ship's bow")
    lines += [*_turn_lines(view, names), "", *_clan_lines(view, names)]
    return "\n".join(line.rstrip() for line in lines)


def _mark(view: SagaView, viking: Viking | None, empty: str) -> str:
    return view.clans[viking.seat].colour[0].upper() if viking else empty


def _strip_line(view: SagaView, strip: Strip) -> str:
    spaces = (f"[{_TERRAIN_MARKS[space.terrain]}{_mark(view, view.land.get(space.id), ' ')}]" for space in strip.spaces)
    return f"{strip.id:<3}{''.join(spaces)} pays {strip.high}/{strip.low}"


def _fjord_line(view: SagaView, fjord: Fjord) -> str:
    berths = [" ~~ " * len(PLACES)] * len(fjord.berths)
    for docked in view.docked:
        if docked.fjord == fjord.id:
            crew = view.crew if view.ship is None and docked == view.docked[-1] else {}
            hull = "===".join(_mark(view, crew.get(place), "=") for place in LANDING_ORDER[docked.leading])
            berths[docked.berth] = f"<={hull}|" if docked.leading == "bow" else f"|={hull}>"
    return "   " + "".join(berths)


def _turn_lines(view: SagaView, names: Sequence[str]) -> Iterator[str]:
    if view.ship is not None:
        places = ", ".join(f"{place} {_mark(view, view.crew.get(place), 'empty')}" for place in PLACES)
        yield f"{names[view.active]} steers a ship with a {view.ship.colour} {view.ship.marked}: {places}."
    if (fight := view.fight) is not None:
        weapon = " with an Axe" if fight.axe else ""
        yield f"{names[fight.attacker.seat]} attacks {names[fight.defender.seat]} on {fight.space}{weapon}."


def _clan_lines(view: SagaView, names: Sequence[str]) -> Iterator[str]:
    titles = [f"{name} ({clan.colour})" for name, clan in zip(names, view.clans, strict=True)]
    width = max(map(len, titles))
    yield f"{'':<{width}}  Score  Supply  Valhalla  Asgard  Cards  On A/B/C"
    for title, clan in zip(titles, view.clans, strict=True):
        yield (
            f"{title:<{width}}{clan.score:>7}{len(clan.supply):>8}{len(clan.valhalla):>10}{len(clan.asgard):>8}"
            f"{clan.hand_size:>7}{'/'.join(map(str, clan.presence)):>10}{'  ready' * clan.has_sealed}"
        )
    for clan in view.clans:  # not `say`: the picture stays English, and translators need not see these
        if clan.hand:
            yield render(Phrase("Your hand: {cards}.", {"cards": card_list(clan.hand)}))
        if clan.sealed is not None:
            yield render(Phrase("You have sealed {cards}.", {"cards": scoring_list(clan.sealed)}))
