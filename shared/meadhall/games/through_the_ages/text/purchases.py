"""The sentences of the events that may have a price, and may happen on the terms of a card."""

from typing import NamedTuple

from meadhall.engine import Phrase, say, say_count


class Purchase(NamedTuple):
    free: Phrase
    paid: Phrase


class CardPurchase(NamedTuple):
    """`using` is the card on whose terms it happens."""

    free: Phrase
    paid: Phrase
    free_using: Phrase
    paid_using: Phrase


TAKING = CardPurchase(
    say("{who} takes {card}."),
    say("{who} takes {card} for {price}."),
    say("{who} takes {card} ({using})."),
    say("{who} takes {card} for {price} ({using})."),
)
GROWING = CardPurchase(
    say("{who} increases population."),
    say("{who} increases population for {price}."),
    say("{who} increases population ({using})."),
    say("{who} increases population for {price} ({using})."),
)
BUILDING = CardPurchase(
    say("{who} builds {card}."),
    say("{who} builds {card} for {price}."),
    say("{who} builds {card} ({using})."),
    say("{who} builds {card} for {price} ({using})."),
)
UPGRADING = CardPurchase(
    say("{who} upgrades {card} to {to}."),
    say("{who} upgrades {card} to {to} for {price}."),
    say("{who} upgrades {card} to {to} ({using})."),
    say("{who} upgrades {card} to {to} for {price} ({using})."),
)
BUILDING_STAGES = CardPurchase(
    say_count("{who} builds {count} stage of {card}.", "{who} builds {count} stages of {card}."),
    say_count(
        "{who} builds {count} stage of {card} for {price}.", "{who} builds {count} stages of {card} for {price}."
    ),
    say_count("{who} builds {count} stage of {card} ({using}).", "{who} builds {count} stages of {card} ({using})."),
    say_count(
        "{who} builds {count} stage of {card} for {price} ({using}).",
        "{who} builds {count} stages of {card} for {price} ({using}).",
    ),
)
DEVELOPING = CardPurchase(
    say("{who} develops {card}."),
    say("{who} develops {card} for {price}."),
    say("{who} develops {card} ({using})."),
    say("{who} develops {card} for {price} ({using})."),
)
REVOLTING = CardPurchase(
    say("{who} brings in {card} by revolution."),
    say("{who} brings in {card} by revolution for {price}."),
    say("{who} brings in {card} by revolution ({using})."),
    say("{who} brings in {card} by revolution for {price} ({using})."),
)
PLAYING = Purchase(say("{who} plays {card}."), say("{who} plays {card} for {price}."))
USING = Purchase(say("{who} makes use of {card}."), say("{who} makes use of {card} for {price}."))
COPYING = Purchase(say("{who} copies the tactic {card}."), say("{who} copies the tactic {card} for {price}."))
ATTACKING = Purchase(say("{who} plays {card} on {target}."), say("{who} plays {card} on {target} for {price}."))
DECLARING = Purchase(say("{who} declares {card} on {target}."), say("{who} declares {card} on {target} for {price}."))
DESTROYING = say_count(
    "{who} takes {count} worker off {card} for {price}.", "{who} takes {count} workers off {card} for {price}."
)
RAZED = say_count(
    "{who} must take {count} worker off {card} ({cause}).", "{who} must take {count} workers off {card} ({cause})."
)
