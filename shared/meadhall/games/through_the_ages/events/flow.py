"""Rounds, turns, ages and the card row."""

from typing import Any

from meadhall.engine import Event, Phrase, PublicEvent, Seat, Who, say, say_count
from meadhall.games.through_the_ages.events.base import SeatEvent
from meadhall.games.through_the_ages.model.kinds import AGE_NAMES
from meadhall.games.through_the_ages.model.state import NEW_TURN, Cards, World
from meadhall.games.through_the_ages.text.names import names_of


class OrderDrawn(PublicEvent[World], frozen=True, tag="order_drawn"):
    """The turn order, and the civil actions that each of those seats has in the first round."""

    reveals = True
    order: tuple[Seat, ...]
    civil_actions: tuple[int, ...]

    def apply(self, state: World) -> None:
        state.order = self.order
        for seat, actions in zip(self.order, self.civil_actions, strict=True):
            state.civs[seat].civil_left = actions

    def text(self, components: Any) -> Phrase:
        return say("{who} is the starting player.", who=Who(self.order[0]))


class AgeBegan(PublicEvent[World], frozen=True, tag="age_began"):
    """What is left of the old decks leaves the game. The new ones are made for `players`."""

    age: int
    players: int

    def apply(self, state: World) -> None:
        state.age = self.age
        state.deck_players += (self.players,)
        state.civil_removed += state.civil_deck
        state.hidden_discards += state.military_deck
        state.civil_deck = state.military_deck = ()

    def text(self, components: Any) -> Phrase:
        return say("Age {age} begins.", age=AGE_NAMES[self.age])


class DecksShuffled(Event[World], frozen=True, tag="decks_shuffled"):
    civil: Cards
    military: Cards

    def apply(self, state: World) -> None:
        state.civil_deck, state.military_deck = self.civil, self.military


class EventsStacked(Event[World], frozen=True, tag="events_stacked"):
    current: Cards
    unseen: Cards

    def apply(self, state: World) -> None:
        state.current_events, state.unseen_events = self.current, self.unseen


class RowSwept(PublicEvent[World], frozen=True, tag="row_swept"):
    """The first `spaces` of the row are cleared of `cards`, and the rest slide to the left."""

    spaces: int
    cards: Cards

    def apply(self, state: World) -> None:
        row, ids = state.row, state.row_ids
        kept = [space for space in range(self.spaces, len(row)) if row[space]]
        gap = len(row) - len(kept)
        state.row = (*[row[space] for space in kept], *(None,) * gap)
        state.row_ids = (*[ids[space] for space in kept], *(0,) * gap)
        state.civil_removed += self.cards

    def text(self, components: Any) -> Phrase:
        if not self.cards:
            return say("The card row slides to the left.")
        cards = names_of(components, self.cards)
        return say_count("The card row loses {cards}.", "The card row loses {cards}.", cards=cards, count=len(cards))


class CardsDealt(PublicEvent[World], frozen=True, tag="cards_dealt"):
    """They fill the row from its first empty space."""

    reveals = True
    cards: Cards

    def apply(self, state: World) -> None:
        start, count = state.row.index(None), len(self.cards)
        ids = range(state.cards_dealt + 1, state.cards_dealt + 1 + count)
        state.row = (*state.row[:start], *self.cards, *state.row[start + count :])
        state.row_ids = (*state.row_ids[:start], *ids, *state.row_ids[start + count :])
        state.civil_deck = state.civil_deck[count:]
        state.cards_dealt += count

    def text(self, components: Any) -> Phrase:
        cards = names_of(components, self.cards)
        return say_count(
            "The card row receives {cards}.", "The card row receives {cards}.", cards=cards, count=len(cards)
        )


class RoundBegan(PublicEvent[World], frozen=True, tag="round_began"):
    round: int
    starter: Seat

    def apply(self, state: World) -> None:
        state.round, state.starter = self.round, self.starter

    def text(self, components: Any) -> Phrase:
        return say("Round {round} begins.", round=self.round)


class LastRoundBegan(PublicEvent[World], frozen=True, tag="last_round_began"):
    def apply(self, state: World) -> None:
        state.is_last_round = True

    def text(self, components: Any) -> Phrase:
        return say("This is the last round.")


class TurnBegan(SeatEvent, frozen=True, tag="turn_began"):
    opens_turn = True

    def apply(self, state: World) -> None:
        state.active = self.seat
        state.civs[self.seat].lost_actions = 0

    def text(self, components: Any) -> Phrase:
        return say("{who} begins a turn.", who=Who(self.seat))


class PoliticsPassed(SeatEvent, frozen=True, tag="politics_passed"):
    forced: bool = False

    def apply(self, state: World) -> None:
        if self.forced:
            state.civs[self.seat].skips_politics = False

    def text(self, components: Any) -> Phrase:
        if self.forced:
            return say("{who} must skip politics.", who=Who(self.seat))
        return say("{who} takes no political action.", who=Who(self.seat))


class PoliticsForfeited(SeatEvent, frozen=True, tag="politics_forfeited"):
    cause: str

    def apply(self, state: World) -> None:
        state.civs[self.seat].skips_politics = True

    def text(self, components: Any) -> Phrase:
        return self.told(components, say("{who} will skip their next politics ({cause})."), cause=self.cause)


class UprisingBrokeOut(SeatEvent, frozen=True, tag="uprising_broke_out"):
    def apply(self, state: World) -> None:
        pass

    def text(self, components: Any) -> Phrase:
        return say(
            "{who} faces an uprising for lack of happiness, and neither scores nor produces.", who=Who(self.seat)
        )


class TurnEnded(SeatEvent, frozen=True, tag="turn_ended"):
    """All actions are available again. The other figures are the seat's standing, for charts."""

    civil_actions: int
    military_actions: int
    culture: int
    culture_rate: int
    science_rate: int
    strength: int

    def apply(self, state: World) -> None:
        civ = state.civs[self.seat]
        civ.civil_left, civ.military_left, civ.turn = self.civil_actions, self.military_actions, NEW_TURN

    def text(self, components: Any) -> Phrase:
        return say_count(
            "{who} ends the turn with {count} culture.",
            "{who} ends the turn with {count} culture.",
            who=Who(self.seat),
            count=self.culture,
        )


class CivilisationFell(SeatEvent, frozen=True, tag="civilisation_fell"):
    """The seat has left. Its board stays as it was, and no longer counts for anything."""

    def apply(self, state: World) -> None:
        state.order = tuple(state.rivals(self.seat))

    def text(self, components: Any) -> Phrase:
        return say("{who} leaves the stage of history.", who=Who(self.seat))


class FinalScoringBegan(PublicEvent[World], frozen=True, tag="final_scoring_began"):
    """`impacts` are the age III events that were still in the event decks."""

    reveals = True
    impacts: Cards

    def apply(self, state: World) -> None:
        state.active = state.starter

    def text(self, components: Any) -> Phrase:
        if not self.impacts:
            return say("Final scoring: no event of age III is left.")
        return say("Final scoring: {cards}.", cards=names_of(components, self.impacts))
