"""One civilisation as a viewer sees it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from meadhall.engine import Seat, Viewer
from meadhall.games.through_the_ages.model.effects import Stat
from meadhall.games.through_the_ages.model.kinds import TECHNOLOGIES
from meadhall.games.through_the_ages.model.state import Cards, Civ, Turn, World
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.civilisation.measures import size_of
from meadhall.games.through_the_ages.rules.civilisation.modifiers import Modifiers, Part, modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.production import Production
from meadhall.games.through_the_ages.rules.civilisation.ratings import Ratings, discontent_of, ratings_of
from meadhall.games.through_the_ages.rules.steps.turn import defaults_due, draws_due, excess_cards

PLAYERS_KEPT = 512
"""In a whole process, at about 6 KiB each."""


class Source(Struct, frozen=True):
    """What one card adds to a rating, all its workers together."""

    card: str
    amount: int


class Rating(Struct, frozen=True):
    """`value` is the sum of the sources, held within the rating's limits."""

    value: int
    sources: tuple[Source, ...]


class RatingsView(Struct, frozen=True):
    """`culture` and `science` are the rates. The actions are the totals, spent or not."""

    culture: Rating
    science: Rating
    strength: Rating
    happiness: Rating
    civil_actions: Rating
    military_actions: Rating
    colonisation: Rating


class Workplace(Struct, frozen=True):
    """A farm, mine, urban or unit card in play, its workers and blue tokens, and what one more worker costs."""

    card: str
    workers: int
    tokens: int
    build_cost: int


class HandCard(Struct, frozen=True):
    """A civil card in hand. The costs are in science, and null where they do not apply."""

    card: str
    science_cost: int | None
    revolution_cost: int | None


class FaceDown(Struct, frozen=True):
    """A military card whose back shows its age. `card` is null unless the viewer knows it."""

    age: int
    card: str | None


class Forecast(Struct, frozen=True):
    """What the end of the player's turn would bring if it came now.

    `culture` includes what a leader scores then. That aside, an `uprising` leaves the figures from `culture` to
    `corruption` at 0. `famine_culture` is lost for `missing_food`. `discards` is how far the military hand is over
    its limit.
    """

    uprising: bool
    culture: int
    science: int
    food_produced: int
    consumption: int
    missing_food: int
    famine_culture: int
    resources_produced: int
    corruption: int
    food_after: int
    resources_after: int
    draws: int
    discards: int


class PlayerView(Struct, frozen=True):
    """One civilisation. `culture`, `science`, `food` and `resources` are its stocks.

    `wonders` are the completed ones, `ruins` among them; those in `extra_faces` have a bequeathed happy face.
    `holds_tactic` tells that the tactic is the player's own card and not a common one. `growth_cost` is the food for
    the next worker, null with an empty bank. `blue_owed` tokens are about to be given up from stores. `lost_actions`
    will be missing in the next turn. `used_for_good` names the leaders whose once-a-game ability is spent.
    """

    seat: Seat
    resigned: bool
    culture: int
    science: int
    food: int
    resources: int
    ratings: RatingsView
    civil_actions_left: int
    military_actions_left: int
    government: str
    urban_limit: int
    leader: str | None
    leader_ages: tuple[int, ...]
    workplaces: tuple[Workplace, ...]
    specials: Cards
    wonders: Cards
    ruins: Cards
    extra_faces: Cards
    unfinished_wonder: str | None
    stages_built: int
    colonies: Cards
    tactic: str | None
    holds_tactic: bool
    armies: int
    obsolete_armies: int
    unused_workers: int
    yellow_bank: int
    growth_cost: int | None
    happiness_required: int
    discontent: int
    blue_bank: int
    blue_owed: int
    civil_hand: tuple[HandCard, ...]
    civil_hand_limit: int
    military_hand: tuple[FaceDown, ...]
    military_hand_limit: int
    used_for_good: Cards
    lost_actions: int
    skips_politics: bool
    turn: Turn
    forecast: Forecast


class _Shown(Struct):
    """A civilisation as spectators last saw it, and what that was worked out from."""

    view: PlayerView | None = None
    civ: Civ | None = None
    inputs: object = None


def players_of(state: World, viewer: Viewer) -> tuple[PlayerView, ...]:
    """A move seldom changes more than one civilisation, so each is shown as before unless its inputs differ."""
    all_modifiers = [modifiers_of(state, seat) for seat in range(len(state.civs))]
    # This must hold all that `_public_player` reads beyond its own civilisation.
    surroundings = state.order, state.age, state.wars, [modifiers.powers for modifiers in all_modifiers]
    players = []
    for seat, modifiers in enumerate(all_modifiers):
        civ, last = state.civs[seat], _last_shown(modifiers, seat)
        ratings, leaders_culture = ratings_of(state, seat), _leaders_culture(state, seat, modifiers)
        inputs = surroundings, ratings, leaders_culture
        if last.view is None or last.civ != civ or last.inputs != inputs:
            last.view = _public_player(Costs(state, seat), ratings, leaders_culture)
            last.civ, last.inputs = civ.copy(), inputs
        players.append(last.view)
    if viewer is not None and (hand := state.civs[viewer].military_hand):
        cards = state.cards
        faces_up = [FaceDown(age, one) for age, one in sorted([(cards[one].age, one) for one in hand])]
        players[viewer] = replace(players[viewer], military_hand=tuple(faces_up))
    return tuple(players)


@lru_cache(maxsize=PLAYERS_KEPT)
def _last_shown(modifiers: Modifiers, seat: Seat) -> _Shown:
    """Modifiers count by identity, so they stand for one match and its copies, with its components."""
    return _Shown()


def _public_player(costs: Costs, ratings: Ratings, leaders_culture: int) -> PlayerView:
    state, seat, civ, cards, modifiers = costs.state, costs.seat, costs.civ, costs.cards, costs.modifiers
    discontent = discontent_of(state, seat)
    backs = sorted([cards[one].age for one in civ.military_hand])
    return PlayerView(
        seat=seat,
        resigned=seat not in state.order,
        culture=civ.culture,
        science=civ.science,
        food=costs.food,
        resources=costs.resources,
        ratings=_ratings(costs, ratings),
        civil_actions_left=costs.civil,
        military_actions_left=costs.military,
        government=civ.government,
        urban_limit=modifiers.totals["urban_limit"],
        leader=civ.leader,
        leader_ages=civ.leader_ages,
        workplaces=tuple(
            [Workplace(one, count, civ.tokens[one], costs.build(cards[one])) for one, count in civ.workers.items()]
        ),
        specials=civ.specials,
        wonders=civ.wonders,
        ruins=civ.ruins,
        extra_faces=civ.extra_faces,
        unfinished_wonder=civ.unfinished,
        stages_built=civ.stages_built,
        colonies=civ.colonies,
        tactic=civ.tactic,
        holds_tactic=civ.holds_tactic,
        armies=ratings.armies.modern + ratings.armies.obsolete,
        obsolete_armies=ratings.armies.obsolete,
        unused_workers=civ.unused,
        yellow_bank=civ.yellow,
        growth_cost=costs.growth() if civ.yellow else None,
        happiness_required=costs.rules.yellow_band(civ.yellow).happiness,
        discontent=discontent,
        blue_bank=civ.blue,
        blue_owed=civ.blue_owed,
        civil_hand=tuple([_hand_card(costs, one) for one in civ.civil_hand]),
        civil_hand_limit=modifiers.civil_hand_limit,
        military_hand=tuple([FaceDown(age, None) for age in backs]),
        military_hand_limit=modifiers.military_hand_limit,
        used_for_good=civ.used_for_good,
        lost_actions=civ.lost_actions,
        skips_politics=civ.skips_politics,
        turn=civ.turn,
        forecast=_forecast(costs, ratings, leaders_culture, discontent > civ.unused),
    )


def _hand_card(costs: Costs, one: str) -> HandCard:
    card = costs.cards[one]
    science = costs.develop(card) if card.kind in TECHNOLOGIES else None
    return HandCard(one, science, costs.develop(card, revolution=True) if card.kind == "government" else None)


def _ratings(costs: Costs, ratings: Ratings) -> RatingsView:
    modifiers, sources = costs.modifiers, _by_stat(ratings.parts)
    faces = tuple([Source(card, amount) for card, amount in ratings.faces.items() if amount])
    return RatingsView(
        Rating(ratings.culture, sources.get("culture", ())),
        Rating(ratings.science, sources.get("science", ())),
        Rating(ratings.strength, sources.get("strength", ())),
        Rating(ratings.happiness, faces),
        Rating(modifiers.civil_actions, sources.get("civil_actions", ())),
        Rating(modifiers.military_actions, sources.get("military_actions", ())),
        Rating(modifiers.totals["colonisation"], sources.get("colonisation", ())),
    )


def _by_stat(parts: list[Part]) -> dict[Stat, tuple[Source, ...]]:
    sources: dict[Stat, tuple[Source, ...]] = {}
    for card, stat, amount in parts:
        if amount:
            sources[stat] = (*sources.get(stat, ()), Source(card, amount))
    return sources


def _leaders_culture(state: World, seat: Seat, modifiers: Modifiers) -> int:
    if seat not in state.order or not (modifiers.triggers or modifiers.abilities):
        return 0
    due = [trigger.effects for _, trigger in modifiers.triggers if trigger.on == "end_of_turn"]
    due += [ability.effects for _, ability in defaults_due(state, seat)]
    if not due:
        return 0
    if seat != state.active:  # it will win ties of strength once the turn is its own
        state = replace(state, active=seat)
    return sum(size_of(effect, state, seat) for effects in due for effect in effects if effect.do == "culture")


def _forecast(costs: Costs, ratings: Ratings, leaders_culture: int, uprising: bool) -> Forecast:
    state, seat, rules = costs.state, costs.seat, costs.rules
    production, culture, science = Production(state, seat), leaders_culture, 0
    if not uprising:
        production.run(rules.production)
        culture, science = culture + ratings.culture, ratings.science
        if "science_points" in rules.ceilings:
            science = min(science, rules.ceilings["science_points"] - costs.civ.science)
    return Forecast(
        uprising=uprising,
        culture=culture,
        science=science,
        food_produced=production.produced["food"],
        consumption=production.consumption,
        missing_food=production.missing_food,
        famine_culture=min(costs.civ.culture + culture, production.missing_food * rules.famine_culture),
        resources_produced=production.produced["resources"],
        corruption=production.corruption,
        food_after=production.stores.amount("food"),
        resources_after=production.stores.amount("resources"),
        draws=draws_due(state, seat, uprising),
        discards=excess_cards(state, seat),
    )
