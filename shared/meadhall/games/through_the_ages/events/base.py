"""What the sentences of the log have in common."""

from typing import Any

from meadhall.engine import Phrase, PublicEvent, Seat, Who, say
from meadhall.games.through_the_ages.model.price import Price
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.text.amounts import price_parts
from meadhall.games.through_the_ages.text.names import name_of
from meadhall.games.through_the_ages.text.purchases import CardPurchase, Purchase


class Announcement(PublicEvent[World], frozen=True):
    """Only tells of something: a hidden event or a pending step holds the change."""

    def apply(self, state: World) -> None:
        pass


class SeatEvent(PublicEvent[World], frozen=True):
    seat: Seat

    def told(self, components: Any, sentence: Phrase, **named: str) -> Phrase:
        """With the seat as `who`, and the name of each card or cause in `named`."""
        return sentence.filled(who=Who(self.seat), **{key: name_of(components, one) for key, one in named.items()})

    def bought(
        self, components: Any, purchase: Purchase | CardPurchase, price: Price, using: str | None = None, **named: str
    ) -> Phrase:
        parts = price_parts(price)
        if using and isinstance(purchase, CardPurchase):
            sentence, named["using"] = purchase.paid_using if parts else purchase.free_using, using
        else:
            sentence = purchase.paid if parts else purchase.free
        return self.told(components, sentence.filled(price=parts), **named)

    def changed(self, components: Any, cause: str, *changes: tuple[int, Phrase]) -> Phrase:
        gains = [amount.filled(count=count) for count, amount in changes if count > 0]
        losses = [amount.filled(count=-count) for count, amount in changes if count < 0]
        who, name = Who(self.seat), name_of(components, cause)
        if gains and losses:
            both = say("{who} gains {gains} and loses {losses} ({cause}).")
            return both.filled(who=who, gains=gains, losses=losses, cause=name)
        if losses:
            return say("{who} loses {losses} ({cause}).", who=who, losses=losses, cause=name)
        return say("{who} gains {gains} ({cause}).", who=who, gains=gains, cause=name)
