"""The way back from a view to a whole state, and drawing afresh what nobody knows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.engine import Chance, Event, Setup, Sight, Viewer
from meadhall.games.through_the_ages.events.flow import DecksShuffled, EventsStacked
from meadhall.games.through_the_ages.model.kinds import LAST_AGE, PREPARABLE
from meadhall.games.through_the_ages.model.state import Cards, Civ, World
from meadhall.games.through_the_ages.rules import invariants
from meadhall.games.through_the_ages.rules.steps.politics import AnsweringPact, stacked
from meadhall.games.through_the_ages.views.view import FaceDown, PlayerView, WorldView


def known_world(setup: Setup[Any, Any], view: WorldView) -> World:
    """The state as far as the view tells it: the civil deck is sorted, and unknown military cards are left out."""
    return World(
        setup,
        civs=[_known_civ(player) for player in view.players],
        order=view.order,
        starter=view.starter,
        active=view.active,
        round=view.round,
        is_last_round=view.is_last_round,
        age=view.age,
        deck_players=view.deck_players,
        row=tuple([space.card for space in view.row]),
        row_ids=tuple([space.id for space in view.row]),
        cards_dealt=view.cards_dealt,
        civil_deck=view.civil_deck,
        open_discards=view.open_discards,
        military_removed=view.military_removed,
        past_events=view.past_events,
        foreseen_by=view.foreseen_by,
        common_tactics=view.common_tactics,
        pacts=view.pacts,
        wars=view.wars,
    )


def _known_civ(player: PlayerView) -> Civ:
    workers = {place.card: place.workers for place in player.workplaces}
    tokens = {place.card: place.tokens for place in player.workplaces}
    return Civ(
        government=player.government,
        workers=workers,
        tokens=tokens,
        unused=player.unused_workers,
        yellow=player.yellow_bank,
        blue=player.blue_bank,
        yellow_owned=player.yellow_bank + player.unused_workers + sum(workers.values()),
        blue_owned=player.blue_bank + player.stages_built + sum(tokens.values()) - player.blue_owed,
        blue_owed=player.blue_owed,
        culture=player.culture,
        science=player.science,
        civil_left=player.civil_actions_left - player.turn.spare_civil,
        military_left=player.military_actions_left - player.turn.spare_military,
        leader=player.leader,
        leader_ages=player.leader_ages,
        specials=player.specials,
        wonders=player.wonders,
        ruins=player.ruins,
        extra_faces=player.extra_faces,
        unfinished=player.unfinished_wonder,
        stages_built=player.stages_built,
        colonies=player.colonies,
        tactic=player.tactic,
        holds_tactic=player.holds_tactic,
        civil_hand=tuple([held.card for held in player.civil_hand]),
        military_hand=tuple(sorted([held.card for held in player.military_hand if held.card])),
        used_for_good=player.used_for_good,
        lost_actions=player.lost_actions,
        skips_politics=player.skips_politics,
        turn=player.turn,
    )


def imagine_world(sight: Sight[WorldView], chance: Chance) -> World:
    view, world = sight.view, known_world(sight.setup, sight.view)
    world.civil_deck = tuple(chance.shuffled(view.civil_deck))
    world.civil_removed = _less(invariants.civil_cards_issued(world), invariants.civil_cards_in_use(world))
    if sight.steps and isinstance(offer := sight.steps[0], AnsweringPact) and offer.other != sight.seat:
        world.civs[offer.other].military_hand = (offer.pact.card,)
    prepared = [*view.own_current_events, *[one.card for one in view.future_events if one.card]]
    if sight.seat is not None:
        world.civs[sight.seat].prepared = tuple(sorted(prepared))
    foreseen = [one.card for one in view.current_events if one.card and one.card not in prepared]
    in_hands = [card for civ in world.civs for card in civ.military_hand]
    known = [*invariants.military_cards_face_up(world), *prepared, *foreseen, *in_hands]
    unknown = _Unknown(world, _less(invariants.military_cards_issued(world), known), chance)

    world.current_events = _current_events(world, view, unknown, chance)
    world.future_events = tuple([one.card or unknown.event(one.age) for one in view.future_events])
    unknown.mix()
    for civ, player in zip(world.civs, view.players, strict=True):
        ages = _less_ages([held.age for held in player.military_hand], world, civ.military_hand)
        civ.military_hand = tuple(sorted([*civ.military_hand, *[unknown.by_age[age].pop() for age in ages]]))
    world.military_deck = tuple([unknown.by_age[view.age].pop() for _ in range(view.military_deck_size)])
    world.unseen_events = tuple(unknown.by_age[0])
    world.hidden_discards = tuple([card for pile in unknown.by_age[1:] for card in pile])
    return world


class _Unknown:
    """The military cards that the viewer cannot place, shuffled and by age."""

    def __init__(self, world: World, cards: Cards, chance: Chance) -> None:
        self._cards, self._chance = world.cards, chance
        self.by_age: list[list[str]] = [[] for _ in range(LAST_AGE)]
        for card in chance.shuffled(cards):
            self.by_age[self._cards[card].age].append(card)

    def event(self, age: int) -> str:
        pile = self.by_age[age]
        return pile.pop(next(at for at, card in enumerate(pile) if self._cards[card].kind in PREPARABLE))

    def mix(self) -> None:
        """Picking out events leaves the start of a pile short of them."""
        self.by_age = [self._chance.shuffled(pile) for pile in self.by_age]


def _current_events(world: World, view: WorldView, unknown: _Unknown, chance: Chance) -> Cards:
    deck: tuple[FaceDown, ...] = view.current_events
    top = (deck[0].card,) if deck and deck[0].card else ()
    own = [card for card in view.own_current_events if card not in top]
    ages = _less_ages([one.age for one in deck[len(top) :]], world, tuple(own))
    return (*top, *stacked(world, (*own, *map(unknown.event, ages)), chance))


def _less(cards: list[str], others: list[str]) -> Cards:
    left = Counter(cards)
    left.subtract(Counter(others))
    return tuple(left.elements())


def _less_ages(ages: list[int], world: World, cards: Cards) -> list[int]:
    for card in cards:
        ages.remove(world.cards[card].age)
    return ages


def secrets_of(state: World, viewer: Viewer) -> Mapping[str, object]:
    return {
        "civil deck": state.civil_deck,
        "military deck": state.military_deck,
        "current events": state.current_events,
        "future events": state.future_events,
        "events left out": sorted(state.unseen_events),
        "military discards": sorted(state.hidden_discards),
        "rivals' military hands": [civ.military_hand for seat, civ in enumerate(state.civs) if seat != viewer],
    }


def reshuffle_world(state: World, chance: Chance) -> Iterator[Event[World]]:
    yield DecksShuffled(tuple(chance.shuffled(state.civil_deck)), tuple(chance.shuffled(state.military_deck)))
    top = state.current_events[: bool(state.foreseen_by)]
    rest = state.current_events[len(top) :]
    first_events = [card for card in rest if state.cards[card].age == 0]
    pool = tuple(chance.shuffled([*first_events, *state.unseen_events]))
    count = len(first_events)
    yield EventsStacked((*top, *stacked(state, pool[:count] + rest[count:], chance)), pool[count:])
