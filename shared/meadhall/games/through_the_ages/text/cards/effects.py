"""The effects of one card, as clauses."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from meadhall.engine import Phrase, either, say, say_count, say_in
from meadhall.games.through_the_ages.model.cards import Card, Raid
from meadhall.games.through_the_ages.model.components import Edition
from meadhall.games.through_the_ages.model.effects import Effect, Selector
from meadhall.games.through_the_ages.text.cards import nouns, verbs
from meadhall.games.through_the_ages.text.cards.measures import ByPerson
from meadhall.games.through_the_ages.text.cards.permits import permits_clause
from meadhall.games.through_the_ages.text.cards.sizes import Size

_TIMES = {"before_last_age": say("before age IV, {effects}"), "in_last_age": say("in age IV, {effects}")}
_PHASES = {
    "food": say_in("phase", "food production"),
    "consumption": say_in("phase", "consumption"),
    "resources": say_in("phase", "resource production"),
    "corruption": say_in("phase", "corruption"),
}
_TOP_LEVEL = 3


def in_order(clauses: Sequence[Phrase]) -> Phrase:
    """Each happens after the one before it."""
    then = say("{first}, then {second}")
    return reduce(lambda first, second: then.filled(first=first, second=second), clauses or [verbs.NOTHING])


def _together(clauses: Sequence[Phrase]) -> Phrase:
    both = say("{first}; {second}")
    return reduce(lambda first, second: both.filled(first=first, second=second), clauses or [verbs.NOTHING])


class EffectTeller:
    def __init__(self, card: Card, edition: Edition) -> None:
        self._card, self._edition = card, edition
        self._players = nouns.SELECTORS | nouns.CONFLICT_SIDES.get(card.kind, {})

    def clause(self, effects: Sequence[Effect]) -> Phrase:
        return _together(self.by_time(effects))

    def by_time(self, effects: Sequence[Effect]) -> list[Phrase]:
        """A clause for each run of effects that hold in the same ages."""
        clauses = []
        for when, run in groupby(effects, lambda effect: effect.when):
            told = _together([self._said_once(list(alike)) for _, alike in groupby(run, self._likeness)])
            clauses.append(_TIMES[when].filled(effects=told) if when in _TIMES else told)
        return clauses

    def _likeness(self, effect: Effect) -> object:
        clause = self._wording(effect)
        return (clause, effect.who, effect.other) if clause in verbs.SHARED else object()

    def _wording(self, effect: Effect) -> ByPerson:
        wording = verbs.VERBS[effect.do]
        if wording.unaided and not self._edition.rules.events_produce_extras:
            return wording.unaided
        return wording.loss if wording.loss and _is_loss(effect) else wording.clause

    def _said_once(self, alike: list[Effect]) -> Phrase:
        effect = alike[0]
        is_you = effect.who == "you" and self._card.kind not in nouns.CONFLICT_SIDES
        values = {"who": self._players[effect.who], "other": self._players[_second_party(effect)]}
        amounts = [self._amount(one, is_you) for one in alike]
        return self._wording(effect).about(is_you).filled(amount=amounts, **values, **self._particulars(effect))

    def _amount(self, effect: Effect, is_you: bool) -> Phrase:
        wording = verbs.VERBS[effect.do]
        sign = -1 if wording.loss and _is_loss(effect) else 1
        return either([Size(effect, sign, unit, self._edition.rules, is_you).phrase() for unit in wording.units])

    def _particulars(self, effect: Effect) -> dict[str, object]:
        """What a verb takes from the card or the rules."""
        card, rules = self._card, self._edition.rules
        match effect.do:
            case "run_economy":
                return {"phases": [_PHASES[phase] for phase in rules.production]}
            case "free_action":
                return {"permits": permits_clause(card.permits, self._edition)}
            case "ruin_wonder":
                return {"ruin": nouns.stats({"culture": rules.ruin_culture})}
            case "eliminate" | "purge":
                reward = nouns.CULTURE_POINTS.counted.filled(count=card.reward)
                return {"targets": nouns.targets(card.targets), "reward": reward}
            case "raid":
                return _raid(card.raid) if card.raid else {"buildings": [], "loot": []}
        return {}


def _is_loss(effect: Effect) -> bool:
    weights = effect.amount, *effect.per.values()
    return min(weights) < 0 and max(weights) <= 0


def _second_party(effect: Effect) -> Selector:
    if effect.other and effect.other not in ("you", "rival"):
        return effect.other
    return "you" if effect.who == "rival" else "rival"


def _raid(raid: Raid) -> dict[str, object]:
    limited = say_count(
        "an urban building of level {level} or less",
        "up to {count} urban buildings of level {level} or less on one card",
    )
    unlimited = say_count("any one urban building", "up to {count} urban buildings on one card")
    buildings = [
        (limited if level < _TOP_LEVEL else unlimited).filled(count=raid.most, level=level)
        for level in sorted(raid.levels, reverse=True)
    ]
    if raid.round_up:
        return {"buildings": buildings, "loot": say("half the printed cost in resources, rounded up")}
    return {"buildings": buildings, "loot": say("half the printed cost in resources, rounded down")}
