"""The sentences of a card, by its kind."""

from collections.abc import Iterator

from meadhall.engine import Phrase, say, say_count, sentences
from meadhall.games.through_the_ages.model.cards import Army, Card
from meadhall.games.through_the_ages.model.components import Edition
from meadhall.games.through_the_ages.model.kinds import WORKPLACES
from meadhall.games.through_the_ages.text import amounts
from meadhall.games.through_the_ages.text.cards import nouns
from meadhall.games.through_the_ages.text.cards.effects import EffectTeller, in_order
from meadhall.games.through_the_ages.text.cards.lasting import lasting_sentences, sentence
from meadhall.games.through_the_ages.text.cards.permits import permits_clause

_ONCE = {
    "wonder": say("On completion, {effects}."),
    "territory": say("When you colonise it, {effects}."),
    "aggression": say("If it succeeds, {effects}."),
}
_ARMS = {
    "infantry": say_count("{count} infantry", "{count} infantry"),
    "cavalry": say_count("{count} cavalry", "{count} cavalry"),
    "artillery": say_count("{count} artillery", "{count} artillery"),
}


def card_text(card: Card, edition: Edition) -> Phrase:
    if card.kind == "action":
        return _action(card, edition)
    return sentences(list(_workplace(card) if card.kind in WORKPLACES else _other(card, edition)))


def _action(card: Card, edition: Edition) -> Phrase:
    clauses = [permits_clause(card.permits, edition)] if card.permits else []
    if card.effects:
        clauses.append(EffectTeller(card, edition).clause(card.effects))
    return sentence(in_order(clauses))


def _workplace(card: Card) -> Iterator[Phrase]:
    yield say("Each worker: {bonus}.", bonus=nouns.stats(card.gives))
    if card.kind == "air_force":
        yield say("Each also doubles the bonus of one army.")
    for good, unit in (("food", amounts.FOOD), ("resources", amounts.RESOURCES)):
        if good in card.gives:
            yield say("A blue token here is worth {amount}.", amount=unit.filled(count=card.gives[good]))


def _other(card: Card, edition: Edition) -> Iterator[Phrase]:
    if card.kind != "event":
        yield from lasting_sentences(card, card, edition)
    if card.targets:
        yield say("The target must have {targets}.", targets=nouns.targets(card.targets))
    for clause in EffectTeller(card, edition).by_time(card.effects):
        yield _ONCE[card.kind].filled(effects=clause) if card.kind in _ONCE else sentence(clause)
    for letter, side in zip("AB", card.sides or (), strict=False):
        yield say("Side {side}: {text}", side=letter, text=sentences(list(lasting_sentences(side, card, edition))))
    if card.costs_target_level:
        yield say("It costs as many military actions as that card's level.")
    if card.army:
        yield _army(card.army)
    if card.kind == "bonus":
        bonus = say("Adds {defence} to your defence in an aggression, or {colonisation} to a colonising force.")
        yield bonus.filled(defence=card.defence, colonisation=card.colonisation)


def _army(army: Army) -> Phrase:
    units = [arm.filled(count=count) for kind, arm in _ARMS.items() if (count := getattr(army, kind))]
    if army.obsolete is None:
        return say("Each army of {units} adds {bonus} strength.", units=units, bonus=army.bonus)
    return say(
        "Each army of {units} adds {bonus} strength ({obsolete} if it is obsolete).",
        units=units,
        bonus=army.bonus,
        obsolete=army.obsolete,
    )
