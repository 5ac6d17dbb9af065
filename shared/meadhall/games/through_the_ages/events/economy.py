"""Points, goods, workers, tokens and actions coming and going."""

from typing import Any

from meadhall.engine import Phrase, say, say_count
from meadhall.games.through_the_ages.events.base import SeatEvent
from meadhall.games.through_the_ages.model.effects import Perk
from meadhall.games.through_the_ages.model.price import FREE, Price
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.text import amounts, purchases

_PERKS: dict[Perk, Phrase] = {
    "pool": say_count(
        "{who} has {count} more to spend on units this turn ({cause}).",
        "{who} has {count} more to spend on units this turn ({cause}).",
    ),
    "spare_civil": say_count(
        "{who} has {count} more civil action this turn ({cause}).",
        "{who} has {count} more civil actions this turn ({cause}).",
    ),
    "spare_military": say_count(
        "{who} has {count} more military action this turn ({cause}).",
        "{who} has {count} more military actions this turn ({cause}).",
    ),
    "unit_science": say_count(
        "{who} may pay {count} science less for a unit technology this turn ({cause}).",
        "{who} may pay {count} science less for a unit technology this turn ({cause}).",
    ),
    "food_for_resource": say("{who} will pay a food in place of a resource ({cause})."),
    "resource_for_food": say("{who} will pay a resource in place of a food ({cause})."),
    "keeps_hand": say("{who} need not discard military cards this turn ({cause})."),
}


class PointsChanged(SeatEvent, frozen=True, tag="points_changed"):
    """Culture and science points. At the end of a turn the cause is `ratings`."""

    cause: str
    culture: int = 0
    science: int = 0

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.culture += self.culture
        civ.science += self.science

    def text(self, components: Any) -> Phrase:
        return self.changed(components, self.cause, (self.culture, amounts.CULTURE), (self.science, amounts.SCIENCE))


class GoodsChanged(SeatEvent, frozen=True, tag="goods_changed"):
    """Stored food and resources. `tokens` has the blue tokens that each card gains from the bank or returns to it."""

    cause: str
    food: int
    resources: int
    tokens: dict[str, int]

    def apply(self, state: World) -> None:
        state.civs[self.seat].move_tokens(self.tokens)

    def text(self, components: Any) -> Phrase:
        return self.changed(components, self.cause, (self.food, amounts.FOOD), (self.resources, amounts.RESOURCES))


class PopulationChanged(SeatEvent, frozen=True, tag="population_changed"):
    """Tokens move from the yellow bank to the unused workers, or back."""

    cause: str
    change: int

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.unused += self.change
        civ.yellow -= self.change

    def text(self, components: Any) -> Phrase:
        return self.changed(components, self.cause, (self.change, amounts.UNUSED_WORKERS))


class WorkerLost(SeatEvent, frozen=True, tag="worker_lost"):
    """A worker returns from a card to the yellow bank."""

    cause: str
    card: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.employ(self.card, -1)
        civ.yellow += 1

    def text(self, components: Any) -> Phrase:
        return self.told(
            components, say("{who} loses a worker from {card} ({cause})."), card=self.card, cause=self.cause
        )


class BanksChanged(SeatEvent, frozen=True, tag="banks_changed"):
    """Tokens join or leave the player's banks. `owed` of the blue ones lost must still come from stores."""

    cause: str
    yellow: int = 0
    blue: int = 0
    owed: int = 0

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.yellow += self.yellow
        civ.yellow_owned += self.yellow
        civ.blue += self.blue + self.owed
        civ.blue_owned += self.blue
        civ.blue_owed += self.owed

    def text(self, components: Any) -> Phrase:
        changes = (self.yellow, amounts.YELLOW_TOKENS), (self.blue, amounts.BLUE_TOKENS)
        return self.changed(components, self.cause, *changes)


class TokenGivenUp(SeatEvent, frozen=True, tag="token_given_up"):
    """A stored blue token pays for one that the bank could not supply."""

    card: str

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.tokens[self.card] -= 1
        civ.blue_owed -= 1

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} gives up a blue token from {card}."), card=self.card)


class ActionsChanged(SeatEvent, frozen=True, tag="actions_changed"):
    """The actions that are available, not the totals."""

    cause: str
    civil: int = 0
    military: int = 0

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.civil_left += self.civil
        civ.military_left += self.military

    def text(self, components: Any) -> Phrase:
        changes = (self.civil, amounts.CIVIL_ACTIONS), (self.military, amounts.MILITARY_ACTIONS)
        return self.changed(components, self.cause, *changes)


class ActionsForfeited(SeatEvent, frozen=True, tag="actions_forfeited"):
    """Civil actions that will be missing in the seat's next turn."""

    cause: str
    civil: int

    def apply(self, state: World) -> None:
        state.civs[self.seat].lost_actions += self.civil

    def text(self, components: Any) -> Phrase:
        lost = amounts.CIVIL_ACTIONS.filled(count=self.civil)
        return self.told(
            components, say("{who} will lack {amount} next turn ({cause}).", amount=lost), cause=self.cause
        )


class PerkGained(SeatEvent, frozen=True, tag="perk_gained"):
    """The field of the seat's `turn` that `perk` names grows. A negative `amount` ends an announced swap of goods."""

    cause: str
    perk: Perk
    amount: int

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.note(**{self.perk: getattr(civ.turn, self.perk) + self.amount})

    def text(self, components: Any) -> Phrase:
        if self.amount < 0:
            return self.told(components, say("{who} will pay as usual again ({cause})."), cause=self.cause)
        return self.told(components, _PERKS[self.perk].filled(count=self.amount), cause=self.cause)


class AbilityUsed(SeatEvent, frozen=True, tag="ability_used"):
    card: str
    for_good: bool = False
    price: Price = FREE

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        self.price.charge(civ)
        if self.for_good:
            civ.used_for_good += (self.card,)
        else:
            civ.note(used=(*civ.turn.used, self.card))

    def text(self, components: Any) -> Phrase:
        return self.bought(components, purchases.USING, self.price, card=self.card)


class OfferDeclined(SeatEvent, frozen=True, tag="offer_declined"):
    """The seat does not take what an event allows."""

    card: str

    def apply(self, state: World) -> None:
        pass

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} makes no use of {card}."), card=self.card)
