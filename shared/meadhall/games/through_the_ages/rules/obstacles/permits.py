"""What a permit could be used for, and what stands in the way of each use."""

from collections.abc import Iterable, Iterator

from meadhall.engine import Who
from meadhall.games.through_the_ages.model.effects import Permit
from meadhall.games.through_the_ages.model.kinds import TECHNOLOGIES, URBAN
from meadhall.games.through_the_ages.rules import actions, offers
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.rules.obstacles.means import Obstacles, shortfalls
from meadhall.games.through_the_ages.text import reasons
from meadhall.games.through_the_ages.text.names import card_name


def uses_of(costs: Costs, permits: Iterable[Permit], using: str | None) -> Iterator[tuple[actions.Paid, Obstacles]]:
    for permit in permits:
        for action in _uses(costs, permit, using):
            yield action, _obstacles(costs, permit, action)


def _uses(costs: Costs, permit: Permit, using: str | None) -> Iterable[actions.Paid]:
    civ, cards = costs.civ, costs.cards
    fitting = [one for one in civ.workers if cards[one].kind in permit.kinds or one == permit.card]
    match permit.action:
        case "population":
            return [actions.IncreasePopulation(using)]
        case "build" | "recruit":
            return [actions.Build(one, using) for one in fitting]
        case "upgrade":
            return [actions.Upgrade(one, to, using) for one, to in costs.modifiers.upgrades if to in fitting]
        case "convert":
            urban = [one for one in civ.workers if cards[one].kind in URBAN]
            pairs = [(one, to) for to in fitting for one in urban if offers.converts(cards[one], cards[to])]
            return [actions.Upgrade(one, to, using) for one, to in pairs]
        case "stage":
            return [actions.BuildStages(1, using)] if civ.unfinished else []
        case "develop":
            held = [one for one in civ.civil_hand if cards[one].kind in TECHNOLOGIES]
            revolutions = [actions.Develop(one, True, using) for one in held if cards[one].kind == "government"]
            return [actions.Develop(one, False, using) for one in held] + ([] if using else revolutions)


def _obstacles(costs: Costs, permit: Permit, action: actions.Paid) -> Obstacles:
    civ, deed = costs.civ, action.deed(costs.state, costs.seat)
    crowded = reasons.URBAN_LIMIT.filled(deed=deed, count=costs.modifiers.totals["urban_limit"])
    if permit.action in ("population", "recruit") and not civ.yellow:
        yield reasons.YELLOW_BANK_EMPTY
    if isinstance(action, actions.Build):
        if not offers.has_room(costs, costs.cards[action.card]):
            yield crowded
        if permit.action == "build" and not civ.unused:
            yield reasons.NO_UNUSED_WORKER.filled(deed=deed)
    elif isinstance(action, actions.Upgrade):
        if not civ.workers[action.card]:
            yield reasons.NO_WORKER_THERE.filled(deed=deed, card=action.name(costs.state))
        if permit.action == "convert" and not offers.has_room(costs, costs.cards[action.to]):
            yield crowded
    elif isinstance(action, actions.Develop):
        if pact := offers.unfunded_pact(costs):
            partner, card = Who(pact.partner_of(costs.seat)), card_name(costs.cards[pact.card])
            yield reasons.PARTNER_LACKS_SCIENCE.filled(deed=deed, who=partner, card=card)
        if action.revolution and not offers.may_revolt(costs, permit, None):
            by_army = "military_revolution" in costs.modifiers.powers
            yield (reasons.NEEDS_ALL_MILITARY if by_army else reasons.NEEDS_ALL_CIVIL).filled(deed=deed)
    yield from shortfalls(costs, action)
    if permit.action == "stage" and not offers.has_markers(costs, permit, costs.stages(1, permit), 1):
        yield reasons.NO_MARKER.filled(deed=deed)
