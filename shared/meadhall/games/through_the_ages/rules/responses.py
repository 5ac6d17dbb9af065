"""What a player may do outside the action phase: politics, auctions, conflicts and the choices that cards put."""

from typing import ClassVar

from meadhall.engine import Action, Phrase, Seat, Who, say
from meadhall.games.through_the_ages.model.price import Price
from meadhall.games.through_the_ages.model.state import Side, World
from meadhall.games.through_the_ages.rules.actions import OnCard, actions_price
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.production import good_to_waste
from meadhall.games.through_the_ages.rules.slips import attack_warning
from meadhall.games.through_the_ages.text import amounts
from meadhall.games.through_the_ages.text.names import card_name


def _as_phrase(wording: Phrase | str) -> Phrase:
    """An outside game's action may give a bare English template."""
    return Phrase(wording, {}) if isinstance(wording, str) else wording


class Plain(Action[World], frozen=True):
    wording: ClassVar[Phrase | str]

    def label(self, state: World, seat: Seat) -> Phrase:
        return _as_phrase(self.wording)


class Naming(Action[World], frozen=True):
    wording: ClassVar[Phrase | str]
    card: str

    def label(self, state: World, seat: Seat) -> Phrase:
        return _as_phrase(self.wording).filled(card=card_name(state.cards[self.card]))


class Pass(Plain, frozen=True, tag="pass"):
    """Take no political action, leave an auction, or do without (more of) what the step allows."""

    undoable = True
    wording = say("Pass")


class Resign(Plain, frozen=True, tag="resign"):
    """Leave the game as your political action."""

    concedes = True
    wording = say("Resign")


class PrepareEvent(Naming, frozen=True, tag="prepare_event"):
    """Put an event or territory on the future events, score its age, and reveal the next current event."""

    secret = True
    wording = say("Prepare {card}")


class Attack(OnCard, frozen=True, tag="attack"):
    """Play an aggression or declare a war."""

    target: Seat

    def price(self, costs: Costs) -> Price:
        return actions_price(0, costs.attack(costs.cards[self.card], self.target))

    def deed(self, state: World, seat: Seat) -> Phrase:
        if state.cards[self.card].kind == "war":
            return say("Declare {card} on {target}", card=self.name(state), target=Who(self.target))
        return say("Play {card} on {target}", card=self.name(state), target=Who(self.target))

    def warning(self, state: World, seat: Seat) -> Phrase | None:
        return attack_warning(state, seat, self.target)


class OfferPact(Action[World], frozen=True, tag="offer_pact"):
    """`side` is the one that you take. Where both sides are alike it is `a`."""

    card: str
    partner: Seat
    side: Side = "a"

    def label(self, state: World, seat: Seat) -> Phrase:
        card = state.cards[self.card]
        label = say("Offer {card} to {partner}, taking side {side}") if card.sides else say("Offer {card} to {partner}")
        return label.filled(card=card_name(card), partner=Who(self.partner), side=self.side.upper())


class CancelPact(Naming, frozen=True, tag="cancel_pact"):
    """End a pact to which you are a party."""

    undoable = True
    wording = say("Cancel {card}")


class AcceptPact(Plain, frozen=True, tag="accept_pact"):
    """Sign the pact that the step names."""

    wording = say("Accept the pact")


class RefusePact(Plain, frozen=True, tag="refuse_pact"):
    """Send the pact back to its owner's hand."""

    wording = say("Refuse the pact")


class Bid(Action[World], frozen=True, tag="bid"):
    """Promise a colonising force of at least this size."""

    force: int

    def label(self, state: World, seat: Seat) -> Phrase:
        return say("Bid {force}", force=self.force)


class Sacrifice(Naming, frozen=True, tag="sacrifice"):
    """Add one unit to your force. It is lost when you commit."""

    undoable = True
    wording = say("Sacrifice {card}")


class PlayBonus(Naming, frozen=True, tag="play_bonus"):
    """Add a bonus card's defence or colonisation value to your force."""

    wording = say("Play {card}")


class DiscardForBonus(Naming, frozen=True, tag="discard_for_bonus"):
    """Add 1 to your force by discarding a military card face down."""

    secret = True
    wording = say("Discard {card} for 1")


class Commit(Plain, frozen=True, tag="commit"):
    """Go with the `total` that the step shows."""

    wording = say("Commit the force")


class Discard(Naming, frozen=True, tag="discard"):
    """Discard a military card face down."""

    secret = True
    undoable = True
    wording = say("Discard {card}")


class ChooseGoods(Action[World], frozen=True, tag="choose_goods"):
    """How much of a gain, loss or theft is food, and how much resources. A loss is negative."""

    undoable = True
    food: int
    resources: int

    def label(self, state: World, seat: Seat) -> Phrase:
        counts = (self.food, amounts.FOOD), (self.resources, amounts.RESOURCES)
        goods = [amount.filled(count=abs(count)) for count, amount in counts if count]
        return say("Lose {goods}", goods=goods) if self.food + self.resources < 0 else say("Take {goods}", goods=goods)


class LoseWorker(Naming, frozen=True, tag="lose_worker"):
    """Return a worker from this card to the yellow bank."""

    wording = say("Lose a worker from {card}")


class GiveUpToken(Naming, frozen=True, tag="give_up_token"):
    """Give up a blue token from this card, without change."""

    undoable = True
    wording = say("Give up a blue token from {card}")


class GiveUp(Naming, frozen=True, tag="give_up"):
    """Name the colony that you lose, or the wonder that falls into ruin."""

    wording = say("Give up {card}")


class Seize(Naming, frozen=True, tag="seize"):
    """Take the loser's colony or special technology."""

    wording = say("Seize {card}")


class Eliminate(Naming, frozen=True, tag="eliminate"):
    """Remove the loser's leader or unfinished wonder from the game."""

    wording = say("Eliminate {card}")


class Demolish(Action[World], frozen=True, tag="demolish"):
    """Destroy buildings on one card of `owner`."""

    owner: Seat
    card: str
    count: int = 1

    def label(self, state: World, seat: Seat) -> Phrase:
        name = card_name(state.cards[self.card])
        return say("Destroy {count} × {card} of {owner}", count=self.count, card=name, owner=Who(self.owner))


class WasteResource(Plain, frozen=True, tag="waste_resource"):
    """Pay one resource for nothing, which lowers the corruption that follows. An announced swap may make it a food."""

    wording = say("Throw away 1 resource to lower corruption")

    def label(self, state: World, seat: Seat) -> Phrase:
        if good_to_waste(state, seat) == "food":
            return say("Throw away 1 food to lower corruption")
        return super().label(state, seat)


PASS = Pass()
