"""Reference data for frontends: the components, and every kind of army card."""

from typing import TypedDict, cast

from msgspec.structs import asdict, replace

from meadhall.engine import in_words
from meadhall.games.orc_pour_les_braves.model.components import ByPlayers, Components, Kind, Mercenaries, Troops
from meadhall.games.orc_pour_les_braves.text.words import card_name


class Catalogue(TypedDict):
    peoples: tuple[str, str, str, str]
    commandos: int
    spies: int
    giants_that_quarrel: int
    recruitment_cards: int
    piles_per_player: int
    start_card_after: tuple[int, int]
    last_chance_ms: int
    battle_points: tuple[int, int, int, int]
    max_rounds: int
    troops: Troops
    mercenaries: Mercenaries
    players: dict[str, ByPlayers]
    kinds: list[Kind]


def catalogue_of(components: Components) -> Catalogue:
    kinds = [replace(kind, name=in_words(card_name(kind.id))) for kind in components.kinds.values()]
    return cast("Catalogue", asdict(components) | {"kinds": kinds})
