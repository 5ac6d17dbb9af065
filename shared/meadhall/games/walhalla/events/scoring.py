"""Points, and what else happens at a scoring."""

from typing import Any, Literal

from meadhall.engine import Event, Notice, Phrase, PublicEvent, Seat, Viewer, Who, say, say_count, sentences
from meadhall.games.walhalla.model.coast import StripId
from meadhall.games.walhalla.model.state import Saga, ScoringCards, move
from meadhall.games.walhalla.text.words import scoring_list

_SCORED = {
    "forests": say_count("{who} scores {count} point for the forest.", "{who} scores {count} points for the forest."),
    "wheat": say_count("{who} scores {count} point for wheat.", "{who} scores {count} points for wheat."),
    "tributes": say_count("{who} scores {count} point in tribute.", "{who} scores {count} points in tribute."),
}


class PointsScored(PublicEvent[Saga], frozen=True, tag="points_scored"):
    """Points that no majority decides."""

    seat: Seat
    source: Literal["forests", "wheat", "tributes"]
    points: int

    def apply(self, state: Saga) -> None:
        state.clans[self.seat].points[self.source] += self.points

    def text(self, components: Any) -> Phrase:
        return _SCORED[self.source].filled(who=Who(self.seat), count=self.points)


class HiddenCardsSealed(Notice, frozen=True, tag="hidden_cards_sealed"):
    """Another seat has chosen its cards for the scoring, perhaps none."""

    seat: Seat

    def text(self, components: Any) -> Phrase:
        return say("{who} is ready for the scoring.", who=Who(self.seat))


class CardsSealed(Event[Saga], frozen=True, tag="cards_sealed"):
    """Your own choice for the scoring. The cards stay in your hand until they are shown."""

    seat: Seat
    choice: ScoringCards

    def apply(self, state: Saga) -> None:
        state.clans[self.seat].sealed = self.choice

    def seen_by(self, viewer: Viewer) -> Notice:
        return self if viewer == self.seat else HiddenCardsSealed(self.seat)

    def text(self, components: Any) -> Phrase:
        if not self.choice.cards():
            return say("{who} seals no cards.", who=Who(self.seat))
        return say("{who} seals {cards}.", who=Who(self.seat), cards=scoring_list(self.choice))


class CardsShown(PublicEvent[Saga], frozen=True, tag="cards_shown"):
    """A sealed choice is opened, and its cards are discarded."""

    reveals = True
    seat: Seat
    choice: ScoringCards

    def apply(self, state: Saga) -> None:
        state.discard(self.seat, *self.choice.cards())
        state.clans[self.seat].sealed = None

    def text(self, components: Any) -> Phrase:
        if not self.choice.cards():
            return say("{who} plays no cards.", who=Who(self.seat))
        return say("{who} plays {cards}.", who=Who(self.seat), cards=scoring_list(self.choice))


class StripScored(PublicEvent[Saga], frozen=True, tag="strip_scored"):
    """Each seat's presence on the strip, Banners included, and the points for it."""

    strip: StripId
    presence: tuple[int, ...]
    points: tuple[int, ...]

    def apply(self, state: Saga) -> None:
        for clan, points in zip(state.clans, self.points, strict=True):
            clan.points["strips"] += points

    def text(self, components: Any) -> Phrase:
        if not any(self.points):
            return say("Strip {strip} pays nothing.", strip=self.strip)
        return _with_ties(
            say("Strip {strip} pays {awards}.", strip=self.strip, awards=_awards(self.points)), self.presence
        )


class ValhallaScored(PublicEvent[Saga], frozen=True, tag="valhalla_scored"):
    """Each seat's number of Vikings in Valhalla at the end, and the points for it."""

    vikings: tuple[int, ...]
    points: tuple[int, ...]

    def apply(self, state: Saga) -> None:
        for clan, points in zip(state.clans, self.points, strict=True):
            clan.points["valhalla"] += points

    def text(self, components: Any) -> Phrase:
        if not any(self.points):
            return say("Valhalla pays nothing.")
        return _with_ties(say("Valhalla pays {awards}.", awards=_awards(self.points)), self.vikings)


class LandCleared(PublicEvent[Saga], frozen=True, tag="land_cleared"):
    """The Vikings on these spaces go to Asgard."""

    spaces: tuple[str, ...]

    def apply(self, state: Saga) -> None:
        for space in self.spaces:
            viking = state.land.pop(space)
            state.clans[viking.seat].asgard.append(viking.id)

    def text(self, components: Any) -> Phrase:
        return say("The Vikings on land leave for Asgard, except those on wheat.")


class ReinforcementsArrived(PublicEvent[Saga], frozen=True, tag="reinforcements_arrived"):
    """These Vikings go from Asgard to the supply."""

    seat: Seat
    vikings: tuple[str, ...]

    def apply(self, state: Saga) -> None:
        clan = state.clans[self.seat]
        for viking in self.vikings:
            move(viking, clan.asgard, clan.supply)

    def text(self, components: Any) -> Phrase:
        return say_count(
            "{who} is reinforced by {count} Viking.",
            "{who} is reinforced by {count} Vikings.",
            who=Who(self.seat),
            count=len(self.vikings),
        )


def _with_ties(payment: Phrase, strengths: tuple[int, ...]) -> Phrase:
    most, second = sorted(strengths, reverse=True)[:2]
    tied = [Who(seat) for seat, strength in enumerate(strengths) if strength == second > 0]
    if len(tied) < 2:
        return payment
    if most == second:
        return sentences([payment, say("{who} tie for first, and share both prizes, rounded down.", who=tied)])
    return sentences([payment, say("{who} tie for second, and share that prize, rounded down.", who=tied)])


def _awards(points: tuple[int, ...]) -> list[Phrase]:
    return [
        # Translators: Points, in the list of what a strip or Valhalla pays.
        say_count("{count} to {who}", "{count} to {who}", count=won, who=Who(seat))
        for seat, won in enumerate(points)
        if won
    ]
