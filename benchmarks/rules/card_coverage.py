"""Plays seeded matches of Through the Ages and counts, for each card, the matches in which it took effect.

python -m benchmarks.rules.card_coverage [MATCHES_PER_EDITION]
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

from meadhall.engine import Action, Event, FastChance, Position
from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.events import civil, hidden, military
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.kinds import UNITS, WORKPLACES
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import actions, responses
from meadhall.games.through_the_ages.rules.civilisation.counts import workers_on
from meadhall.games.through_the_ages.rules.civilisation.ratings import discontent_of, ratings_of
from meadhall.games.through_the_ages.rules.civilisation.stores import output_of

_WORTH: dict[type, float] = {
    actions.EndTurn: 0,
    actions.Destroy: -9,
    actions.BuildStages: 3,
    actions.Develop: 2,
    actions.PlayLeader: 2,
    responses.Pass: 0,
    responses.Resign: -99,
    responses.CancelPact: -9,
    responses.RefusePact: 0,
    responses.Bid: -0.2,
    responses.Sacrifice: -2,
    responses.DiscardForBonus: 0,
}
_SHEDDING = (responses.Discard, responses.DiscardForBonus, responses.Sacrifice, actions.Destroy, responses.CancelPact)
_ENTRANCES = (
    civil.Built,
    civil.WonderCompleted,
    civil.LeaderPlayed,
    military.TacticPlayed,
    military.BonusPlayed,
    military.EventRevealed,
)


def cards_of(edition: int) -> dict[str, Card]:
    cards: dict[str, Card] = GAME.components.data.editions[edition].cards
    return cards


def matches(edition: int) -> Iterator[set[str]]:
    """The cards that took effect in one match after another. The players favour those that have not yet done so."""
    wanted = set(cards_of(edition))
    for number in count():
        seen = _play(edition, number, wanted)
        wanted -= seen
        yield seen


def _play(edition: int, number: int, wanted: set[str]) -> set[str]:
    chance = FastChance(f"card-coverage/{edition}/{number}")
    events: list[Event[World]] = []
    position = Position.start(GAME, GAME.setup(4 - number % 3, {"edition": edition}), chance, events)
    state, rated = position.state, set()
    while position.result is None:
        seat = position.to_act[0]
        action = max(position.actions(seat), key=lambda one: _worth(one, state, seat, wanted) + 2 * chance.random())
        if isinstance(action, actions.EndTurn):
            rated |= {card for card, _, amount in ratings_of(state, seat).parts if amount}
        position.act(seat, action, chance)
    return took_effect(state.cards, events, rated)


def _worth(action: Action[World], state: World, seat: int, wanted: set[str]) -> float:
    civ = state.civs[seat]
    one = getattr(action, "to", None) or getattr(action, "card", None)
    keenness = 3 * (one in wanted or getattr(action, "using", None) in wanted)
    if isinstance(action, actions.PlayTactic | actions.CopyTactic):
        return -1 if civ.tactic in wanted else keenness - 0.5
    if one and civ.tactic in wanted and _army_lacks(state.cards[one], state, seat):
        keenness += 5
    if isinstance(action, _SHEDDING):
        return _WORTH.get(type(action), 0) - keenness
    if isinstance(action, actions.TakeCard):
        return keenness * 1.5 + 0.6 - len(civ.civil_hand) / 2 - action.space / 10
    if isinstance(action, actions.IncreasePopulation):
        return 3 if civ.unused <= discontent_of(state, seat) else keenness - 3
    if isinstance(action, actions.Build) and civ.unused <= discontent_of(state, seat):
        return 4 if "happiness" in state.cards[action.card].gives else -9
    if isinstance(action, actions.Build | actions.Upgrade) and one:
        return keenness + _need(state.cards[one], state, seat)
    if isinstance(action, responses.Bid):
        return 1 - action.force
    return keenness + _WORTH.get(type(action), 1)


def _army_lacks(card: Card, state: World, seat: int) -> bool:
    needed: int = getattr(state.cards[state.civs[seat].tactic or ""].army, card.kind, 0)
    return card.kind in UNITS and workers_on((card.kind,), state, seat) < needed


def _need(card: Card, state: World, seat: int) -> float:
    """Enough of an economy to afford the late cards."""
    ratings = ratings_of(state, seat)
    if card.kind == "farm":
        eaten = state.rules.yellow_band(state.civs[seat].yellow).consumption
        return 4 if output_of(state, seat, "food", True) < eaten + 2 else -3
    if card.kind == "mine":
        return 4 if output_of(state, seat, "resources", True) < 3 + 2 * state.age else -3
    if card.kind in UNITS:
        return 1 if ratings.strength < 4 * state.age else -2
    return 3 if "science" in card.gives and ratings.science < 2 + 2 * state.age else -0.5


def took_effect(cards: dict[str, Card], events: Sequence[Event[World]], rated: set[str]) -> set[str]:
    """Being drawn, taken, revealed or fought over is not enough. `rated` added to a rating at the end of a turn."""
    entered: set[str] = set()
    acted: set[str] = set()
    for event in events:
        entered.update(_entering(event))
        acted.update(_acting(event))

    def counts(one: str, card: Card) -> bool:
        if card.kind in WORKPLACES or card.kind == "bonus" or [effect.do for effect in card.effects] == ["nothing"]:
            return one in entered
        if card.army or card.rates:
            return one in entered and one in rated
        parts = (card, *(card.sides or ()))
        if card.effects or any(part.triggers or part.permits or part.abilities for part in parts):
            return one in acted
        return one in entered or (card.kind == "government" and not card.age and one in rated)

    return {one for one, card in cards.items() if counts(one, card)}


def _entering(event: Event[World]) -> Iterator[str]:
    if isinstance(event, civil.Upgraded):
        yield event.to
    elif isinstance(event, military.PactSigned):
        yield event.pact.card
    elif isinstance(event, civil.TechnologyDeveloped):
        if event.retires != event.card:
            yield event.card
    elif isinstance(event, _ENTRANCES):
        yield event.card


def _acting(event: Any) -> Iterator[str]:
    if isinstance(event, military.ColonyGained) and event.loser is not None:
        yield "annex"
    # What is spent on an auction or a fight names the card too, but is no effect of it.
    elif not isinstance(event, military.UnitsSacrificed | hidden.MilitaryCardsDiscarded):
        yield from filter(None, (getattr(event, "cause", None), getattr(event, "using", None)))


def main(matches_per_edition: int) -> int:
    missed = 0
    for edition in (1, 2):
        started, seen = time.process_time(), Counter(dict.fromkeys(cards_of(edition), 0))
        complete_after = None
        for number, cards in enumerate(islice(matches(edition), matches_per_edition), 1):
            seen.update(cards)
            if complete_after is None and all(seen.values()):
                complete_after = number
        unseen = [card for card, times in seen.items() if not times]
        missed += len(unseen)
        print(
            f"edition {edition}: {len(seen) - len(unseen)} of {len(seen)} cards took effect in {matches_per_edition} "
            f"matches ({time.process_time() - started:.0f} s of CPU)"
        )
        print(f"  never: {', '.join(unseen)}" if unseen else f"  all of them within {complete_after} matches")
        print("  rarest: " + ", ".join(f"{card} {times}" for card, times in seen.most_common()[:-9:-1]))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
