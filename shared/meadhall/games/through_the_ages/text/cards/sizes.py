"""The size of an effect, as a noun phrase."""

from meadhall.engine import Phrase, say, with_commas
from meadhall.games.through_the_ages.model.components import Rules
from meadhall.games.through_the_ages.model.effects import ByPlayers, Effect
from meadhall.games.through_the_ages.text.cards.measures import CONDITIONS, QUANTITIES, THINGS, ByPerson, per
from meadhall.games.through_the_ages.text.cards.nouns import FOOD, Unit, multiple

_FIXED = ""
"""Stands for the effect's `amount` among its measures."""
_ALL_FOOD = ByPerson(say("all your stored food"), say("all their stored food"))


class Size:
    """`sign` is -1 where the clause already says that it is a loss."""

    def __init__(self, effect: Effect, sign: int, unit: Unit, rules: Rules, is_you: bool) -> None:
        self._effect, self._sign, self._unit, self._rules, self._is_you = effect, sign, unit, rules, is_you

    def phrase(self) -> Phrase:
        effect = self._effect
        measured = [(name, weight * self._sign) for name, weight in effect.per.items() if weight]
        measured.sort(key=lambda term: (term[0] in CONDITIONS, -term[1]))
        fixed = [(_FIXED, effect.amount * self._sign)] if effect.amount or not measured else []
        if self._unit is FOOD and effect == Effect(do="food", who=effect.who, per={"stored_food": -1}):
            return _ALL_FOOD.about(self._is_you)
        if effect.divisor > 1 and measured and not _is_one_for_each(measured):
            size = self._divided(measured, fixed)
        else:
            size = self._sum(fixed + measured, effect.times_by_players, effect.divisor)
        if len(set(effect.times_by_players)) > 1:
            return say("{amount} (with 2/3/4 players)", amount=size)
        return size

    def _divided(self, measured: list[tuple[str, int]], fixed: list[tuple[str, int]]) -> Phrase:
        """The rules divide the measures' sum, then add the fixed amount, then multiply."""
        if self._sign > 0:
            size = say("{amount}, all divided by {divisor} (rounded down)")
        else:
            size = say("{amount}, all divided by {divisor} (rounded up)")
        size = size.filled(amount=self._sum(measured, (1, 1, 1), 1), divisor=self._effect.divisor)
        for _, weight in fixed:
            size = _joined(size, abs(weight), weight)
        if (times := _figure(1, self._effect.times_by_players)) != 1:
            return say("{amount}, all multiplied by {times}", amount=size, times=times)
        return size

    def _sum(self, terms: list[tuple[str, int]], times: ByPlayers, divisor: int) -> Phrase:
        """Only the first term names the unit."""
        (measure, weight), *others = sorted(terms, key=lambda term: term[1] < 0)
        figure = _figure(weight, times)
        size = self._unit.counted.filled(count=figure)
        if measure != _FIXED:
            size = self._term(size, figure, measure, divisor)
        for measure, weight in others:
            figure = _figure(abs(weight), times)
            size = _joined(size, figure if measure == _FIXED else self._term(figure, figure, measure, divisor), weight)
        return size

    def _term(self, amount: object, figure: int | str, measure: str, divisor: int) -> Phrase:
        if measure in QUANTITIES:
            quantity = QUANTITIES[measure].about(self._is_you).filled(prizes=_prizes(self._rules))
            equal = say("{unit} equal to {quantity}") if figure == 1 else say("{unit} equal to {times} {quantity}")
            return equal.filled(unit=self._unit.uncounted, times=multiple(figure), quantity=quantity)
        if divisor == 1:
            return per(amount, measure, self._is_you)
        things = THINGS[measure].filled(count=divisor)
        if self._sign > 0:
            return say("{amount} per {things} (rounded down)", amount=amount, things=things)
        return say("{amount} per {things} (rounded up)", amount=amount, things=things)


def _is_one_for_each(measured: list[tuple[str, int]]) -> bool:
    return len(measured) == 1 and measured[0][0] in THINGS and measured[0][1] == 1


def _figure(weight: int, times: ByPlayers) -> int | str:
    return weight * times[0] if len(set(times)) == 1 else "/".join(str(weight * one) for one in times)


def _joined(amount: Phrase, more: object, weight: int) -> Phrase:
    if weight < 0:
        return say("{amount}, less {more}", amount=amount, more=more)
    return say("{amount}, plus {more}", amount=amount, more=more)


def _prizes(rules: Rules) -> Phrase:
    prize = say("{points} with {players} players")
    return with_commas([prize.filled(points="/".join(map(str, one)), players=len(one)) for one in rules.place_points])
