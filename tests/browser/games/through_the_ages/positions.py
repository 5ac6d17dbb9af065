"""Random play seldom meets the rarer questions of Through the Ages, so those are arranged here."""

from meadhall.games.through_the_ages.model.state import War
from meadhall.games.through_the_ages.rules import responses
from meadhall.games.through_the_ages.rules.changes import GivingUpTokens
from meadhall.games.through_the_ages.rules.steps import choices, spoils
from tests.games.through_the_ages.table import Table


def empires(players=3, edition=2):
    """Seat 0 is the stronger, and both it and seat 1 have two of everything that can be lost."""
    table = Table(players, edition, age=2).row()
    for seat in (0, 1):
        table.own(seat, "pyramids", "colossus", "masonry", "warfare", "strategic_territory_1", "historic_territory_1")
        table.own(seat, "moses", religion=1, knights=3 - 2 * seat)
        table.set(seat, food=4, resources=5, science=12, unfinished="great_wall")
    return table


def busy_turns():
    table = empires().row("iron", "homer").own(0, "j_s_bach", "ocean_liner_service", "drama", irrigation=1)
    table.hand(0, "monarchy", "stockpile", "frugality_a", "engineering_genius_a").pact("trade_routes_agreement", 0, 1)
    table.state.common_tactics = ("phalanx",)
    yield table.hand(0, "legion").set(0, resources=9)
    yield Table().row().own(0, "homer", "pyramids", "iron").hand(0, "joan_of_arc", "rich_land_a").set(0, resources=4)
    yield Table().row().own(0, "frederick_barbarossa").hand(0, "breakthrough_1", "iron").set(0, 4, 2, science=5)


def crowded():
    """A busy turn with the notes and marks that a board seldom bears."""
    table = next(busy_turns()).own(0, "medieval_army").pact("promise_of_military_protection", 0, 2)
    table.set(0, food=0, yellow=7, unused=6, ruins=("pyramids",), lost_actions=2, skips_politics=True)
    perks = {"pool": 3, "unit_science": 3, "food_for_resource": 1, "resource_for_food": 1}
    table.state.civs[0].note(fresh=("stockpile",), used=("ocean_liner_service",), **perks)
    table.state.wars, table.state.foreseen_by = (War("war_over_technology", 0, 1),), (0,)
    return table


def questions():
    """A position for each step that asks something."""
    yield from busy_turns()
    table = empires().own(0, "christopher_columbus").pact("open_borders_agreement", 1, 0)
    yield table.hand(0, "spy", "rats", "wealthy_territory_1", "trade_routes_agreement").politics()
    yield table.do(responses.OfferPact("trade_routes_agreement", 2, "b"))
    yield (table := empires().hand(0, "military_bonus_1").event("wealthy_territory_2"))
    yield table.do(responses.Bid(3), responses.PASS).do(responses.Sacrifice("knights"), responses.Sacrifice("knights"))
    yield empires().hand(0, "spy").hand(1, "military_bonus_2", "rats").politics().do(responses.Attack("spy", 1))
    yield empires(edition=1).hand(0, "spy").politics().do(responses.Attack("spy", 1))
    yield Table().hand(0, "spy", "rats", "legion").end_turn()
    yield Table(edition=1).set(0, resources=3, blue=12).end_turn()
    yield empires().row("iron", "homer").event("international_agreement")
    yield empires().pact("trade_routes_agreement", 0, 1).event("development_of_civilization")
    yield empires().pact("trade_routes_agreement", 0, 1).set(0, blue=7).event("economic_progress")
    yield empires().hand(0, "peace_treaty").pact("trade_routes_agreement", 1, 0).resign(2).politics()
    (table := empires().set(0, blue=0, blue_owed=1)).go_to(GivingUpTokens(0))
    yield table
    for step in (
        choices.ChoosingGoods(0, "raiders", -2),
        choices.LosingWorkers(0, "pestilence", 1),
        choices.Demolishing(0, "terrorism", 1, urban_only=True),
        choices.LosingColony(0, "independence_declaration"),
        choices.RuiningWonder(0, "ravages_of_time"),
        spoils.Plundering(0, "plunder_1", 1, 3),
        spoils.Annexing(0, "annex", 1),
        spoils.Eliminating(0, "infiltrate", 1),
        spoils.Raiding(0, "raid_1", 1, (1,), 1, round_up=True),
        spoils.SeizingTechnology(0, "war_over_technology", 1, 6),
    ):
        table = empires(edition=1 if isinstance(step, spoils.SeizingTechnology) else 2)
        table.go_to(step)
        yield table
