"""Both editions' cards and rules for frontends, with each card described from its effects."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, Literal, TypedDict, get_args

import msgspec

from meadhall.games.through_the_ages.model import glossary
from meadhall.games.through_the_ages.model.cards import Army, Card, Raid
from meadhall.games.through_the_ages.model.components import Components, Edition, Rules
from meadhall.games.through_the_ages.model.effects import (
    Ability,
    ByPlayers,
    Discount,
    Effect,
    Lasting,
    Permit,
    Rate,
    Stat,
)
from meadhall.games.through_the_ages.model.glossary import noun
from meadhall.games.through_the_ages.model.kinds import CIVIL, GROUPS, WORKPLACES, Kind
from meadhall.text.plurals import counted, plural

_ONCE = {"wonder": "On completion, ", "territory": "When you colonise it, ", "aggression": "If it succeeds, "}
_TIMES = {"always": "", "before_last_age": "before age IV, ", "in_last_age": "in age IV, "}
_SIDES = {"aggression": {"you": "the attacker", "rival": "the target"}, "war": {"you": "the winner"}}
_PHASES = {"food": "food production", "resources": "resource production"}
_DISCOUNTS = {
    "population": "Increasing population costs {n} food less",
    "take": "Taking a {kinds} from the row costs {n} civil action(s) less",
    "develop": "Developing a {kinds} technology costs {n} science less",
    "build": "A {kinds} costs {n} resource(s) less to build",
    "new_build": "A new {kinds} costs {n} resource(s) less to build",
}
_PERMITS = {
    "population": ("increase population", "food"),
    "build": ("build {what}", "resource(s)"),
    "upgrade": ("upgrade {what}", "resource(s)"),
    "stage": ("build one wonder stage", "resource(s)"),
    "develop": ("develop a technology", "science"),
    "recruit": ("increase population and build {what} with the new worker", "food and {n} resource(s)"),
    "convert": ("upgrade an urban building of another type to {what} of at least its level", "resource(s)"),
}


class ListedCard(Card, frozen=True, kw_only=True):
    """Fields that are 0, false or empty are left out."""

    id: str
    deck: Literal["civil", "military"]
    copies: ByPlayers
    text: str


class ListedEdition(TypedDict):
    rules: Rules
    cards: dict[str, ListedCard]


class Catalogue(TypedDict):
    editions: dict[str, ListedEdition]


def catalogue_of(components: Components) -> dict[str, Any]:
    return {"editions": {str(number): _edition(edition) for number, edition in components.editions.items()}}


def _edition(edition: Edition) -> dict[str, Any]:
    cards = {
        one: {"id": one, "deck": "civil" if card.kind in CIVIL else "military", "copies": card.copies}
        | msgspec.to_builtins(card)
        | {"text": describe(card, edition)}
        for one, card in edition.cards.items()
    }
    return {"rules": msgspec.to_builtins(edition.rules), "cards": cards}


def describe(card: Card, edition: Edition) -> str:
    """What a card does. Its costs are fields of their own."""
    return " ".join(_Describer(card, edition).sentences())


class _Describer:
    def __init__(self, card: Card, edition: Edition) -> None:
        self._card, self._edition = card, edition
        self._who = glossary.SELECTORS | _SIDES.get(card.kind, {})

    def sentences(self) -> Iterator[str]:
        card = self._card
        if card.kind in WORKPLACES:
            yield f"Each worker: {_stats(card.gives)}."
            if card.kind == "air_force":
                yield "Each also doubles the bonus of one army."
            for good, unit in (("food", "food"), ("resources", "resource(s)")):
                if good in card.gives:
                    yield f"A blue token here is worth {counted(card.gives[good], unit)}."
            return
        if card.kind == "action":
            parts = [self._permits(card.permits), self._effects(card.effects)]
            yield _sentence(", then ".join(part for part in parts if part))
            return
        if card.kind != "event":
            yield from self._lasting(card)
        if card.targets:
            yield f"The target must have {' or '.join(map(_article, _targets(card)))}."
        for when, effects in groupby(card.effects, lambda effect: effect.when):
            yield _sentence(_ONCE.get(card.kind, "") + _TIMES[when] + self._effects(tuple(effects)))
        yield from self._military()

    def _military(self) -> Iterator[str]:
        card = self._card
        for name, side in zip("AB", card.sides or (), strict=False):
            yield f"Side {name}: {' '.join(self._lasting(side))}"
        if card.costs_target_level:
            yield "It costs as many military actions as that card's level."
        if card.army:
            yield _army(card.army)
        if card.kind == "bonus":
            yield f"Adds {card.defence} to your defence in an aggression, or {card.colonisation} to a colonising force."

    def _lasting(self, lasting: Lasting) -> Iterator[str]:
        both = "Both parties: " * (self._card.kind == "pact" and lasting is self._card)
        if self._card.kind == "government":
            yield _government(lasting)
        elif lasting.gives:
            yield f"{both}{_stats(lasting.gives)}."
        yield from (both + _rate(rate) for rate in lasting.rates)
        yield from (plural(n, glossary.POWERS[power].format(n=n)) for power, n in lasting.powers.items())
        yield from map(_discount, lasting.discounts)
        for trigger in lasting.triggers:
            yield f"{glossary.MOMENTS[trigger.on]}, {self._effects(trigger.effects)}."
        for permit in lasting.permits:
            cost = _actions(permit.civil_actions, permit.military_actions) or "no action"
            yield f"{'Once a turn, for' if permit.once_per_turn else 'For'} {cost}: {self._permit(permit)}."
        for index, ability in enumerate(lasting.abilities):
            yield self._ability(ability, is_alternative=index > 0)

    def _ability(self, ability: Ability, is_alternative: bool) -> str:
        opening = "Once, as your political action" if ability.political else "Once a turn"
        if ability.military_actions:
            opening += f", for {_actions(0, ability.military_actions)}"
        parts = [
            "remove this leader from the game" * ability.retires,
            "colonise a territory from your hand, with no auction or force" * ability.colonises,
            self._effects(ability.effects),
        ]
        default = " (at the end of the turn, if you chose nothing)" * ability.by_default
        return f"{'Or instead' if is_alternative else opening}: {' and '.join(filter(None, parts))}{default}."

    def _permit(self, permit: Permit) -> str:
        deed, unit = _PERMITS[permit.action]
        what = self._edition.cards[permit.card].name if permit.card else _article(_kinds(permit.kinds))
        terms = f" for {counted(permit.discount, unit.format(n=permit.discount))} less" if permit.discount else ""
        return deed.format(what=what) + (" for free" if permit.free else terms)

    def _permits(self, permits: tuple[Permit, ...]) -> str:
        texts = [self._permit(permit) for permit in permits]
        if len(texts) > 1 and len({text.partition(" ")[2] for text in texts}) == 1:
            return " or ".join([text.partition(" ")[0] for text in texts[:-1]] + texts[-1:])
        return ", or ".join(texts)

    def _effects(self, effects: tuple[Effect, ...]) -> str:
        clauses = []
        for who, group in groupby(effects, lambda effect: effect.who):
            subject = self._who[who]
            deeds = _merged([self._effect(effect, "" if subject == "you" else "s") for effect in group])
            is_unsaid = subject == "you" or deeds == glossary.VERBS["nothing"]
            clauses.append(deeds if is_unsaid else f"{subject} {deeds}")
        return "; ".join(clauses)

    def _effect(self, effect: Effect, verb_ending: str) -> str:
        card, rules = self._card, self._edition.rules
        is_loss = effect.amount <= 0 and all(weight < 0 for weight in effect.per.values())
        text = glossary.VERBS[effect.do].format(
            s=verb_ending,
            es=verb_ending and "es",
            n=_Size(effect, -1 if is_loss else 1),
            gain="lose" if is_loss else "gain",
            regain="lose" if is_loss else "regain",
            pause="," * bool(effect.amount and effect.per),
            lapse=" for one turn: the active player now, the others in their coming turn" * is_loss,
            sources="" if rules.events_produce_extras else f" from {'farms' if 'food' in effect.do else 'mines'} alone",
            phases=_merged([_PHASES.get(phase, phase) for phase in rules.production]),
            other=self._who[effect.other or "rival"],
            permits=self._permits(card.permits),
            targets=" or ".join(_targets(card)),
            reward=card.reward,
            ruin=rules.ruin_culture,
            raid=_raid(card.raid) if card.raid else "",
            rounding="up" if card.raid and card.raid.round_up else "down",
        )
        prizes = [f"{'/'.join(map(str, one))} with {len(one)} players" for one in rules.place_points]
        return text.replace("{prizes}", ", ".join(prizes))


class _Size:
    """Formats an effect's size in the unit that the format specification names."""

    def __init__(self, effect: Effect, sign: int) -> None:
        self._effect, self._sign = effect, sign

    def __format__(self, unit: str) -> str:
        effect = self._effect
        terms = [(effect.amount * self._sign, "")] if effect.amount or not effect.per else []
        measured = [(weight * self._sign, glossary.MEASURES[name]) for name, weight in effect.per.items()]
        terms += sorted(measured, key=lambda term: (term[1].startswith("if "), -term[0]))
        (first, words), times = terms[0], effect.times_by_players
        if len(set(times)) > 1:
            return f"{'/'.join(str(first * one) for one in times)} {plural(2, unit)} {words} (with 2/3/4 players)"
        text = _term(first * times[0], unit, words)
        text += "".join(f", {'plus' if n > 0 else 'less'} {_term(abs(n), '', words)}" for n, words in terms[1:])
        if effect.divisor > 1:
            head, _, tail = text.rpartition(" per ")
            first_word, _, rest = tail.partition(" of ")
            many = f"{first_word}s of {rest}" if rest else f"{tail}s"
            return f"{head} per {effect.divisor} {many} (rounded {'down' if self._sign > 0 else 'up'})"
        return text


def _term(weight: int, unit: str, words: str, sign: str = "") -> str:
    if words.startswith(("the ", "their ")):
        return f"{'extra ' * bool(sign)}{plural(2, unit)} equal to {f'{weight} times ' * (weight != 1)}{words}".strip()
    return " ".join(filter(None, (f"{weight:{sign}}", plural(weight, unit), words)))


def _merged(deeds: list[str]) -> str:
    """Joins them, and says a verb that they share once."""
    verb = deeds[0].partition(" ")[0] + " "
    parts = [deeds[0], *(deed.removeprefix(verb) for deed in deeds[1:])]
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _targets(card: Card) -> list[str]:
    return ["unfinished wonder" if one == "wonder" else one for one in card.targets]


def _stats(gives: Mapping[Stat, int]) -> str:
    ordered = [(stat, gives[stat]) for stat in get_args(Stat) if stat in gives]
    return ", ".join(f"{amount:+} {plural(amount, glossary.STATS[stat])}" for stat, amount in ordered)


def _government(lasting: Lasting) -> str:
    gives = dict(lasting.gives)
    actions = _actions(gives.pop("civil_actions", 0), gives.pop("military_actions", 0))
    text = f"{actions}; up to {counted(gives.pop('urban_limit', 0), glossary.STATS['urban_limit'])}."
    return f"{text} {_stats(gives)}." if gives else text


def _actions(civil: int, military: int) -> str:
    return " and ".join(counted(n, f"{kind} action(s)") for n, kind in ((civil, "civil"), (military, "military")) if n)


def _kinds(kinds: tuple[Kind, ...]) -> str:
    words = []
    for group in ("urban", "unit"):
        if set(GROUPS[group]) <= set(kinds):
            words.append(noun(group))
            kinds = tuple(kind for kind in kinds if kind not in GROUPS[group])
    words = [*map(noun, kinds), *words]
    return " or ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _article(words: str) -> str:
    return f"an {words}" if words.startswith(("a", "i", "urban", "unf")) else f"a {words}"


def _rate(rate: Rate) -> str:
    terms = [
        _term(weight, "" if index else glossary.STATS[rate.rating], glossary.MEASURES[name], sign="+")
        for index, (name, weight) in enumerate(rate.per.items())
    ]
    return _sentence(", ".join(terms) + " of the other" * rate.of_partner)


def _discount(discount: Discount) -> str:
    text = plural(discount.amount, _DISCOUNTS[discount.on].format(n=discount.amount, kinds=_kinds(discount.kinds)))
    if discount.given:
        text += f" while you have {_article(glossary.MEASURES[discount.given].removeprefix('per '))}"
    return f"{text}."


def _raid(raid: Raid) -> str:
    first = (
        "one of the target's urban buildings"
        if raid.most == 1
        else f"up to {raid.most} of the target's urban buildings, all on one card"
    )
    limits = [f" of level {level} or less" if level < 3 else "" for level in sorted(raid.levels, reverse=True)]
    return first + " and another".join(limits)


def _army(army: Army) -> str:
    units = [f"{count} {kind}" for kind in ("infantry", "cavalry", "artillery") if (count := getattr(army, kind))]
    obsolete = "" if army.obsolete is None else f" ({army.obsolete} if it is obsolete)"
    return f"Each army of {', '.join(units)} adds {army.bonus} strength{obsolete}."
