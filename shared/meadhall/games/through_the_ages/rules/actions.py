"""What a player may do in the action phase. `using` names the card on whose terms an ordinary action is taken."""

from functools import cache
from typing import TypedDict

from msgspec.structs import replace

from meadhall.engine import Action, Phrase, Seat, say, say_count, say_in
from meadhall.games.through_the_ages.model.effects import Ability, Permit
from meadhall.games.through_the_ages.model.kinds import UNITS
from meadhall.games.through_the_ages.model.price import FREE, Price, PriceFigures
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs, Quote
from meadhall.games.through_the_ages.rules.slips import ending_warning
from meadhall.games.through_the_ages.text.amounts import price_parts
from meadhall.games.through_the_ages.text.names import card_name, name_of


class CostInfo(TypedDict):
    cost: PriceFigures


@cache
def actions_price(civil: int = 0, military: int = 0) -> Price:
    return Price(civil, military)


class Paid(Action[World], frozen=True):
    """Its `info` has the whole cost."""

    def price(self, costs: Costs) -> Price:
        raise NotImplementedError

    def deed(self, state: World, seat: Seat) -> Phrase:
        raise NotImplementedError

    def label(self, state: World, seat: Seat) -> Phrase:
        deed, parts = self.deed(state, seat), price_parts(self.price(Quote(state, seat)))
        price = parts[0] if len(parts) == 1 else parts  # a list costs more to render
        if using := getattr(self, "using", None):
            label = say("{deed} using {using} ({price})") if price else say("{deed} using {using}")
            return label.filled(deed=deed, using=card_name(state.cards[using]), price=price)
        # Translators: {deed} is a whole label. The drawing needs the price last, in brackets, here and with {using}.
        return say("{deed} ({price})", deed=deed, price=price) if price else deed

    def info(self, state: World, seat: Seat) -> CostInfo:
        return {"cost": self.price(Quote(state, seat)).figures()}


class OnCard(Paid, frozen=True):
    card: str

    def name(self, state: World) -> Phrase:
        return card_name(state.cards[self.card])


class TakeCard(OnCard, frozen=True, tag="take_card"):
    """Take the card in a space of the row, counted from 1. With `using`, the event's budget pays the cost."""

    undoable = True
    space: int
    using: str | None = None

    def price(self, costs: Costs) -> Price:
        return actions_price(costs.take(self.space - 1))

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Take {card} from space {space}", card=self.name(state), space=self.space)


class IncreasePopulation(Paid, frozen=True, tag="increase_population"):
    """Move a token from the yellow bank to your unused workers."""

    undoable = True
    using: str | None = None

    def price(self, costs: Costs) -> Price:
        permit = costs.permit(self.using, ("population",))
        return costs.price(permit, food=costs.growth(permit))

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Increase population")


class Build(OnCard, frozen=True, tag="build"):
    """Put a worker on a farm, mine, urban or unit card."""

    undoable = True
    using: str | None = None

    def permit(self, costs: Costs) -> Permit:
        return costs.permit(self.using, ("build", "recruit"), costs.cards[self.card].kind)

    def price(self, costs: Costs) -> Price:
        card, permit = costs.cards[self.card], self.permit(costs)
        food = costs.growth(permit) if permit.action == "recruit" else 0
        return costs.price(permit, food, costs.build(card, permit), card.kind in UNITS)

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Build {card}", card=self.name(state))


class Upgrade(OnCard, frozen=True, tag="upgrade"):
    """Move a worker from `card` to the better card `to`."""

    undoable = True
    to: str
    using: str | None = None

    def price(self, costs: Costs) -> Price:
        old, new = costs.cards[self.card], costs.cards[self.to]
        permit = costs.permit(self.using, ("upgrade", "convert"), new.kind)
        return costs.price(permit, 0, costs.upgrade(old, new, permit), new.kind in UNITS)

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Upgrade {card} to {to}", card=self.name(state), to=card_name(state.cards[self.to]))


class Destroy(OnCard, frozen=True, tag="destroy"):
    """Destroy a building or disband a unit. Its worker becomes unused."""

    undoable = True

    def price(self, costs: Costs) -> Price:
        return actions_price(0, 1) if costs.cards[self.card].kind in UNITS else actions_price(1)

    def deed(self, state: World, seat: Seat) -> Phrase:
        if state.cards[self.card].kind in UNITS:
            return say("Disband {card}", card=self.name(state))
        return say("Destroy {card}", card=self.name(state))


class BuildStages(Paid, frozen=True, tag="build_stages"):
    """Build the next stages of your unfinished wonder."""

    undoable = True
    count: int = 1
    using: str | None = None

    def price(self, costs: Costs) -> Price:
        permit = costs.permit(self.using, ("stage",))
        return costs.price(permit, 0, costs.stages(self.count, permit))

    def deed(self, state: World, seat: Seat) -> Phrase:
        wonder = card_name(state.cards[state.civs[seat].unfinished or ""])
        return say_count(
            "Build {count} stage of {card}", "Build {count} stages of {card}", count=self.count, card=wonder
        )


class Develop(OnCard, frozen=True, tag="develop"):
    """Put a technology from your hand into play. A government may come by `revolution` instead."""

    undoable = True
    revolution: bool = False
    using: str | None = None

    def price(self, costs: Costs) -> Price:
        card, permit = costs.cards[self.card], costs.permit(self.using, ("develop",))
        price = Price(
            permit.civil_actions,
            permit.military_actions,
            costs.develop(card, self.revolution, permit),
            unit_science=card.kind in UNITS and costs.civ.turn.unit_science > 0,
        )
        if not self.revolution:
            return price
        if "military_revolution" not in costs.modifiers.powers:
            return replace(price, civil_actions=costs.civil)
        return replace(price, civil_actions=price.civil_actions if self.using else 0, military_actions=costs.military)

    def deed(self, state: World, seat: Seat) -> Phrase:
        if self.revolution:
            return say("Hold a revolution for {card}", card=self.name(state))
        return say("Develop {card}", card=self.name(state))


class PlayLeader(OnCard, frozen=True, tag="play_leader"):
    """Put a leader into play. `wonder` gets the departing leader's happy face, in place of the refunded action."""

    undoable = True
    wonder: str | None = None

    def price(self, costs: Costs) -> Price:
        return actions_price(1)

    def deed(self, state: World, seat: Seat) -> Phrase:
        if self.wonder:
            wonder = card_name(state.cards[self.wonder])
            return say("Play {card} and add a happy face to {wonder}", card=self.name(state), wonder=wonder)
        return say_in("a leader", "Play {card}", card=self.name(state))


class PlayActionCard(OnCard, frozen=True, tag="play_action_card"):
    """Play an action card that includes no other action. Those that do appear as that action's `using`."""

    undoable = True

    def price(self, costs: Costs) -> Price:
        return actions_price(1)

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Play {card}", card=self.name(state))


class PlayTactic(OnCard, frozen=True, tag="play_tactic"):
    """Play a tactic from your hand."""

    def price(self, costs: Costs) -> Price:
        return actions_price(0, 1)

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Play the tactic {card}", card=self.name(state))


class CopyTactic(OnCard, frozen=True, tag="copy_tactic"):
    """Adopt a common tactic."""

    undoable = True

    def price(self, costs: Costs) -> Price:
        return actions_price(0, costs.rules.copy_tactic_cost)

    def deed(self, state: World, seat: Seat) -> Phrase:
        return say("Copy the tactic {card}", card=self.name(state))


class UseAbility(OnCard, frozen=True, tag="use_ability"):
    """Use the ability of a leader or pact. `option` picks one of several, or the territory to colonise."""

    undoable = True
    option: str | None = None

    def ability(self, costs: Costs) -> Ability:
        abilities = costs.modifiers.abilities
        return next(one for card, one in abilities if card == self.card and one.option in (None, self.option))

    def price(self, costs: Costs) -> Price:
        military_actions = self.ability(costs).military_actions
        return actions_price(0, military_actions) if military_actions else FREE

    def deed(self, state: World, seat: Seat) -> Phrase:
        if self.option is None:
            return say("Use {card}", card=self.name(state))
        return say("Use {card}: {option}", card=self.name(state), option=name_of(state.setup.components, self.option))


class EndTurn(Action[World], frozen=True, tag="end_turn"):
    """Stop acting. Your `forecast` in the view says what follows."""

    undoable = True

    def label(self, state: World, seat: Seat) -> Phrase:
        return say("End the turn")

    def warning(self, state: World, seat: Seat) -> Phrase | None:
        return ending_warning(state, seat)
