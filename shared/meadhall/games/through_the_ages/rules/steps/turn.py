"""The order of play: setting up, a turn from its start to its end, final scoring, and leaving."""

from collections.abc import Iterator, Sequence
from typing import Any

from meadhall.engine import DONE, Action, Chance, Reschedule, Result, Script, Seat, Step, Unavailable, ranks_by
from meadhall.games.through_the_ages.events import flow, hidden, military
from meadhall.games.through_the_ages.model.effects import Ability
from meadhall.games.through_the_ages.model.kinds import LAST_AGE
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules import ages
from meadhall.games.through_the_ages.rules.action_effects import carry_out
from meadhall.games.through_the_ages.rules.actions import UseAbility
from meadhall.games.through_the_ages.rules.changes import change_civil_actions, change_points, draw_cards, reshape
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs, Quote
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.ratings import has_uprising, ratings_of
from meadhall.games.through_the_ages.rules.obstacles.acting import refused, turn_wishes
from meadhall.games.through_the_ages.rules.offers import END_TURN, turn_offers
from meadhall.games.through_the_ages.rules.resolution import perform, trigger
from meadhall.games.through_the_ages.rules.steps.choices import Discarding, run_economy
from meadhall.games.through_the_ages.rules.steps.conflict import Fighting
from meadhall.games.through_the_ages.rules.steps.politics import Politics
from meadhall.games.through_the_ages.rules.tasks import Task


class SettingUp(Step[World], frozen=True, tag="setting_up"):
    def run(self, state: World, chance: Chance) -> Script[World]:
        players = len(state.civs)
        first = chance.below(players)
        order = tuple((first + place) % players for place in range(players))
        yield flow.OrderDrawn(order, tuple(range(1, players + 1)))
        yield from ages.begin_age(state, 0, chance)
        yield from ages.deal(state)
        yield NextTurn()


class NextTurn(Step[World], frozen=True, tag="next_turn"):
    """The next seat begins its turn, or the game ends."""

    def run(self, state: World, chance: Chance) -> Script[World]:
        seat = next(one for one in state.from_active() if one != state.active) if state.round else state.order[0]
        opens_round = seat == state.order[0] and not _is_still_to_play(state, seat)
        if opens_round and state.is_last_round:
            yield from _score_finally(state, chance)
            return
        if opens_round:
            yield flow.RoundBegan(state.round + 1, seat)
        lost_actions = state.civs[seat].lost_actions
        yield flow.TurnBegan(seat)
        if state.round == 1:
            yield Acting(seat)
        else:
            yield from ages.replenish(state, state.rules.sweep[len(state.order) - 2], chance)
            if opens_round and state.age == LAST_AGE:
                yield flow.LastRoundBegan()
            if lost_actions:
                yield from change_civil_actions(state, seat, "unrest", -lost_actions)
            yield from [Fighting(seat, war.card, war.defender) for war in state.wars if war.attacker == seat]
            yield OpeningPolitics(seat)
        yield self


def _is_still_to_play(state: World, seat: Seat) -> bool:
    """In this round. The first of the order can be, if those before it have left since the round began."""
    players = len(state.civs)
    return state.round > 0 and (seat - state.starter) % players > (state.active - state.starter) % players


class OpeningPolitics(Task, frozen=True, tag="opening_politics"):
    """An exclusive tactic becomes common, and the seat's politics begin."""

    def run(self, state: World, chance: Chance) -> Script[World]:
        seat, civ = self.seat, state.civs[self.seat]
        if civ.tactic and civ.holds_tactic and state.rules.common_tactics:
            yield military.TacticShared(seat, civ.tactic, civ.tactic in state.common_tactics)
        if civ.skips_politics:
            yield flow.PoliticsPassed(seat, forced=True)
        else:
            if "foresight" in modifiers_of(state, seat).powers and seat not in state.foreseen_by:
                yield hidden.EventForeseen(seat, state.current_events[0])
            yield Politics(seat)
        yield OpeningActions(seat)


def excess_cards(state: World, seat: Seat) -> int:
    civ = state.civs[seat]
    return 0 if civ.turn.keeps_hand else max(0, len(civ.military_hand) - modifiers_of(state, seat).military_hand_limit)


class OpeningActions(Task, frozen=True, tag="opening_actions"):
    """The seat's action phase begins; in the first edition, with a check of the military hand limit."""

    def run(self, state: World, chance: Chance) -> Script[World]:
        if state.rules.discard_after_politics and (excess := excess_cards(state, self.seat)):
            yield Discarding(self.seat, "hand_limit", excess)
        yield from trigger(state, self.seat, "action_phase", chance)
        yield Acting(self.seat)


class Acting(Task, frozen=True, tag="acting"):
    """The seat spends its civil and military actions, until it ends the turn."""

    def asks(self, state: World) -> Sequence[Seat]:
        return (self.seat,)

    def offer(self, state: World, seat: Seat) -> list[Action[World]]:
        return turn_offers(Costs(state, seat))

    def unavailable(self, state: World, seat: Seat) -> Iterator[Unavailable[World]]:
        return refused(turn_wishes(Quote(state, seat)), self.offer(state, seat))

    def decide(self, state: World, seat: Seat, action: Any, chance: Chance) -> Script[World]:
        return self._end(state, chance) if action == END_TURN else carry_out(state, seat, action, chance)

    def _end(self, state: World, chance: Chance) -> Script[World]:
        seat = self.seat
        yield DONE
        for card, ability in defaults_due(state, seat):
            yield from carry_out(state, seat, UseAbility(card, ability.option), chance)
        yield from trigger(state, seat, "end_of_turn", chance)
        if not state.rules.discard_after_politics and (excess := excess_cards(state, seat)):
            yield Discarding(seat, "hand_limit", excess)
        yield Producing(seat)


def defaults_due(state: World, seat: Seat) -> list[tuple[str, Ability]]:
    used = state.civs[seat].turn.used
    return [(card, one) for card, one in modifiers_of(state, seat).abilities if one.by_default and card not in used]


def draws_due(state: World, seat: Seat, uprising: bool) -> int:
    civ, rules = state.civs[seat], state.rules
    if state.age == LAST_AGE or (uprising and not rules.draws_in_uprising):
        return 0
    return min(rules.most_draws, civ.military_left + civ.turn.spare_military)


class Producing(Task, frozen=True, tag="producing"):
    """The seat scores, produces, consumes and pays for corruption, unless it faces an uprising."""

    def run(self, state: World, chance: Chance) -> Script[World]:
        seat, uprising = self.seat, has_uprising(state, self.seat)
        if uprising:
            yield flow.UprisingBrokeOut(seat)
        else:
            ratings = ratings_of(state, seat)
            yield from change_points(state, seat, "ratings", ratings.culture, ratings.science)
            yield from run_economy(state, seat, None)
        yield EndingTurn(seat, draws_due(state, seat, uprising))


class EndingTurn(Task, frozen=True, tag="ending_turn"):
    """The seat draws military cards, and its actions become available again."""

    draws: int

    def run(self, state: World, chance: Chance) -> Script[World]:
        seat = self.seat
        yield from draw_cards(state, seat, "end_of_turn", self.draws, chance)
        modifiers, ratings = modifiers_of(state, seat), ratings_of(state, seat)
        standing = state.civs[seat].culture, ratings.culture, ratings.science, ratings.strength
        yield flow.TurnEnded(seat, modifiers.civil_actions, modifiers.military_actions, *standing)


def _score_finally(state: World, chance: Chance) -> Script[World]:
    cards, last = state.cards, state.rules.scored_last
    left = (*state.current_events, *state.future_events)
    impacts = [one for one in left if cards[one].kind == "event" and cards[one].age == LAST_AGE - 1]
    impacts.sort(key=lambda one: (one in last, one))
    yield flow.FinalScoringBegan(tuple(impacts))
    for impact in impacts:
        yield from perform(state, state.active, impact, cards[impact].effects, chance)
    for seat in state.order:
        yield from trigger(state, seat, "leaving_play", chance)
    scores = tuple(civ.culture for civ in state.civs)
    yield Result(ranks_by(scores), scores, "final_scoring")


def leave(state: World, steps: tuple[Step[World], ...], seat: Seat) -> Script[World]:
    yield flow.CivilisationFell(seat)
    for pact in state.pacts:
        if seat in pact.parties:
            yield from reshape(state, military.PactEnded(pact, "resignation"), pact.card)
    for war in state.wars:
        if seat in (war.attacker, war.defender):
            yield military.WarEnded(war, cancelled=True)
            if seat == war.defender:
                yield from change_points(state, war.attacker, war.card, culture=state.rules.cancelled_war_culture)
    kept = [step.without(seat) if isinstance(step, Task) else step for step in steps]
    yield Reschedule(tuple(step for step in kept if step is not None))
