"""Gains and losses as far as they are possible, and what a card's coming or going does to actions and banks."""

from collections.abc import Sequence

from meadhall.engine import Action, Chance, Event, Script, Seat
from meadhall.games.through_the_ages.events import economy, hidden
from meadhall.games.through_the_ages.model.state import Cards, World
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.stores import Stores
from meadhall.games.through_the_ages.rules.civilisation.swaps import end_swaps, is_swap
from meadhall.games.through_the_ages.rules.responses import GiveUpToken
from meadhall.games.through_the_ages.rules.tasks import Choice


def change_points(state: World, seat: Seat, cause: str, culture: int = 0, science: int = 0) -> Script[World]:
    civ = state.civs[seat]
    culture, science = max(culture, -civ.culture), max(science, -civ.science)
    if science > 0 and (ceiling := state.rules.ceilings.get("science_points")) is not None:
        science = min(science, ceiling - civ.science)
    return (economy.PointsChanged(seat, cause, culture, science),) if culture or science else ()


def change_goods(state: World, seat: Seat, cause: str, food: int = 0, resources: int = 0) -> Script[World]:
    stores = Stores(state, seat)
    food, resources = stores.change("food", food), stores.change("resources", resources)
    moves = stores.take_moves()
    return (economy.GoodsChanged(seat, cause, food, resources, moves),) if moves else ()


def change_banks(state: World, seat: Seat, cause: str, yellow: int = 0, blue: int = 0) -> Script[World]:
    civ = state.civs[seat]
    yellow = max(yellow, -civ.yellow)
    blue = max(blue, civ.blue_owed - civ.blue - sum(civ.tokens.values()))
    owed = max(0, -blue - civ.blue)
    if yellow or blue:
        yield economy.BanksChanged(seat, cause, yellow, blue, owed)
    if owed:
        yield GivingUpTokens(seat)


class GivingUpTokens(Choice, frozen=True, tag="giving_up_tokens"):
    """The blue bank was short by the seat's `blue_owed`; it chooses the stored tokens that make up for it."""

    def options(self, state: World) -> Sequence[Action[World]]:
        civ = state.civs[self.seat]
        return [GiveUpToken(card) for card, count in civ.tokens.items() if count and civ.blue_owed]

    def take(self, state: World, action: GiveUpToken, chance: Chance) -> Script[World]:
        yield economy.TokenGivenUp(self.seat, action.card)
        if state.civs[self.seat].blue_owed:
            yield GivingUpTokens(self.seat)


def reshape(state: World, event: Event[World], cause: str, spent: str | None = None) -> Script[World]:
    """Plays an event that moves cards into or out of play, then the net change in everybody's actions and tokens.

    `spent` names the kind of action of which a revolution leaves none, new ones included.
    """
    before = [(seat, modifiers_of(state, seat)) for seat in state.order]
    yield event
    for seat, old in before:
        new, civ = modifiers_of(state, seat), state.civs[seat]
        if new is old:
            continue
        civil = _shift(civ.civil_left, old.civil_actions, new.civil_actions) * (spent != "civil")
        military = _shift(civ.military_left, old.military_actions, new.military_actions) * (spent != "military")
        if civil or military:
            yield economy.ActionsChanged(seat, cause, civil, military)
        yellow = new.totals["yellow_tokens"] - old.totals["yellow_tokens"]
        blue = new.totals["blue_tokens"] - old.totals["blue_tokens"]
        if yellow or blue:
            yield from change_banks(state, seat, cause, yellow, blue)
        if old.abilities and any(is_swap(one) and (card, one) not in new.abilities for card, one in old.abilities):
            yield from end_swaps(state, seat, cause)


def _shift(available: int, old_total: int, new_total: int) -> int:
    """A rise is available at once; a fall takes spent actions first."""
    return new_total - old_total if new_total >= old_total else min(0, new_total - available)


def change_civil_actions(state: World, seat: Seat, cause: str, change: int) -> Script[World]:
    """Turns spent actions into available ones, or the reverse."""
    available = state.civs[seat].civil_left
    change = max(-available, min(change, modifiers_of(state, seat).civil_actions - available))
    return (economy.ActionsChanged(seat, cause, change),) if change else ()


def draw_cards(state: World, seat: Seat, cause: str, count: int, chance: Chance) -> Script[World]:
    while count > 0:
        if not state.military_deck:
            cards = state.cards
            discards = [one for one in (*state.hidden_discards, *state.open_discards) if cards[one].age == state.age]
            if not discards:
                return
            yield hidden.DiscardsReshuffled(len(discards))
            yield hidden.MilitaryDeckRebuilt(tuple(chance.shuffled(sorted(discards))))
        drawn = state.military_deck[:count]
        yield hidden.MilitaryCardsDrawn(seat, drawn, state.age, cause)
        count -= len(drawn)


def discarded(state: World, seat: Seat, cause: str, cards: Cards) -> Event[World]:
    return hidden.MilitaryCardsDiscarded(seat, cards, tuple(sorted([state.cards[one].age for one in cards])), cause)
