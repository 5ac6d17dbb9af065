"""What a card does while it is in play, as sentences."""

from collections.abc import Iterator

from meadhall.engine import Phrase, capitalised, say, say_count, with_commas
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.components import Edition
from meadhall.games.through_the_ages.model.effects import Ability, Discount, Lasting, Moment, Permit, Rate
from meadhall.games.through_the_ages.text import amounts
from meadhall.games.through_the_ages.text.cards import nouns
from meadhall.games.through_the_ages.text.cards.effects import EffectTeller, in_order
from meadhall.games.through_the_ages.text.cards.measures import QUANTITIES, THINGS, per
from meadhall.games.through_the_ages.text.cards.permits import permits_clause
from meadhall.games.through_the_ages.text.cards.powers import POWERS

MOMENTS: dict[Moment, Phrase] = {
    # Translators: {effects} is always whole clauses. Ask them for a form, or write a colon and {effects:cap}.
    "taking_technology": say("Whenever you take a technology from the row, {effects}."),
    "developing": say("Whenever you develop a technology, {effects}."),
    "revolution": say("Whenever you hold a revolution, {effects}."),
    "being_attacked": say("Whenever an aggression or war names you, {effects}."),
    "leaving_play": say("When this card leaves play or the game ends, {effects}."),
    "action_phase": say("In each of your turns, {effects}."),
    "end_of_turn": say("At the end of your turn, {effects}."),
}
_DISCOUNTS = {
    "population": (say("increasing population costs {amount} less"), amounts.FOOD),
    "take": (say("taking {what} from the row costs {amount} less"), amounts.CIVIL_ACTIONS),
    "develop": (say("{what} costs {amount} less to develop"), amounts.SCIENCE),
    "build": (say("{what} costs {amount} less to build"), amounts.RESOURCES),
    "new_build": (say("{what} costs {amount} less to build (not to upgrade)"), amounts.RESOURCES),
}


def sentence(clause: Phrase) -> Phrase:
    return say("{clause}.", clause=capitalised(clause))


def lasting_sentences(lasting: Lasting, card: Card, edition: Edition) -> Iterator[Phrase]:
    """`lasting` is the card itself, or one side of a pact."""
    teller = EffectTeller(card, edition)
    bonuses = [nouns.stats(lasting.gives)] if lasting.gives else []
    if card.kind == "government":
        bonuses = list(_government(lasting))
    for bonus in (*bonuses, *map(_rate, lasting.rates)):
        yield say("Both parties: {bonus}.", bonus=bonus) if lasting is card and card.kind == "pact" else sentence(bonus)
    yield from (
        POWERS[power].filled(count=count, times=nouns.multiple(count)) for power, count in lasting.powers.items()
    )
    yield from (sentence(_discount(discount)) for discount in lasting.discounts)
    yield from (MOMENTS[trigger.on].filled(effects=teller.clause(trigger.effects)) for trigger in lasting.triggers)
    yield from (_permit(permit, edition) for permit in lasting.permits)
    yield from (_ability(ability, teller, is_alternative=index > 0) for index, ability in enumerate(lasting.abilities))


def _government(lasting: Lasting) -> Iterator[Phrase]:
    gives = dict(lasting.gives)
    yield say_count(
        "{actions}; up to {count} urban building of each type",
        "{actions}; up to {count} urban buildings of each type",
        actions=nouns.actions(gives.pop("civil_actions", 0), gives.pop("military_actions", 0)),
        count=gives.pop("urban_limit", 0),
    )
    if gives:
        yield nouns.stats(gives)


def _rate(rate: Rate) -> Phrase:
    """Only the first term names the rating."""
    is_you = not rate.of_partner
    terms = []
    for index, (measure, weight) in enumerate(rate.per.items()):
        if measure not in QUANTITIES:
            terms.append(per(f"{weight:+}" if index else nouns.stats({rate.rating: weight}), measure, is_you))
            continue
        if weight == 1:
            extra = say("extra {rating} equal to {quantity}")
        else:
            extra = say("extra {rating} equal to {times} {quantity}", times=nouns.multiple(weight))
        terms.append(extra.filled(rating=nouns.RATINGS[rate.rating], quantity=QUANTITIES[measure].about(is_you)))
    bonus = with_commas(terms) if terms else nouns.stats({rate.rating: 0})
    return bonus if is_you else say("{bonus} in the other party's civilisation", bonus=bonus)


def _discount(discount: Discount) -> Phrase:
    clause, unit = _DISCOUNTS[discount.on]
    clause = clause.filled(what=nouns.one_of(discount.kinds), amount=unit.filled(count=discount.amount))
    given = "colonies" if discount.given == "first_colony" else discount.given
    if given is None:
        return clause
    if given == "wars_on_you":
        return say("{discount} while you have a war declared on you", discount=clause)
    if given in QUANTITIES:
        return say("{discount} while {quantity} is above 0", discount=clause, quantity=QUANTITIES[given].you)
    return say("{discount} while you have at least 1 {thing}", discount=clause, thing=THINGS[given].filled(count=1))


def _permit(permit: Permit, edition: Edition) -> Phrase:
    cost = nouns.actions(permit.civil_actions, permit.military_actions)
    if permit.once_per_turn:
        frame = say("Once a turn, for {cost}: {effects}.") if cost else say("Once a turn, for no action: {effects}.")
    else:
        frame = say("For {cost}: {effects}.") if cost else say("For no action: {effects}.")
    return frame.filled(cost=cost, effects=permits_clause([permit], edition))


def _ability(ability: Ability, teller: EffectTeller, is_alternative: bool) -> Phrase:
    clauses = []
    if ability.retires:
        clauses.append(say("remove this leader from the game"))
    if ability.colonises:
        clauses.append(say("colonise a territory from your hand, with no auction or force"))
    if ability.effects:
        clauses.append(teller.clause(ability.effects))
    effects = in_order(clauses)
    if ability.by_default:
        effects = say("{effects} (at the end of the turn, if you chose nothing)", effects=effects)
    cost = nouns.actions(0, ability.military_actions)
    if is_alternative:
        frame = say("Or instead, for {cost}: {effects}.") if cost else say("Or instead: {effects}.")
    elif ability.political and cost:
        frame = say("Once, as your political action, for {cost}: {effects}.")
    elif ability.political:
        frame = say("Once, as your political action: {effects}.")
    else:
        frame = say("Once a turn, for {cost}: {effects}.") if cost else say("Once a turn: {effects}.")
    return frame.filled(cost=cost, effects=effects)
