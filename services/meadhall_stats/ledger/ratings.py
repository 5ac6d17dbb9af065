"""Ratings: openskill's Bradley-Terry model, scaled so that 400 points mean odds of ten to one, as with Elo."""

from collections.abc import Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from meadhall.streams.messages import NEW_PLAYER_RATING

ESTABLISHED_AFTER = 10
"""A rating from fewer rated matches is provisional."""


class Skill(NamedTuple):
    rating: float
    deviation: float


NEW_PLAYER = Skill(NEW_PLAYER_RATING, 250.0)
BOTS = {"random": Skill(800.0, 50.0), "easy": Skill(1200.0, 50.0), "hard": Skill(1600.0, 50.0)}
"""Of a match that was archived without anchors of its own."""
BOT_BITS = {level: 1 << place for place, level in enumerate(BOTS)}
TAU = 9.0


def bots_at(anchors: Mapping[str, float] | None) -> dict[str, Skill]:
    return {level: bot._replace(rating=float((anchors or {}).get(level, bot.rating))) for level, bot in BOTS.items()}


def chances_of_winning(ratings: Sequence[float]) -> list[float]:
    """Each seat's chance of first place, if ratings were all that mattered."""
    strengths = [10 ** ((rating - max(ratings)) / 400) for rating in ratings]
    return [strength / sum(strengths) for strength in strengths]


def performance(ratings: Sequence[float], ranks: Sequence[int], seat: int) -> int:
    """The mean over the seat's rivals of their rating, with 400 more for a win and 400 less for a loss."""
    duels = [
        rating + 400 * ((rank > ranks[seat]) - (rank < ranks[seat]))
        for other, (rating, rank) in enumerate(zip(ratings, ranks, strict=True))
        if other != seat
    ]
    return round(sum(duels) / len(duels)) if duels else round(ratings[seat])


def _weight(seats: int) -> float:
    """The model takes a match for independent duels between all seats, which overstates what a large table shows."""
    return 1 / sqrt(max(1, seats - 1))


_MODEL = BradleyTerryFull(beta=400 / log(10) / sqrt(2), tau=TAU, gamma=lambda _, seats, *__: _weight(seats))


def rated(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a match. Equal ranks are ties."""
    if len(skills) < 2:
        return list(skills)
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(ranks))
    weight = _weight(len(skills))
    # Rounded as they are stored and shown, so that every database and every export gives the same numbers.
    return [
        Skill(round(before.rating + weight * (after.mu - before.rating), 2), round(after.sigma, 2))
        for before, (after,) in zip(skills, teams, strict=True)
    ]
