"""Putting a force together, one unit or card at a time: to attack, to defend or to colonise."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.engine import DONE, Action, Chance, Script, Seat, Unavailable
from meadhall.games.through_the_ages.events.military import BonusPlayed, UnitsSacrificed
from meadhall.games.through_the_ages.model.state import Cards, World, with_sorted, without
from meadhall.games.through_the_ages.rules import responses
from meadhall.games.through_the_ages.rules.changes import discarded
from meadhall.games.through_the_ages.rules.civilisation.armies import sacrifice_value, units_of
from meadhall.games.through_the_ages.rules.tasks import Task
from meadhall.games.through_the_ages.text import reasons
from meadhall.games.through_the_ages.text.names import card_name

COMMIT = responses.Commit()


class Mustering(Task, frozen=True, kw_only=True):
    """Whoever might still add something is asked, whatever the faces of their cards."""

    card: str
    total: int
    units: Cards = ()
    bonus_cards: int = 0
    other_cards: int = 0

    def may_sacrifice(self, state: World) -> bool:
        return state.rules.sacrifices and not state.is_last_round

    def may_play_bonus(self, state: World) -> bool:
        return False

    def may_discard(self, state: World) -> bool:
        return False

    def bonus_value(self, state: World, card: str) -> int:
        raise NotImplementedError

    def is_enough(self) -> bool:
        return True

    def conclude(self, state: World, chance: Chance) -> Script[World]:
        raise NotImplementedError

    def asks(self, state: World) -> Sequence[Seat]:
        may_add = self._spare_units(state) or (state.civs[self.seat].military_hand and self.may_play_bonus(state))
        return (self.seat,) if may_add else ()

    def offer(self, state: World, seat: Seat) -> list[Action[World]]:
        offers: list[Action[World]] = [responses.Sacrifice(unit) for unit in dict.fromkeys(self._spare_units(state))]
        for card in dict.fromkeys(state.civs[seat].military_hand) if self.may_play_bonus(state) else ():
            if state.cards[card].kind == "bonus":
                offers.append(responses.PlayBonus(card))
            elif self.may_discard(state):
                offers.append(responses.DiscardForBonus(card))
        # Only in an imagined state can a bid be out of reach.
        return [*offers, COMMIT] if self.is_enough() or not offers else offers

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        for one in dict.fromkeys(state.civs[seat].military_hand):
            card = state.cards[one]
            if not self.may_play_bonus(state):
                yield Unavailable(responses.PlayBonus(one), reasons.NO_CARDS_HERE)
            elif card.kind != "bonus" and not self.may_discard(state):
                yield Unavailable(responses.DiscardForBonus(one), reasons.NOT_A_BONUS.filled(card=card_name(card)))

    def decide(self, state: World, seat: Seat, action: Any, chance: Chance) -> Script[World]:
        yield DONE
        if isinstance(action, responses.Sacrifice):
            units = with_sorted(self.units, (action.card,))
            gain = sacrifice_value(state, seat, units) - sacrifice_value(state, seat, self.units)
            yield replace(self, units=units, total=self.total + gain)
        elif isinstance(action, responses.PlayBonus):
            value = self.bonus_value(state, action.card)
            yield BonusPlayed(seat, action.card, value)
            yield replace(self, bonus_cards=self.bonus_cards + 1, total=self.total + value)
        elif isinstance(action, responses.DiscardForBonus):
            yield discarded(state, seat, self.card, (action.card,))
            yield replace(self, other_cards=self.other_cards + 1, total=self.total + 1)
        else:
            yield from self.run(state, chance)

    def run(self, state: World, chance: Chance) -> Script[World]:
        if self.units:
            yield UnitsSacrificed(self.seat, self.units, self.card)
        yield from self.conclude(state, chance)

    def _spare_units(self, state: World) -> Cards:
        return without(tuple(units_of(state, self.seat)), *self.units) if self.may_sacrifice(state) else ()
