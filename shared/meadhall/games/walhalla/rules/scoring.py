"""The scoring that closes an invasion."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from meadhall.engine import Chance, Result, Script, Seat, Step, ranks_by
from meadhall.games.walhalla.events import scoring as events
from meadhall.games.walhalla.model.coast import STRIPS
from meadhall.games.walhalla.model.components import TRIBUTES, Terrain, reinforcements_for
from meadhall.games.walhalla.model.state import Saga, ScoringCards, terrains_held
from meadhall.games.walhalla.rules import reasons
from meadhall.games.walhalla.rules.actions import PlayCards


class Scoring(Step[Saga], frozen=True, tag="scoring"):
    """All who hold a card seal their Tributes and Banners at once, each with one action. Then the land is scored."""

    def asks(self, state: Saga) -> Sequence[Seat]:
        return [seat for seat, clan in enumerate(state.clans) if clan.hand and clan.sealed is None]

    def offer(self, state: Saga, seat: Seat) -> list[PlayCards]:
        return scoring_choices(state, seat)

    def unavailable(self, state: Saga, seat: Seat) -> reasons.Refusals:
        yield from reasons.bare_strips(state, seat, self.offer(state, seat))
        yield from reasons.idle_cards(state, seat, timely=["banner", *TRIBUTES.values()])

    def decide(self, state: Saga, seat: Seat, action: PlayCards, chance: Chance) -> Script[Saga]:
        yield events.CardsSealed(seat, action.choice())

    def run(self, state: Saga, chance: Chance) -> Script[Saga]:
        choices = {seat: clan.sealed for seat, clan in enumerate(state.clans) if clan.sealed is not None}
        for seat, choice in choices.items():
            yield events.CardsShown(seat, choice)
        yield from _score_land(state, choices)
        yield from _regroup(state) if state.invasion < state.setup.components.invasions else _finish(state)


def scoring_choices(state: Saga, seat: Seat) -> list[PlayCards]:
    hand = state.clans[seat].hand
    tributes: list[tuple[Terrain, ...]] = [()]
    for terrain, card in TRIBUTES.items():
        tributes = [chosen + (terrain,) * copies for chosen in tributes for copies in range(hand.count(card) + 1)]
    strips = [strip for strip in STRIPS if _stands_on(state, seat, strip)] if "banner" in hand else []
    return [
        PlayCards(chosen, banners)
        for copies in range(hand.count("banner") + 1)
        for banners in combinations_with_replacement(strips, copies)
        for chosen in tributes
    ]


def majority_points(presence: Sequence[int], high: int, low: int) -> tuple[int, ...]:
    most = max(presence)
    leaders = presence.count(most)
    if leaders > 1:
        prizes = {most: (high + low) // leaders}
    else:
        second = max(amount for amount in presence if amount < most)
        prizes = {most: high, second: low // presence.count(second)}
    return tuple([prizes.get(amount, 0) if amount else 0 for amount in presence])


def _stands_on(state: Saga, seat: Seat, strip: str) -> bool:
    return any(viking.seat == seat and space.startswith(strip) for space, viking in state.land.items())


def _score_land(state: Saga, choices: dict[Seat, ScoringCards]) -> Iterator[events.StripScored | events.PointsScored]:
    effects = state.effects
    for strip, presence in zip(state.strips, state.presence(), strict=True):
        for seat, choice in choices.items():
            presence[seat] += effects.banner_presence * choice.banners.count(strip.id)
        yield events.StripScored(strip.id, tuple(presence), majority_points(presence, strip.high, strip.low))
    for seat in range(len(state.clans)):
        if harvest := effects.wheat_points * terrains_held(state.land, state.coast, seat).count("wheat"):
            yield events.PointsScored(seat, "wheat", harvest)
        if seat in choices and choices[seat].tributes:
            yield events.PointsScored(seat, "tributes", state.tribute_points(seat, choices[seat].tributes))


def _regroup(state: Saga) -> Script[Saga]:
    terrain = state.coast.terrain
    yield events.LandCleared(tuple([space for space in state.land if terrain[space] != "wheat"]))
    for seat, clan in enumerate(state.clans):
        due = reinforcements_for(state.setup.components.reinforcements, len(clan.valhalla))
        yield events.ReinforcementsArrived(seat, tuple(clan.asgard[:due]))


def _finish(state: Saga) -> Script[Saga]:
    fallen = tuple(len(clan.valhalla) for clan in state.clans)
    yield events.ValhallaScored(fallen, majority_points(fallen, *state.setup.components.prizes.valhalla))
    scores = tuple(clan.score for clan in state.clans)
    yield Result(ranks_by(list(zip(scores, fallen, strict=True))), scores, "final_scoring")
