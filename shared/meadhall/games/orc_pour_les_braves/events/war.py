"""What happens from the naming of the champion to the last battle."""

from typing import Any

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say, say_count
from meadhall.games.orc_pour_les_braves.events.recruitment import ChoiceSealed
from meadhall.games.orc_pour_les_braves.model.state import Battle, Card, Cards, Realm, joined, kinds_of, without
from meadhall.games.orc_pour_les_braves.text.words import a_card, counted_mercenaries, the_card, troops_of


class ChampionNamed(PublicEvent[Realm], frozen=True, tag="champion_named"):
    """The wizard will score whatever the champion scores in this round."""

    wizard: Seat
    champion: Seat

    def apply(self, state: Realm) -> None:
        state.champion = self.champion

    def text(self, components: Any) -> Phrase:
        return say("{wizard} names {who} as champion.", wizard=Who(self.wizard), who=Who(self.champion))


class PilesHandedOut(PublicEvent[Realm], frozen=True, tag="piles_handed_out"):
    """`armies` is by seat. Cancelled cards and piles without an owner are `discarded`."""

    armies: tuple[Cards, ...]
    discarded: Cards

    def apply(self, state: Realm) -> None:
        for camp, army in zip(state.camps, self.armies, strict=True):
            camp.army = army
        state.piles, state.discards = [], self.discarded

    def text(self, components: Any) -> Phrase:
        # Translators: One of the {shares} in "The cards are handed out: {shares}."
        shares = [say("{n} to {who}", n=len(army), who=Who(seat)) for seat, army in enumerate(self.armies) if army]
        return say("The cards are handed out: {shares}.", shares=shares) if shares else say("Nobody has an army.")


class CardTaken(PublicEvent[Realm], frozen=True, tag="card_taken"):
    """A spy moves a card from the army of `victim` to that of `seat`."""

    seat: Seat
    victim: Seat
    card: Card

    def apply(self, state: Realm) -> None:
        thief, victim = state.camps[self.seat], state.camps[self.victim]
        thief.army, victim.army = joined(thief.army, (self.card,)), without(victim.army, (self.card,))

    def text(self, components: Any) -> Phrase:
        card = a_card(self.card.kind)
        return say(
            "{who} sends a spy, who takes {card} from {victim}.", who=Who(self.seat), card=card, victim=Who(self.victim)
        )


class SpyDiscarded(PublicEvent[Realm], frozen=True, tag="spy_discarded"):
    """A spy has had its turn, used or not."""

    seat: Seat
    card: Card

    def apply(self, state: Realm) -> None:
        _discard(state, self.seat, (self.card,))

    def text(self, components: Any) -> Phrase:
        return say("{who} discards {spy}.", who=Who(self.seat), spy=the_card(self.card.kind))


class GiantsQuarrelled(PublicEvent[Realm], frozen=True, tag="giants_quarrelled"):
    """An army with too many giants loses them all."""

    seat: Seat
    cards: Cards

    def apply(self, state: Realm) -> None:
        _discard(state, self.seat, self.cards)

    def text(self, components: Any) -> Phrase:
        who, count = Who(self.seat), len(self.cards)
        return say_count("{who} loses {count} giant.", "{who} loses {count} giants, who quarrel.", who=who, count=count)


class BattleBegan(PublicEvent[Realm], frozen=True, tag="battle_began"):
    """`troops` is by seat: all its cards of that people, which move from its army to its stack."""

    opens_turn = True
    number: int
    people: str
    points: int
    troops: tuple[Cards, ...]

    def apply(self, state: Realm) -> None:
        state.fighting = self.people
        for camp, troops in zip(state.camps, self.troops, strict=True):
            camp.army, camp.troops = without(camp.army, troops), troops

    def text(self, components: Any) -> Phrase:
        return say_count(
            "Battle {number}: {troops} fight for {count} point.",
            "Battle {number}: {troops} fight for {count} points.",
            number=self.number,
            troops=troops_of(self.people),
            count=self.points,
        )


class MercenariesHired(Event[Realm], frozen=True, tag="mercenaries_hired"):
    """Your own sealed choice of mercenaries."""

    seat: Seat
    cards: Cards

    def apply(self, state: Realm) -> None:
        camp = state.camps[self.seat]
        camp.army, camp.hired, camp.sealed = without(camp.army, self.cards), self.cards, ("mercenaries",)

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else ChoiceSealed(self.seat, "mercenaries")

    def text(self, components: Any) -> Phrase:
        if not self.cards:
            return say("{who} adds no mercenaries.", who=Who(self.seat))
        mercenaries = counted_mercenaries(kinds_of(self.cards))
        return say("{who} adds {mercenaries}.", who=Who(self.seat), mercenaries=mercenaries)


class StacksLaid(PublicEvent[Realm], frozen=True, tag="stacks_laid"):
    """All have chosen. `mercenaries` is by seat: how many mercenary backs its stack shows."""

    reveals = True
    mercenaries: tuple[int, ...]

    def apply(self, state: Realm) -> None:
        state.stacks_laid = True
        for camp in state.camps:
            camp.sealed = ()

    def text(self, components: Any) -> Phrase:
        # Translators: An item of a list, with a player's number of mercenaries or the strength of their stack.
        counts = [say("{n} for {who}", n=n, who=Who(seat)) for seat, n in enumerate(self.mercenaries) if n]
        return say("Mercenaries lie face down: {counts}.", counts=counts) if counts else say("Nobody adds a mercenary.")


class StackRaided(PublicEvent[Realm], frozen=True, tag="stack_raided"):
    """The `commando` and the `card` that it removed from the stack of `victim` are discarded."""

    reveals = True
    seat: Seat
    commando: Card
    victim: Seat
    card: Card

    def apply(self, state: Realm) -> None:
        _discard(state, self.seat, (self.commando,))
        victim, lost = state.camps[self.victim], (self.card,)
        victim.troops, victim.hired = without(victim.troops, lost), without(victim.hired, lost)
        state.discards += lost

    def text(self, components: Any) -> Phrase:
        who, victim, card = Who(self.seat), Who(self.victim), a_card(self.card.kind)
        return say("{who} sends a commando, and {victim} loses {card}.", who=who, victim=victim, card=card)


class CommandosKept(PublicEvent[Realm], frozen=True, tag="commandos_kept"):
    """A holder sends no further commando in this battle."""

    seat: Seat

    def apply(self, state: Realm) -> None:
        """Nothing moves."""

    def text(self, components: Any) -> Phrase:
        return say("{who} holds a commando back.", who=Who(self.seat))


class StacksTurned(PublicEvent[Realm], frozen=True, tag="stacks_turned"):
    """The stacks are shown, counted and discarded."""

    reveals = True
    battle: Battle

    def apply(self, state: Realm) -> None:
        for stack in self.battle.stacks:
            camp = state.camps[stack.seat]
            camp.troops = camp.hired = ()
            state.discards += stack.cards
        state.fought += (self.battle.people,)
        state.fighting, state.stacks_laid, state.last_battle = None, False, self.battle

    def text(self, components: Any) -> Phrase:
        stacks = [say("{n} for {who}", n=stack.strength, who=Who(stack.seat)) for stack in self.battle.stacks]
        return say("The stacks are turned: {stacks}.", stacks=stacks) if stacks else say("Nobody fights.")


class PointsScored(PublicEvent[Realm], frozen=True, tag="points_scored"):
    """For the strongest stack in `battle` (1 to 4), or `as_wizard` because the champion had it."""

    seat: Seat
    points: int
    battle: int
    as_wizard: bool

    def apply(self, state: Realm) -> None:
        state.camps[self.seat].score += self.points

    def text(self, components: Any) -> Phrase:
        who, count = Who(self.seat), self.points
        if self.as_wizard:
            return say_count(
                "{who} scores {count} point through the champion.",
                "{who} scores {count} points through the champion.",
                who=who,
                count=count,
            )
        return say_count("{who} scores {count} point.", "{who} scores {count} points.", who=who, count=count)


def _discard(state: Realm, seat: Seat, cards: Cards) -> None:
    camp = state.camps[seat]
    camp.army = without(camp.army, cards)
    state.discards += cards
