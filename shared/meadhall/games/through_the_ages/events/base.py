"""What the sentences of the log have in common."""

from collections.abc import Iterable
from typing import Any

from meadhall.engine import Phrase, PublicEvent, Seat, Who, say
from meadhall.games.through_the_ages.model.kinds import AGE_NAMES
from meadhall.games.through_the_ages.model.price import FREE, Price
from meadhall.games.through_the_ages.model.state import World
from meadhall.text.plurals import counted


class Announcement(PublicEvent[World], frozen=True):
    """Only tells of something: a hidden event or a pending step holds the change."""

    def apply(self, state: World) -> None:
        pass


class SeatEvent(PublicEvent[World], frozen=True):
    seat: Seat

    def tell(
        self, components: Any, deed: str, price: Price = FREE, cause: str | None = None, **values: object
    ) -> Phrase:
        """The seat, the deed, its price and its cause. A value that is a string is the id of a card."""
        for key, value in values.items():
            if isinstance(value, str):
                values[key] = components.name(value)
        template = "{who} " + deed
        if price is not FREE and (words := price.words()):
            template, values["price"] = template + " for {price}", words
        if cause:
            template, values["cause"] = template + " ({cause})", components.name(cause)
        return say(template + ".", who=Who(self.seat), **values)

    def tell_changes(self, components: Any, cause: str, *changes: tuple[int, str]) -> Phrase:
        gains = [counted(count, words) for count, words in changes if count > 0]
        losses = [counted(-count, words) for count, words in changes if count < 0]
        if gains and losses:
            return self.tell(components, "gains {gains} and loses {losses}", cause=cause, gains=gains, losses=losses)
        if losses:
            return self.tell(components, "loses {losses}", cause=cause, losses=losses)
        return self.tell(components, "gains {gains}", cause=cause, gains=gains)


def names(components: Any, cards: Iterable[str]) -> list[str]:
    return [components.name(card) for card in cards]


def backs(ages: tuple[int, ...]) -> list[str]:
    return [f"{counted(ages.count(age), 'military card(s)')} of age {AGE_NAMES[age]}" for age in sorted(set(ages))]
