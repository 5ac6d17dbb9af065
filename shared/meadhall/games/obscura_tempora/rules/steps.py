"""The rules, in the order of play. Who is asked follows from counts of cards alone, which are public."""

from collections.abc import Sequence

from meadhall.engine import DONE, Action, Chance, Script, Seat, Step, Unavailable
from meadhall.games.obscura_tempora.events import attacks, estate, reinforcements, table
from meadhall.games.obscura_tempora.model.blows import blow_at
from meadhall.games.obscura_tempora.model.components import (
    DEFENCE_AGAINST,
    IMPROVEMENTS,
    SETTLEMENTS,
    THINGS,
    WEAPONS,
    Weapon,
)
from meadhall.games.obscura_tempora.model.state import Land
from meadhall.games.obscura_tempora.rules import actions, reasons
from meadhall.games.obscura_tempora.rules.decks import draw, end_if_rich

_OFFERS = {give: [actions.OfferTrade(give, want) for want in THINGS if want != give] for give in THINGS}


class SettingUp(Step[Land], frozen=True, tag="setting_up"):
    """Castles, towns, starting money and opening hands are dealt."""

    def run(self, state: Land, chance: Chance) -> Script[Land]:
        components, seats = state.setup.components, range(state.setup.players)
        things = list(components.all_things)
        for _ in seats:
            things.remove("town")
        yield table.DecksShuffled(tuple(chance.shuffled(things)), tuple(chance.shuffled(components.all_money)))
        for seat in seats:
            castle = state.next_id("castle")
            yield table.RealmGranted(seat, castle, state.next_id("town"))
            yield from draw(state, seat, "money", components.starting_money_cards, chance)
            yield estate.MoneyPlaced(seat, castle, tuple(state.realms[seat].unplaced), fills_castle=False)
            yield from draw(state, seat, "things", state.setup.options.opening_hand, chance)
        yield NextTurn(0)


class TurnStep(Step[Land], frozen=True):
    seat: Seat
    """Whose turn it is."""


class NextTurn(TurnStep, frozen=True, tag="next_turn"):
    """The seat's turn begins, and it draws a thing."""

    def run(self, state: Land, chance: Chance) -> Script[Land]:
        seat = self.seat
        yield table.TurnBegan(seat, state.round + (seat == 0))
        yield from draw(state, seat, "things", 1, chance)
        yield from (Reinforcing(seat), Attacking(seat), DrawingIncome(seat), Building(seat))
        yield NextTurn((seat + 1) % state.setup.players)


class Reinforcing(TurnStep, frozen=True, tag="reinforcing"):
    """The seat may buy things and trade them."""

    def asks(self, state: Land) -> Sequence[Seat]:
        may_buy = state.things_bought < state.setup.components.purchases_per_turn
        has_money = any(site.money for site in state.realms[self.seat].sites.values())
        return (self.seat,) if (may_buy and has_money) or self._partners(state) else ()

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        components = state.setup.components
        affordable = state.realms[seat].florins() // components.thing_price
        most = min(affordable, components.purchases_per_turn - state.things_bought)
        lots = map(actions.Buy, range(1, most + 1))
        return [*lots, *map(actions.OpenTrade, self._partners(state)), actions.EndReinforcements()]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_reinforcing(state, seat))

    def decide(self, state: Land, seat: Seat, action: Action[Land], chance: Chance) -> Script[Land]:
        if isinstance(action, actions.Buy):
            yield reinforcements.LotOrdered(seat, action.count, action.price(state))
            yield Paying(seat, action.count)
        elif isinstance(action, actions.OpenTrade):
            yield reinforcements.TradeOpened(seat, action.partner)
            yield OfferingTrade(seat, action.partner)
        else:
            yield DONE

    def _partners(self, state: Land) -> list[Seat]:
        if state.offers_made >= state.setup.components.offers_per_turn or not state.realms[self.seat].hand:
            return []
        return [seat for seat, realm in enumerate(state.realms) if realm.hand and seat != self.seat]


class Paying(TurnStep, frozen=True, tag="paying"):
    """The seat pays card by card until it owes nothing, then draws `count` things."""

    count: int

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.seat,) if state.owed else ()

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        sites = state.realms[seat].sites
        return [actions.Pay(name, florins) for name, site in sites.items() for florins in dict.fromkeys(site.money)]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_paying(state, seat))

    def decide(self, state: Land, seat: Seat, action: actions.Pay, chance: Chance) -> Script[Land]:
        yield reinforcements.MoneyPaid(seat, action.site, action.florins, max(0, state.owed - action.florins))

    def run(self, state: Land, chance: Chance) -> Script[Land]:
        return draw(state, self.seat, "things", self.count, chance)


class OfferingTrade(TurnStep, frozen=True, tag="offering_trade"):
    """The seat names the kind that it gives and the kind that it wants."""

    partner: Seat

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.seat,)

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        held = dict.fromkeys(state.realms[seat].hand)
        return [*[offer for give in held for offer in _OFFERS[give]], actions.CancelTrade()]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_offering(state, seat))

    def decide(self, state: Land, seat: Seat, action: Action[Land], chance: Chance) -> Script[Land]:
        yield DONE
        if isinstance(action, actions.OfferTrade):
            yield reinforcements.TradeOffered(seat, self.partner, action.give, action.want)
            yield AnsweringTrade(seat, self.partner)
        else:
            yield reinforcements.TradeRefused(seat)


class AnsweringTrade(TurnStep, frozen=True, tag="answering_trade"):
    """`partner` accepts or declines, and is asked even if it lacks the kind wanted."""

    partner: Seat

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.partner,)

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        if state.terms is not None and state.terms.want in state.realms[seat].hand:
            return [actions.AcceptTrade(), actions.DeclineTrade()]
        return [actions.DeclineTrade()]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_answering(state))

    def decide(self, state: Land, seat: Seat, action: Action[Land], chance: Chance) -> Script[Land]:
        yield DONE
        if state.terms is not None and isinstance(action, actions.AcceptTrade):
            yield reinforcements.Traded(self.seat, seat, state.terms.give, state.terms.want)
        else:
            yield reinforcements.TradeRefused(seat)


class Attacking(TurnStep, frozen=True, tag="attacking"):
    """The seat may attack. It is asked while it holds any card."""

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.seat,) if state.realms[self.seat].hand else ()

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        own = state.realms[seat]
        raids = [
            actions.Attack(card, name)
            for card in WEAPONS
            if card in own.hand
            for realm in state.realms
            if realm is not own
            for name, site in realm.sites.items()
            if blow_at(card, site)
        ]
        return [*raids, actions.EndAttacks()]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_attacking(state, seat))

    def decide(self, state: Land, seat: Seat, action: Action[Land], chance: Chance) -> Script[Land]:
        if isinstance(action, actions.Attack):
            defender = state.owner_of(action.site)
            yield attacks.Attacked(seat, defender, action.site, action.card)
            yield Defending(seat, defender, action.site, action.card)
        else:
            yield DONE


class Defending(TurnStep, frozen=True, tag="defending"):
    """`card` attacks `site`. `defender` is asked if it holds any card, even if none can defend."""

    defender: Seat
    site: str
    card: Weapon

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.defender,) if state.realms[self.defender].hand else ()

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        defence = DEFENCE_AGAINST[self.card]
        return (
            [actions.Defend(defence), actions.GiveWay()] if defence in state.realms[seat].hand else [actions.GiveWay()]
        )

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_defending(state, seat, self.card))

    def decide(self, state: Land, seat: Seat, action: Action[Land], chance: Chance) -> Script[Land]:
        yield DONE
        if isinstance(action, actions.Defend):
            yield attacks.Defended(self.seat, seat, self.site, action.card)
        else:
            yield from self.run(state, chance)

    def run(self, state: Land, chance: Chance) -> Script[Land]:
        """The attack succeeds."""
        site, clash = state.realms[self.defender].sites[self.site], (self.seat, self.defender, self.site)
        blow = blow_at(self.card, site)
        assert blow is not None
        for improvement in blow.razed_in(site):
            yield attacks.Razed(*clash, improvement)
        if blow.money == "seized":
            yield attacks.AbbeySeized(*clash, tuple(site.money))
        elif blow.money == "sacked":
            yield attacks.Sacked(*clash, tuple(site.money))
        elif blow.money == "looted":
            yield attacks.Looted(*clash, tuple(site.money))
            yield PlacingLoot(self.seat)
        yield from end_if_rich(state, self.seat)


class Placing(TurnStep, frozen=True):
    def places(self, state: Land) -> list[str]:
        raise NotImplementedError

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.seat,) if state.realms[self.seat].unplaced and len(self.places(state)) > 1 else ()

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        realm, places = state.realms[seat], self.places(state)
        values = dict.fromkeys(realm.unplaced)
        offers: list[Action[Land]] = [actions.PlaceMoney(name, florins) for name in places for florins in values]
        if len(realm.unplaced) > 1:
            offers += [actions.PlaceRest(name) for name in places if realm.sites[name].kind != "castle"]
        return offers

    def decide(
        self, state: Land, seat: Seat, action: actions.PlaceMoney | actions.PlaceRest, chance: Chance
    ) -> Script[Land]:
        realm = state.realms[seat]
        cards = (action.florins,) if isinstance(action, actions.PlaceMoney) else tuple(realm.unplaced)
        yield estate.MoneyPlaced(seat, action.site, cards, realm.sites[action.site].kind == "castle")

    def run(self, state: Land, chance: Chance) -> Script[Land]:
        """With a lone town left to take the money, there is nothing to ask."""
        if unplaced := state.realms[self.seat].unplaced:
            yield estate.MoneyPlaced(self.seat, self.places(state)[0], tuple(unplaced), fills_castle=False)


class PlacingLoot(Placing, frozen=True, tag="placing_loot"):
    """The seat shares looted money out among its towns."""

    def places(self, state: Land) -> list[str]:
        return [name for name, site in state.realms[self.seat].sites.items() if site.kind == "town"]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_placing_loot(state, seat))


class DrawingIncome(TurnStep, frozen=True, tag="drawing_income"):
    """The seat draws a money card for each castle, town, market, port and abbey that it has."""

    def run(self, state: Land, chance: Chance) -> Script[Land]:
        yield from draw(state, self.seat, "money", len(state.realms[self.seat].earners()), chance)
        yield PlacingIncome(self.seat)


class PlacingIncome(Placing, frozen=True, tag="placing_income"):
    """The seat puts its income under its towns and abbeys, and at most one card under its castle."""

    def places(self, state: Land) -> list[str]:
        sites = state.realms[self.seat].sites
        return [name for name, site in sites.items() if site.kind != "castle" or not state.castle_filled]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_placing_income(state, seat))


class Building(TurnStep, frozen=True, tag="building"):
    """The seat may lay buildings. It is asked while it holds any card."""

    def asks(self, state: Land) -> Sequence[Seat]:
        return (self.seat,) if state.realms[self.seat].hand else ()

    def offer(self, state: Land, seat: Seat) -> list[Action[Land]]:
        realm = state.realms[seat]
        improvements = [
            actions.Improve(card, name)
            for card in IMPROVEMENTS
            if card in realm.hand
            for name, site in realm.sites.items()
            if site.can_take(card)
        ]
        return [*[actions.Found(card) for card in SETTLEMENTS if card in realm.hand], *improvements, actions.EndTurn()]

    def unavailable(self, state: Land, seat: Seat) -> list[Unavailable[Land]]:
        return reasons.left_out(self, state, seat, reasons.in_building(state, seat))

    def decide(self, state: Land, seat: Seat, action: Action[Land], chance: Chance) -> Script[Land]:
        if isinstance(action, actions.Found):
            yield estate.Founded(seat, action.card, state.next_id(action.card))
        elif isinstance(action, actions.Improve):
            yield estate.Improved(seat, action.card, action.site)
        else:
            yield DONE
