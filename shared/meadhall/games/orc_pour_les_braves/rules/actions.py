from functools import cache
from typing import TypedDict

from meadhall.engine import Action, Phrase, Seat, Who, say, say_count
from meadhall.games.orc_pour_les_braves.model.components import GIANT, SPY, Kinds
from meadhall.games.orc_pour_les_braves.model.state import Realm, kinds_of
from meadhall.games.orc_pour_les_braves.text.words import (
    a_card,
    a_card_with_back,
    counted_mercenaries,
    the_card,
    troops_of,
)


class ClaimInfo(TypedDict):
    wasted: bool


class BattleInfo(TypedDict):
    points: int


class StackInfo(TypedDict):
    strength: int


class Ready(Action[Realm], frozen=True, tag="ready"):
    """Say that the live deal may begin."""

    needs_presence = True

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return say("Ready for the deal")


class Recruit(Action[Realm], frozen=True, tag="recruit"):
    """Put a recruitment card on a pile of a live deal. It is wasted if somebody got there first."""

    pile: int

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return _claim(state, self.pile)

    def info(self, state: Realm, seat: Seat) -> ClaimInfo:
        return {"wasted": state.piles[self.pile].owner is not None}


class Desert(Action[Realm], frozen=True, tag="desert"):
    """Cancel the top card of a pile in a live deal. Refused if that card has been covered since."""

    pile: int
    card: int

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return _cancellation(state, self.pile)


class Pass(Action[Realm], frozen=True, tag="pass"):
    """Place nothing more in the last chance, leave a spy unused, or keep your commandos."""

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return say("Pass")

    def warning(self, state: Realm, seat: Seat) -> Phrase | None:
        if state.piles:
            return _unplaced(state, state.camps[seat].recruitments)
        if state.fighting:
            return say("This is the round's last battle, and commandos are not kept.") if _is_last(state) else None
        family = state.setup.components.family
        rivals = [camp for other, camp in enumerate(state.camps) if other != seat]
        has_prey = any(family[card.kind] != SPY for camp in rivals for card in camp.army)
        return say("Your spy is discarded even if it takes nothing.") if has_prey else None


class PlanRecruitments(Action[Realm], frozen=True, tag="plan_recruitments"):
    """Choose in secret the piles to recruit after this lap, the more urgent first. An empty list passes."""

    secret = True
    piles: tuple[int, ...]

    def label(self, state: Realm, seat: Seat) -> Phrase:
        if len(self.piles) < 2:
            return _claim(state, self.piles[0]) if self.piles else say("Recruit nothing now")
        first, second = self.piles
        return _two_claims(first, state.piles[first].owner is None, second, state.piles[second].owner is None)

    def info(self, state: Realm, seat: Seat) -> ClaimInfo:
        for pile in self.piles:
            if state.piles[pile].owner is not None:
                return {"wasted": True}
        return {"wasted": False}

    def warning(self, state: Realm, seat: Seat) -> Phrase | None:
        return None if state.deck else _unplaced(state, state.camps[seat].recruitments - len(self.piles))


class PlanDesertions(Action[Realm], frozen=True, tag="plan_desertions"):
    """Choose in secret the piles whose top cards to cancel after this lap. An empty list passes."""

    secret = True
    piles: tuple[int, ...]

    def label(self, state: Realm, seat: Seat) -> Phrase:
        if len(self.piles) < 2:
            return _cancellation(state, self.piles[0]) if self.piles else say("Cancel nothing now")
        first, second = self.piles
        return say(
            "Cancel {card} on pile {first} and {other} on pile {second}",
            card=_top_card(state, first),
            first=first,
            other=_top_card(state, second),
            second=second,
        )


class NameChampion(Action[Realm], frozen=True, tag="name_champion"):
    """As the wizard, name the seat whose points you will share in this round."""

    seat: Seat

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return say("Name {who} as champion", who=Who(self.seat))


class Demand(Action[Realm], frozen=True, tag="demand"):
    """With a spy, take one card of a kind from another seat's army."""

    seat: Seat
    kind: str

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return say("Take {card} from {who}", card=a_card(self.kind), who=Who(self.seat))

    def warning(self, state: Realm, seat: Seat) -> Phrase | None:
        if self.kind != GIANT:
            return None
        giants = kinds_of(state.camps[seat].army).count(GIANT) + 1
        if giants < state.setup.components.giants_that_quarrel:
            return None
        return say_count(
            "You would have {count} giant, and lose it before the war.",
            "You would have {count} giants, who quarrel and all leave before the war.",
            count=giants,
        )


class NamePeople(Action[Realm], frozen=True, tag="name_people"):
    """As the wizard, name the people that fights the next battle."""

    people: str

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return say("Send {troops} to battle", troops=troops_of(self.people))

    def info(self, state: Realm, seat: Seat) -> BattleInfo:
        return {"points": state.setup.components.battle_points[len(state.fought)]}


class Hire(Action[Realm], frozen=True, tag="hire"):
    """Choose in secret the mercenaries that join your stack: their kinds, sorted. An empty list adds none."""

    secret = True
    mercenaries: Kinds

    def label(self, state: Realm, seat: Seat) -> Phrase:
        strength = self._strength(state, seat)
        if not self.mercenaries:
            return say("Add no mercenaries, for a strength of {strength}", strength=strength)
        mercenaries = counted_mercenaries(self.mercenaries)
        return say("Add {mercenaries}, for a strength of {strength}", mercenaries=mercenaries, strength=strength)

    def info(self, state: Realm, seat: Seat) -> StackInfo:
        return {"strength": self._strength(state, seat)}

    def warning(self, state: Realm, seat: Seat) -> Phrase | None:
        if not self.mercenaries and _is_last(state):
            return say("This is the round's last battle, and mercenaries are not kept.")
        kinds = state.setup.components.kinds
        if any(kinds[kind].is_idle_in(self.mercenaries) for kind in self.mercenaries):
            return say("With no goblin in your stack a war machine counts 0, and is spent all the same.")
        return None

    def _strength(self, state: Realm, seat: Seat) -> int:
        return state.setup.components.strength(kinds_of(state.camps[seat].troops) + self.mercenaries)


class Raid(Action[Realm], frozen=True, tag="raid"):
    """Spend a commando on a rival's stack. `back` is the fighting people or `mercenary`; chance picks the card."""

    seat: Seat
    back: str

    def label(self, state: Realm, seat: Seat) -> Phrase:
        return say("Remove {card} from the stack of {who}", card=a_card_with_back(self.back), who=Who(self.seat))


# Whole sentences and not nested phrases, which cost three times as much: a seat can have some 150 plans.
_TWO_CLAIMS = {
    (True, True): say("Recruit pile {first}, then pile {second}"),
    (True, False): say("Recruit pile {first}, then pile {second} (already taken)"),
    (False, True): say("Recruit pile {first} (already taken), then pile {second}"),
    (False, False): say("Recruit pile {first} (already taken), then pile {second} (already taken)"),
}


@cache
def _two_claims(first: int, is_first_free: bool, second: int, is_second_free: bool) -> Phrase:
    return _TWO_CLAIMS[is_first_free, is_second_free].filled(first=first, second=second)


def _claim(state: Realm, pile: int) -> Phrase:
    if state.piles[pile].owner is None:
        return say("Recruit pile {pile}", pile=pile)
    return say("Recruit pile {pile} (already taken)", pile=pile)


def _unplaced(state: Realm, cards: int) -> Phrase | None:
    if not cards or all(pile.owner is not None for pile in state.piles):
        return None
    return say_count(
        "The deal is over, and you could still recruit {count} more pile.",
        "The deal is over, and you could still recruit {count} more piles.",
        count=cards,
    )


def _is_last(state: Realm) -> bool:
    return len(state.fought) + 1 == len(state.setup.components.peoples)


def _cancellation(state: Realm, pile: int) -> Phrase:
    return say("Cancel {card} on pile {pile}", card=_top_card(state, pile), pile=pile)


def _top_card(state: Realm, pile: int) -> Phrase:
    return the_card(state.piles[pile].cards[-1].kind)
