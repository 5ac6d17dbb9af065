"""The rules from the naming of the champion to the last battle."""

from collections.abc import Sequence

from meadhall.engine import DONE, Action, Chance, Result, Script, Seat, Step, Unavailable, ranks_by
from meadhall.games.orc_pour_les_braves.events import war as events
from meadhall.games.orc_pour_les_braves.model.components import COMMANDO, GIANT, MERCENARY, SPY, companies, spy_kind
from meadhall.games.orc_pour_les_braves.model.state import (
    Battle,
    Cards,
    Realm,
    TurnedStack,
    first_of,
    from_the_left_of,
    joined,
    kinds_of,
    without,
)
from meadhall.games.orc_pour_les_braves.rules import reasons
from meadhall.games.orc_pour_les_braves.rules.actions import Demand, Hire, NameChampion, NamePeople, Pass, Raid

PASS = Pass()


class NamingChampion(Step[Realm], frozen=True, tag="naming_champion"):
    """The wizard names a champion; then the piles are handed out."""

    def asks(self, state: Realm) -> Sequence[Seat]:
        return (state.wizard,)

    def offer(self, state: Realm, seat: Seat) -> list[NameChampion]:
        return [NameChampion(other) for other in range(state.setup.players) if other != seat]

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        return reasons.left_out(self, state, seat, reasons.in_naming_a_champion(seat))

    def decide(self, state: Realm, seat: Seat, action: NameChampion, chance: Chance) -> Script[Realm]:
        yield from (events.ChampionNamed(seat, action.seat), DONE)
        armies: list[Cards] = [()] * state.setup.players
        discarded: Cards = ()
        for pile in state.piles:
            if pile.owner is None:
                discarded += pile.cards
            else:
                armies[pile.owner] = joined(armies[pile.owner], pile.standing)
                discarded += without(pile.cards, pile.standing) if pile.cancelled else ()
        yield events.PilesHandedOut(tuple(armies), discarded)
        holders = {card.kind: holder for holder, army in enumerate(armies) for card in army}
        for number in range(1, state.setup.components.spies + 1):
            if spy_kind(number) in holders:
                yield Spying(holders[spy_kind(number)], number)


class Spying(Step[Realm], frozen=True, tag="spying"):
    """The holder of a spy may take a card. Armies are public, so only cards that a rival has are on offer."""

    seat: Seat
    spy: int

    def asks(self, state: Realm) -> Sequence[Seat]:
        return (self.seat,)

    def offer(self, state: Realm, seat: Seat) -> list[Action[Realm]]:
        family = state.setup.components.family
        offers: list[Action[Realm]] = [PASS]
        for other, camp in enumerate(state.camps):
            if other != seat:
                offers += [Demand(other, kind) for kind in sorted(set(kinds_of(camp.army))) if family[kind] != SPY]
        return offers

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        return reasons.left_out(self, state, seat, reasons.in_spying(state, seat))

    def decide(self, state: Realm, seat: Seat, action: Demand | Pass, chance: Chance) -> Script[Realm]:
        if isinstance(action, Demand):
            yield events.CardTaken(seat, action.seat, *first_of(state.camps[action.seat].army, [action.kind]))
        yield events.SpyDiscarded(seat, *first_of(state.camps[seat].army, [spy_kind(self.spy)]))
        yield DONE


class CountingGiants(Step[Realm], frozen=True, tag="counting_giants"):
    """Whoever holds too many giants discards them."""

    def run(self, state: Realm, chance: Chance) -> Script[Realm]:
        for seat, camp in enumerate(state.camps):
            giants = tuple([card for card in camp.army if card.kind == GIANT])
            if len(giants) >= state.setup.components.giants_that_quarrel:
                yield events.GiantsQuarrelled(seat, giants)


class NamingPeople(Step[Realm], frozen=True, tag="naming_people"):
    """The wizard names the people that fights next. The last people needs no naming."""

    def asks(self, state: Realm) -> Sequence[Seat]:
        return (state.wizard,) if len(_rested(state)) > 1 else ()

    def offer(self, state: Realm, seat: Seat) -> list[NamePeople]:
        return [NamePeople(people) for people in _rested(state)]

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        return reasons.left_out(self, state, seat, reasons.in_naming_a_people(state))

    def decide(self, state: Realm, seat: Seat, action: NamePeople, chance: Chance) -> Script[Realm]:
        yield DONE
        yield from self._begin(state, action.people)

    def run(self, state: Realm, chance: Chance) -> Script[Realm]:
        return self._begin(state, *_rested(state))

    def _begin(self, state: Realm, people: str) -> Script[Realm]:
        components, fought = state.setup.components, len(state.fought)
        family = components.family
        troops = [tuple([card for card in camp.army if family[card.kind] == people]) for camp in state.camps]
        yield events.BattleBegan(fought + 1, people, components.battle_points[fought], tuple(troops))
        yield Hiring(tuple([seat for seat, own in enumerate(troops) if own and state.mercenaries_of(seat)]))
        for seat in from_the_left_of(state.wizard, state.setup.players):
            if COMMANDO in kinds_of(state.camps[seat].army):
                yield Raiding(seat)
        yield Fighting(people)
        if len(_rested(state)) > 1:
            yield self


class Hiring(Step[Realm], frozen=True, tag="hiring"):
    """The `seats` with both troops and mercenaries choose, at once and in secret, which mercenaries to add."""

    seats: tuple[Seat, ...]

    def asks(self, state: Realm) -> Sequence[Seat]:
        return [seat for seat in self.seats if not state.camps[seat].sealed]

    def offer(self, state: Realm, seat: Seat) -> list[Hire]:
        return list(map(Hire, companies(state.mercenaries_of(seat))))

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        return reasons.left_out(self, state, seat, reasons.in_hiring(state, seat))

    def decide(self, state: Realm, seat: Seat, action: Hire, chance: Chance) -> Script[Realm]:
        yield events.MercenariesHired(seat, first_of(state.camps[seat].army, action.mercenaries))

    def run(self, state: Realm, chance: Chance) -> Script[Realm]:
        yield events.StacksLaid(tuple([len(camp.hired) for camp in state.camps]))


class Raiding(Step[Realm], frozen=True, tag="raiding"):
    """A holder of commandos may spend them, one at a time, on rivals' stacks."""

    seat: Seat

    def asks(self, state: Realm) -> Sequence[Seat]:
        has_target = any(camp.troops or camp.hired for seat, camp in enumerate(state.camps) if seat != self.seat)
        return (self.seat,) if has_target and COMMANDO in kinds_of(state.camps[self.seat].army) else ()

    def offer(self, state: Realm, seat: Seat) -> list[Action[Realm]]:
        raids = [
            Raid(other, back)
            for other, camp in enumerate(state.camps)
            for back, cards in ((state.fighting, camp.troops), (MERCENARY, camp.hired))
            if back and cards and other != seat
        ]
        return [PASS, *raids]

    def unavailable(self, state: Realm, seat: Seat) -> list[Unavailable[Realm]]:
        return reasons.left_out(self, state, seat, reasons.in_raiding(state, seat))

    def decide(self, state: Realm, seat: Seat, action: Raid | Pass, chance: Chance) -> Script[Realm]:
        if isinstance(action, Pass):
            yield from (events.CommandosKept(seat), DONE)
            return
        victim = state.camps[action.seat]
        cards = victim.hired if action.back == MERCENARY else victim.troops
        (lost,) = first_of(cards, [chance.choice(cards).kind])
        (commando,) = first_of(state.camps[seat].army, [COMMANDO])
        yield events.StackRaided(seat, commando, action.seat, lost)


class Fighting(Step[Realm], frozen=True, tag="fighting"):
    """The stacks are turned and the strongest scores."""

    people: str

    def run(self, state: Realm, chance: Chance) -> Script[Realm]:
        components, number = state.setup.components, len(state.fought) + 1
        stacks = [
            TurnedStack(seat, cards, components.strength(tuple(sorted(kinds_of(cards)))))
            for seat, camp in enumerate(state.camps)
            if (cards := camp.troops + camp.hired)
        ]
        greatest = max([1, *(stack.strength for stack in stacks)])
        winners = tuple([stack.seat for stack in stacks if stack.strength == greatest])
        yield events.StacksTurned(Battle(self.people, tuple(stacks), winners))
        points = components.battle_points[number - 1]
        for seat in winners:
            yield events.PointsScored(seat, points, number, as_wizard=False)
        if state.champion in winners:
            yield events.PointsScored(state.wizard, points, number, as_wizard=True)
        if max(camp.score for camp in state.camps) > state.limits.score_to_beat:
            yield final_result(state, "score_reached")


def final_result(state: Realm, reason: str) -> Result:
    scores = tuple(camp.score for camp in state.camps)
    return Result(ranks_by(scores), scores, reason)


def _rested(state: Realm) -> list[str]:
    return [people for people in state.setup.components.peoples if people not in state.fought]
