"""What a player pays, gains and loses. Each phrase lacks its `count`."""

from functools import lru_cache

from meadhall.engine import Phrase, say_count
from meadhall.games.through_the_ages.model.price import Price

CIVIL_ACTIONS = say_count("{count} civil action", "{count} civil actions")
MILITARY_ACTIONS = say_count("{count} military action", "{count} military actions")
CULTURE = say_count("{count} culture", "{count} culture")
SCIENCE = say_count("{count} science", "{count} science")
FOOD = say_count("{count} food", "{count} food")
RESOURCES = say_count("{count} resource", "{count} resources")
# Translators: From the resources that can be spent on units alone. It is part of a price, so it takes no brackets.
POOLED = say_count("{count} pooled resource", "{count} pooled resources")
UNUSED_WORKERS = say_count("{count} unused worker", "{count} unused workers")
YELLOW_TOKENS = say_count("{count} yellow token", "{count} yellow tokens")
BLUE_TOKENS = say_count("{count} blue token", "{count} blue tokens")

_PARTS = CIVIL_ACTIONS, MILITARY_ACTIONS, SCIENCE, FOOD, RESOURCES, POOLED


def price_parts(price: Price) -> tuple[Phrase, ...]:
    """None if it is free."""
    return _parts((price.civil_actions, price.military_actions, price.science, price.food, price.resources, price.pool))


@lru_cache(maxsize=512)
def _parts(counts: tuple[int, ...]) -> tuple[Phrase, ...]:
    return tuple(part.filled(count=count) for count, part in zip(counts, _PARTS, strict=True) if count)
