"""Why an action is not on offer. The steps alone say what is legal: these only word what they leave out."""

from collections.abc import Iterator

from meadhall.engine import Action, Phrase, Seat, Step, Unavailable, say
from meadhall.games.orc_pour_les_braves.model.components import COMMANDO, MERCENARY, SPY
from meadhall.games.orc_pour_les_braves.model.state import Pile, Realm, kinds_of
from meadhall.games.orc_pour_les_braves.rules import actions
from meadhall.games.orc_pour_les_braves.text.words import troops_of

Reasons = Iterator[tuple[Action[Realm], Phrase]]


def left_out(step: Step[Realm], state: Realm, seat: Seat, reasons: Reasons) -> list[Unavailable[Realm]]:
    offered = set(step.offer(state, seat))
    return [Unavailable(action, reason) for action, reason in reasons if action not in offered]


def in_a_live_deal(state: Realm, seat: Seat) -> Reasons:
    camp = state.camps[seat]
    no_claim = (
        say("No pile can be recruited until the start card turns up.")
        if camp.recruitments
        else say("You have no recruitment card left in this round.")
    )
    for number, pile in enumerate(state.piles):
        yield actions.Recruit(number), no_claim
        if pile.cards:
            why = _no_top(pile, number) if camp.desertions else say("You have no desertion card left in this round.")
            yield actions.Desert(number, pile.cards[-1].id), why


def in_planning_desertions(state: Realm) -> Reasons:
    for number, pile in enumerate(state.piles):
        yield actions.PlanDesertions((number,)), _no_top(pile, number)


def _no_top(pile: Pile, number: int) -> Phrase:
    if pile.cards and pile.cards[-1].id in pile.cancelled:
        return say("The top card of pile {pile} is cancelled already.", pile=number)
    return say("A recruitment card covers pile {pile}, so its top card is safe.", pile=number)


def in_naming_a_champion(seat: Seat) -> Reasons:
    yield actions.NameChampion(seat), say("As the wizard you have no army, so your champion is another player.")


def in_spying(state: Realm, seat: Seat) -> Reasons:
    for other, camp in enumerate(state.camps):
        why = say("That card is yours already.") if other == seat else say("A spy cannot take another spy.")
        for kind in dict.fromkeys(kinds_of(camp.army)):
            yield actions.Demand(other, kind), why


def in_naming_a_people(state: Realm) -> Reasons:
    for people in state.fought:
        why = say("Each people fights once a round, and {troops} have fought.", troops=troops_of(people))
        yield actions.NamePeople(people), why


def in_hiring(state: Realm, seat: Seat) -> Reasons:
    for kind in dict.fromkeys(kinds_of(state.camps[seat].army)):
        family = state.setup.components.family[kind]
        if family == COMMANDO:
            yield actions.Hire((kind,)), say("Commandos are sent once all have chosen their mercenaries.")
        elif family not in (MERCENARY, SPY):
            why = say("Only mercenaries can join: {troops} wait for their own battle.", troops=troops_of(family))
            yield actions.Hire((kind,)), why


def in_raiding(state: Realm, seat: Seat) -> Reasons:
    camp = state.camps[seat]
    for back, cards in ((state.fighting, camp.troops), (MERCENARY, camp.hired)):
        if back and cards:
            yield actions.Raid(seat, back), say("That is your own stack. A commando strikes at a rival's.")
