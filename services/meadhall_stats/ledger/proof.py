"""What establishes a rating.

Beside the rating runs a second one, which only *counted* matches move: those that were really played, against a rival
who is near the player's strength and has a life of their own. A rating is established while enough such matches bear
it out. Wins alone, which are what accomplices give, prove little until a *setback* shows that the rivals were trying.
Whether a match counts is settled without its result, so honest play moves both ratings alike.
"""

from collections.abc import Container, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from meadhall.engine.definition.position import RESIGNATION, TIMEOUT
from meadhall.engine.records.summary import MatchSummary, SeatSummary
from meadhall_stats.ledger import ratings
from meadhall_stats.ledger.ratings import Skill

COUNTED_MATCHES = 7
RIVALS = 4
DECISIONS = 10
"""What a seat must have decided, if it left or the match ended because somebody did."""
OTHER_PEOPLE = 2
"""Whom a rival must have really played, apart from the player."""
REACH = 300.0
"""A rival who is weaker by more than this tests nobody."""
LEEWAY = 150.0
"""How far an established rating may be above the proven one."""
LONGEST_RUN = 100.0
"""Of the points won since the last setback, only so many are proven yet."""
RECENT, MOST_OF_RECENT = 9, 3
"""Of so many counted matches in a row, one rival can account for so many."""
COUNTED_BOT = "hard"
_REMEMBERED = 12
"""Of the different people met. More than the rules need, so that an annulment leaves enough."""


class Needs(Struct, frozen=True):
    """What a provisional rating still lacks.

    `setbacks` are counted matches in which a rival does at least as well. `unproven_points` are those by which the
    rating is too far above what counted matches show. A match counts against a rival of about `rival_rating` or more.
    """

    rated_matches: int
    counted_matches: int
    rivals: int
    setbacks: int
    unproven_points: int
    rival_rating: int
    text: str = ""

    @property
    def are_met(self) -> bool:
        return not any((self.rated_matches, self.counted_matches, self.rivals, self.setbacks, self.unproven_points))


class Credit(Struct, frozen=True, omit_defaults=True):
    """What one match added to a proof. It counted if it has `rivals`, of whom the first accounts for it."""

    met: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    points: float = 0.0
    narrowing: float = 0.0
    is_setback: bool = False
    run_change: float = 0.0


class Proof(Struct, omit_defaults=True):
    rating: float = ratings.NEW_PLAYER.rating
    deviation: float = ratings.NEW_PLAYER.deviation
    matches: int = 0
    setbacks: int = 0
    run: float = 0.0
    """The points won since the last setback."""
    met: dict[str, int] = {}
    """The people in really played rated matches, and in how many."""
    rivals: dict[str, int] = {}
    recent: list[str] = []

    def add(self, credit: Credit) -> None:
        self._change(credit, 1)
        self.recent = [*self.recent, *credit.rivals[:1]][-RECENT:]

    def take_back(self, credit: Credit) -> None:
        self._change(credit, -1)
        if credit.rivals and credit.rivals[0] in self.recent:
            del self.recent[-1 - self.recent[::-1].index(credit.rivals[0])]

    @property
    def proven(self) -> float:
        return round(self.rating - max(0.0, self.run - LONGEST_RUN), 2)

    def needs(self, rating: float, rated_matches: int) -> Needs:
        return Needs(
            rated_matches=max(0, ratings.ESTABLISHED_AFTER - rated_matches),
            counted_matches=max(0, COUNTED_MATCHES - self.matches),
            rivals=max(0, RIVALS - len(self.rivals)),
            setbacks=max(0, 1 - self.setbacks),
            unproven_points=max(0, ceil(rating - self.proven - LEEWAY)),
            rival_rating=ceil(self.rating - REACH),
        )

    def _change(self, credit: Credit, times: int) -> None:
        self.rating = round(self.rating + times * credit.points, 2)
        self.deviation = min(round(self.deviation - times * credit.narrowing, 2), ratings.NEW_PLAYER.deviation)
        self.matches += times * bool(credit.rivals)
        self.setbacks += times * credit.is_setback
        self.run = max(0.0, round(self.run + times * credit.run_change, 2))
        for counts, names in ((self.met, credit.met), (self.rivals, credit.rivals)):
            for name in names:
                if (count := counts.get(name, 0) + times) <= 0:
                    counts.pop(name, None)
                elif name in counts or len(counts) < _REMEMBERED:
                    counts[name] = count


class _Present(NamedTuple):
    """A seat that really played."""

    name: str
    rank: int
    skill: Skill
    credited: float
    """How strong it is taken to be, in asking whom it can test."""
    proof: Proof | None
    """None for the bot."""

    def tests(self, player: str, proof: Proof) -> bool:
        has_a_life = self.proof is None or len(self.proof.met.keys() - {player}) >= OTHER_PEOPLE
        is_overused = proof.recent.count(self.name) >= MOST_OF_RECENT
        return has_a_life and not is_overused and self.credited >= proof.rating - REACH


def credits_of(
    match: MatchSummary, proofs: Mapping[str, Proof], established: Container[str], bots: Mapping[str, Skill]
) -> dict[str, Credit]:
    """For each player who really played in this rated match. The proofs are those from before it."""
    present = []
    for seat, rank in zip(match.seats, match.result.ranks or (), strict=True):
        if not _really_played(match, seat):
            continue
        if seat.player:
            proof = proofs[seat.player]
            # A few lucky wins must not make an accomplice a stepping stone.
            credited = proof.rating if seat.player in established else min(proof.rating, ratings.NEW_PLAYER.rating)
            present.append(_Present(seat.player, rank, Skill(proof.rating, proof.deviation), credited, proof))
        elif seat.bot == COUNTED_BOT:
            present.append(_Present(COUNTED_BOT, rank, bots[COUNTED_BOT], bots[COUNTED_BOT].rating, None))
    return {
        one.name: _credit(one, one.proof, [other for other in present if other is not one])
        for one in present
        if one.proof is not None
    }


def _really_played(match: MatchSummary, seat: SeatSummary) -> bool:
    is_cut_short = seat.left is not None or match.result.reason in (RESIGNATION, TIMEOUT)
    return seat.decisions >= (DECISIONS if is_cut_short else 1)


def _credit(own: _Present, proof: Proof, others: Sequence[_Present]) -> Credit:
    met = tuple(other.name for other in others if other.proof is not None)
    rivals = sorted(
        (other for other in others if other.tests(own.name, proof)), key=lambda one: proof.recent.count(one.name)
    )
    if not rivals:
        return Credit(met)
    skills = [Skill(proof.rating, proof.deviation), *(rival.skill for rival in rivals)]
    after = ratings.rated(skills, [one.rank for one in (own, *rivals)])[0]
    points, narrowing = round(after.rating - proof.rating, 2), round(proof.deviation - after.deviation, 2)
    is_setback = any(rival.rank <= own.rank for rival in rivals)
    names = tuple(dict.fromkeys(rival.name for rival in rivals))
    return Credit(met, names, points, narrowing, is_setback, -proof.run if is_setback else points)
