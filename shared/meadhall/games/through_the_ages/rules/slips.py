"""What a player is asked about before a move that cannot be taken back."""

from collections.abc import Iterator

from meadhall.engine import Phrase, Seat, Who, say, say_count, sentences
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules.civilisation.production import Production
from meadhall.games.through_the_ages.rules.civilisation.ratings import has_uprising
from meadhall.games.through_the_ages.rules.civilisation.rivalry import strengths_of
from meadhall.games.through_the_ages.text import amounts


def ending_warning(state: World, seat: Seat) -> Phrase | None:
    """Unspent military actions are no slip, since they draw cards."""
    losses = list(_losses(state, seat))
    return sentences(losses) if losses else None


def _losses(state: World, seat: Seat) -> Iterator[Phrase]:
    civ, rules = state.civs[seat], state.rules
    if has_uprising(state, seat):
        yield say("An uprising is coming: you will neither score nor produce in this turn.")
    else:
        production = Production(state, seat)
        production.run(rules.production[: rules.production.index("consumption") + 1])
        if missing := production.missing_food:
            yield say(
                "A famine is coming: you are short of {food}, which costs up to {culture}.",
                food=amounts.FOOD.filled(count=missing),
                culture=amounts.CULTURE.filled(count=missing * rules.famine_culture),
            )
    if unspent := civ.civil_left + civ.turn.spare_civil:
        yield say_count(
            "You still have {count} civil action, which will be lost.",
            "You still have {count} civil actions, which will be lost.",
            count=unspent,
        )


def attack_warning(state: World, seat: Seat, target: Seat) -> Phrase | None:
    yours, theirs = strengths_of(state, seat, target)
    if yours > theirs:
        return None
    warning = say("You are not the stronger side: you have {yours} strength, and {who} has {theirs}.")
    return warning.filled(yours=yours, who=Who(target), theirs=theirs)
