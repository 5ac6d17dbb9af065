"""What each weapon may attack, and what it does there."""

from typing import Literal, TypeAlias

from msgspec import Struct

from meadhall.games.obscura_tempora.model.components import Improvement, Weapon
from meadhall.games.obscura_tempora.model.state import Site

Target: TypeAlias = Literal["open_town", "walled_town", "abbey"]


class Blow(Struct, frozen=True):
    """What `card` does to a `target` if nobody defends. It destroys those of `razes` that stand there.

    The site's money is `kept` by its owner, `sacked` (discarded), `looted` by the attacker, or `seized` with the site.
    """

    card: Weapon
    target: Target
    razes: tuple[Improvement, ...]
    money: Literal["kept", "sacked", "looted", "seized"]

    def razed_in(self, site: Site) -> list[Improvement]:
        return [improvement for improvement in site.improvements if improvement in self.razes]


BLOWS = (
    Blow("catapult", "walled_town", ("wall",), "kept"),
    Blow("saracens", "walled_town", ("wall",), "kept"),
    Blow("saracens", "open_town", ("port", "market"), "sacked"),
    Blow("militia", "open_town", ("market",), "looted"),
    Blow("bishop", "abbey", (), "seized"),
)
_BY_AIM: dict[tuple[str, str], Blow] = {(blow.card, blow.target): blow for blow in BLOWS}


def blow_at(card: Weapon, site: Site) -> Blow | None:
    """None if that weapon cannot attack such a site."""
    if site.kind != "town":
        return _BY_AIM.get((card, site.kind))
    return _BY_AIM.get((card, "walled_town" if "wall" in site.improvements else "open_town"))
