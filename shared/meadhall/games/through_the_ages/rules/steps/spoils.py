"""What the winner of an aggression or war chooses to take from `other`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.engine import Action, Chance, Script, Seat, Unavailable
from meadhall.games.through_the_ages.events import civil, military
from meadhall.games.through_the_ages.model.kinds import AGE_NAMES, URBAN
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import responses
from meadhall.games.through_the_ages.rules.action_effects import outclassed
from meadhall.games.through_the_ages.rules.changes import change_goods, change_points, reshape
from meadhall.games.through_the_ages.rules.resolution import Resolving, lose_leader
from meadhall.games.through_the_ages.rules.steps.choices import CardChoice, splits_of
from meadhall.games.through_the_ages.text import amounts, reasons
from meadhall.games.through_the_ages.text.names import card_name


class Spoils(CardChoice, frozen=True):
    other: Seat


class Plundering(Spoils, frozen=True, tag="plundering"):
    """The seat takes up to `amount` from `other`, in the mix of food and resources that it chooses."""

    amount: int

    def options(self, state: World) -> Sequence[Action[World]]:
        return splits_of(state, self.other, self.amount, 1)

    def take(self, state: World, action: responses.ChooseGoods, chance: Chance) -> Script[World]:
        yield from change_goods(state, self.other, self.card, -action.food, -action.resources)
        yield from change_goods(state, self.seat, self.card, action.food, action.resources)


class Annexing(Spoils, frozen=True, tag="annexing"):
    """The seat takes a colony from `other`."""

    def options(self, state: World) -> Sequence[Action[World]]:
        return [responses.Seize(colony) for colony in state.civs[self.other].colonies]

    def take(self, state: World, action: responses.Seize, chance: Chance) -> Script[World]:
        return reshape(state, military.ColonyGained(self.seat, action.card, self.other), action.card)


def targets_of(state: World, card: str, seat: Seat) -> list[str]:
    """The seat's cards of the kinds that an aggression aims at."""
    civ = state.civs[seat]
    held = {"colony": civ.colonies, "leader": (civ.leader,), "wonder": (civ.unfinished,)}
    return [one for target in state.cards[card].targets for one in held[target] if one]


class Eliminating(Spoils, frozen=True, tag="eliminating"):
    """The seat removes the leader or the unfinished wonder of `other`."""

    def options(self, state: World) -> Sequence[Action[World]]:
        return [responses.Eliminate(one) for one in targets_of(state, self.card, self.other)]

    def take(self, state: World, action: responses.Eliminate, chance: Chance) -> Script[World]:
        target = state.cards[action.card]
        if target.kind == "leader":
            yield from lose_leader(state, self.other, self.card, chance)
        else:
            yield civil.WonderLost(self.other, action.card, self.card)
        yield from change_points(state, self.seat, self.card, culture=state.cards[self.card].reward * target.age)


class Raiding(Spoils, frozen=True, tag="raiding"):
    """The seat destroys up to `most` urban buildings on a card of `other`, once for each of the highest `levels`.

    `razed` is the printed cost of what it has destroyed so far. The lowest level comes first, so all can be used.
    """

    levels: tuple[int, ...]
    most: int
    round_up: bool
    razed: int = 0

    def options(self, state: World) -> Sequence[Action[World]]:
        cards = state.cards
        return [
            responses.Demolish(self.other, one, count)
            for one, workers in state.civs[self.other].workers.items()
            if cards[one].kind in URBAN and cards[one].age <= self.levels[0]
            for count in range(1, 1 + min(workers, self.most))
        ] or [responses.PASS]

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        offered = self.options(state)
        for one, workers in state.civs[self.other].workers.items():
            if workers and (action := responses.Demolish(self.other, one)) not in offered:
                card = state.cards[one]
                reason = reasons.ABOVE_THE_RAID if card.kind in URBAN else reasons.URBAN_ONLY
                yield Unavailable(action, reason.filled(card=card_name(card), age=AGE_NAMES[self.levels[0]]))

    def take(self, state: World, action: Any, chance: Chance) -> Script[World]:
        razed = self.razed
        if action != responses.PASS:
            yield civil.Destroyed(self.other, action.card, action.count, cause=self.card)
            razed += state.cards[action.card].build * action.count
        if len(self.levels) > 1:
            yield replace(self, levels=self.levels[1:], razed=razed)
        else:
            yield from change_goods(state, self.seat, self.card, resources=(razed + self.round_up) // 2)


class SeizingTechnology(Spoils, frozen=True, tag="seizing_technology"):
    """The seat may take special technologies for their cost out of `amount`. Passing takes the rest as science."""

    amount: int

    def options(self, state: World) -> Sequence[Action[World]]:
        winner = state.civs[self.seat]
        seizable = [
            responses.Seize(one)
            for one in state.civs[self.other].specials
            if state.cards[one].science <= self.amount
            and (state.rules.may_seize_duplicates or not winner.has_technology(one))
        ]
        return [*seizable, responses.PASS]

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        offered = self.options(state)
        for one in state.civs[self.other].specials:
            if (action := responses.Seize(one)) not in offered:
                card = state.cards[one]
                reason = reasons.BEYOND_THE_SPOILS if card.science > self.amount else reasons.TECHNOLOGY_HELD
                price = amounts.SCIENCE.filled(count=card.science)
                yield Unavailable(action, reason.filled(card=card_name(card), price=price, stock=self.amount))

    def take(self, state: World, action: Any, chance: Chance) -> Script[World]:
        if action == responses.PASS:
            yield Resolving(self.seat, self.card, "steal_science", self.amount, self.other)
            return
        retires = outclassed(state, self.seat, action.card)
        seized = civil.TechnologySeized(self.seat, action.card, retires, self.other, self.card)
        yield from reshape(state, seized, action.card)
        yield replace(self, amount=self.amount - state.cards[action.card].science)
