"""What a viewer may know, with everything worked out that a frontend would need the rules for."""

from itertools import count

from msgspec import Struct

from meadhall.engine import Seat, Viewer
from meadhall.games.through_the_ages.model.kinds import LAST_AGE
from meadhall.games.through_the_ages.model.state import Cards, Pact, War, World
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.measures import MEASURES
from meadhall.games.through_the_ages.views.player import (
    FaceDown,
    Forecast,
    HandCard,
    PlayerView,
    Rating,
    RatingsView,
    Source,
    Workplace,
    players_of,
)

__all__ = [
    "FaceDown", "Forecast", "HandCard", "PlayerView", "Rating", "RatingsView", "RowSpace", "Source", "Workplace",
    "WorldView", "view_of",
]  # fmt: skip


class RowSpace(Struct, frozen=True):
    """`id` stays with a card as it slides, and is 0 in an empty space. `cost` is the viewer's, in civil actions."""

    space: int
    id: int
    card: str | None
    cost: int


class WorldView(Struct, frozen=True, omit_defaults=True):
    """Ages are numbers: 0 is A and 4 is IV. Cards are ids in the catalogue of this `edition`.

    `order` has the seats still in the game, in turn order. `civil_deck` lists the cards still to be dealt, sorted.
    `current_events` has its top first, and `own_current_events` are the viewer's cards somewhere in it.
    `deck_players` is the number of players that each age's decks were made for. `open_discards` were played face up,
    and `military_removed` have left the game face up. `final_measures` is there at the end: for each measure that
    an event of age III is scored by, its value for each seat.
    """

    edition: int
    round: int
    age: int
    is_last_round: bool
    active: Seat
    starter: Seat
    order: tuple[Seat, ...]
    players: tuple[PlayerView, ...]
    row: tuple[RowSpace, ...]
    cards_dealt: int
    civil_deck: Cards
    military_deck_size: int
    deck_players: tuple[int, ...]
    current_events: tuple[FaceDown, ...]
    own_current_events: Cards
    future_events: tuple[FaceDown, ...]
    past_events: Cards
    foreseen_by: tuple[Seat, ...]
    common_tactics: Cards
    pacts: tuple[Pact, ...]
    wars: tuple[War, ...]
    open_discards: Cards
    military_removed: Cards
    final_measures: dict[str, tuple[int, ...]] = {}


def view_of(state: World, viewer: Viewer) -> WorldView:
    cards = state.cards
    own = () if viewer is None else state.civs[viewer].prepared
    foreseen = state.current_events[0] if viewer in state.foreseen_by else None
    costs = state.rules.row_costs if viewer is None else Costs(state, viewer).row()
    return WorldView(
        edition=state.setup.options.edition,
        round=state.round,
        age=state.age,
        is_last_round=state.is_last_round,
        active=state.active,
        starter=state.starter,
        order=state.order,
        players=players_of(state, viewer),
        row=tuple(map(RowSpace, count(1), state.row_ids, state.row, costs)),
        cards_dealt=state.cards_dealt,
        civil_deck=tuple(sorted(state.civil_deck)),
        military_deck_size=len(state.military_deck),
        deck_players=state.deck_players,
        current_events=tuple(
            [FaceDown(cards[one].age, None if at else foreseen) for at, one in enumerate(state.current_events)]
        ),
        own_current_events=tuple([one for one in own if one in state.current_events]),
        future_events=tuple([FaceDown(cards[one].age, one if one in own else None) for one in state.future_events]),
        past_events=state.past_events,
        foreseen_by=state.foreseen_by,
        common_tactics=state.common_tactics,
        pacts=state.pacts,
        wars=state.wars,
        open_discards=state.open_discards,
        military_removed=state.military_removed,
        # The final scoring gives the turn back to the starter; nothing else in the state marks the end.
        final_measures=_final_measures(state) if state.is_last_round and state.active == state.starter else {},
    )


def _final_measures(state: World) -> dict[str, tuple[int, ...]]:
    """For all events of age III, since which of them are in the decks is hidden."""
    impacts = [card for card in state.cards.values() if card.kind == "event" and card.age == LAST_AGE - 1]
    names = {name for card in impacts for effect in card.effects for name in effect.per} & MEASURES.keys()
    seats = range(len(state.civs))
    return {
        name: tuple([MEASURES[name](state, seat) if seat in state.order else 0 for seat in seats])
        for name in sorted(names)
    }
