"""Why an action is not on offer. The steps alone say what is legal: these only word what they leave out."""

from collections.abc import Iterator

from meadhall.engine import Action, Phrase, Seat, Step, Unavailable, Who, say, say_count
from meadhall.games.obscura_tempora.model.blows import blow_at
from meadhall.games.obscura_tempora.model.components import (
    DEFENCE_AGAINST,
    IMPROVEMENTS,
    SETTLEMENTS,
    WEAPONS,
    Improvement,
    Weapon,
)
from meadhall.games.obscura_tempora.model.state import Land, Site
from meadhall.games.obscura_tempora.rules import actions
from meadhall.games.obscura_tempora.text.words import A_THING, florins

Reasons = Iterator[tuple[Action[Land], Phrase]]

_NOT_YET_ATTACKING = say("Weapons come next: go on to attacks first.")
_NOT_YET_BUILDING = say("Buildings are laid at the end of your turn, after your income.")
_DONE_ATTACKING = say("Your attacks are over for this turn. The card stays in your hand.")
_NO_TARGET: dict[Weapon, Phrase] = {
    "catapult": say("A catapult attacks walls, and no rival has one."),
    "militia": say("Militia attack towns with no wall, and every rival's town has one."),
    "bishop": say("A bishop attacks abbeys, and no rival has one."),
}
_WRONG_TARGET: dict[Weapon, Phrase] = {
    "catapult": say("A catapult attacks only a town with a wall."),
    "saracens": say("Saracens attack only towns."),
    "militia": say("Militia attack only a town with no wall."),
    "bishop": say("A bishop attacks only an abbey."),
}
_STOPPED_BY: dict[Weapon, Phrase] = {
    "catapult": say("Only a catapult can stop this attack."),
    "militia": say("Only militia can stop this attack."),
    "bishop": say("Only a bishop can stop this attack."),
}


def left_out(step: Step[Land], state: Land, seat: Seat, reasons: Reasons) -> list[Unavailable[Land]]:
    offered = set(step.offer(state, seat))
    return [Unavailable(action, reason) for action, reason in reasons if action not in offered]


def in_reinforcing(state: Land, seat: Seat) -> Reasons:
    for count in range(1, state.setup.components.purchases_per_turn + 1):
        yield actions.Buy(count), _no_lot(state, seat, count)
    for partner in range(state.setup.players):
        if partner != seat:
            yield actions.OpenTrade(partner), _no_trade(state, seat, partner)
    yield from _weapons(state, seat, _NOT_YET_ATTACKING)
    yield from _buildings(state, seat, _NOT_YET_BUILDING)


def _no_lot(state: Land, seat: Seat, count: int) -> Phrase:
    most, bought = state.setup.components.purchases_per_turn, state.things_bought
    if bought + count > most:
        return say_count(
            "You may buy {count} thing a turn, and have bought {bought}.",
            "You may buy {count} things a turn, and have bought {bought}.",
            count=most,
            bought=bought,
        )
    return say_count(
        "{count} thing costs {price}; you have {money}.",
        "{count} things cost {price}; you have {money}.",
        count=count,
        price=florins(actions.Buy(count).price(state)),
        money=state.realms[seat].florins(),
    )


def _no_trade(state: Land, seat: Seat, partner: Seat) -> Phrase:
    if not state.realms[seat].hand:
        return say("You have no card to trade.")
    if not state.realms[partner].hand:
        return say("{who} has no card to trade.", who=Who(partner))
    return say_count(
        "You have made this turn's {count} offer.",
        "You have made this turn's {count} offers.",
        count=state.setup.components.offers_per_turn,
    )


def in_paying(state: Land, seat: Seat) -> Reasons:
    why = say("First pay the {money} that you owe.", money=florins(state.owed))
    yield from _weapons(state, seat, why)
    yield from _buildings(state, seat, why)


def in_offering(state: Land, seat: Seat) -> Reasons:
    for kind in dict.fromkeys(state.realms[seat].hand):
        yield actions.OfferTrade(kind, kind), say("Ask for another kind of card than the one that you give.")


def in_answering(state: Land) -> Reasons:
    if state.terms is not None:
        why = say("To accept the trade you would need {card} in your hand.", card=A_THING[state.terms.want])
        yield actions.AcceptTrade(), why


def in_attacking(state: Land, seat: Seat) -> Reasons:
    own = state.realms[seat].sites
    theirs = {name: site for realm in state.realms for name, site in realm.sites.items() if name not in own}
    for card in WEAPONS:
        if card not in state.realms[seat].hand:
            continue
        if card in _NO_TARGET and not any(blow_at(card, site) for site in theirs.values()):
            yield actions.Attack(card, next(iter(theirs))), _NO_TARGET[card]
            continue
        for name, site in theirs.items():
            why = say("A castle cannot be attacked.") if site.kind == "castle" else _WRONG_TARGET[card]
            yield actions.Attack(card, name), why
        for name in own:
            yield actions.Attack(card, name), say("That is yours. Attack a rival's town or abbey.")
    yield from _buildings(state, seat, _NOT_YET_BUILDING)


def in_defending(state: Land, seat: Seat, weapon: Weapon) -> Reasons:
    why = _STOPPED_BY[DEFENCE_AGAINST[weapon]]
    yield from ((actions.Defend(card), why) for card in WEAPONS if card in state.realms[seat].hand)
    yield from _buildings(state, seat, why)


def in_placing_loot(state: Land, seat: Seat) -> Reasons:
    yield from _placements(state, seat, say("Loot goes under towns only."))
    first = say("First hide your loot.")
    yield from _weapons(state, seat, first)
    yield from _buildings(state, seat, first)


def in_placing_income(state: Land, seat: Seat) -> Reasons:
    yield from _placements(state, seat, say("Your castle takes only one money card a turn."))
    yield from _weapons(state, seat, _DONE_ATTACKING)
    yield from _buildings(state, seat, _NOT_YET_BUILDING)


def _placements(state: Land, seat: Seat, why: Phrase) -> Reasons:
    realm = state.realms[seat]
    for name in realm.sites:
        yield from ((actions.PlaceMoney(name, worth), why) for worth in dict.fromkeys(realm.unplaced))
        if len(realm.unplaced) > 1:
            yield actions.PlaceRest(name), why


def in_building(state: Land, seat: Seat) -> Reasons:
    realm = state.realms[seat]
    for card in IMPROVEMENTS:
        if card not in realm.hand:
            continue
        if any(site.can_take(card) for site in realm.sites.values()):
            yield from ((actions.Improve(card, name), _no_room(card, site)) for name, site in realm.sites.items())
        else:
            why = say("Each of your towns has {card} already, or is too new to build in.", card=A_THING[card])
            yield actions.Improve(card, next(iter(realm.sites))), why
    yield from _weapons(state, seat, _DONE_ATTACKING)


def _no_room(card: Improvement, site: Site) -> Phrase:
    if site.kind != "town":
        return say("Ports, markets and walls are built in towns only.")
    if site.is_new:
        return say("This town is new. You can build in it from your next turn.")
    return say("This town has {card} already.", card=A_THING[card])


def _weapons(state: Land, seat: Seat, why: Phrase) -> Reasons:
    """One use of each weapon in hand stands for them all."""
    site = next(iter(state.realms[seat - 1].sites))
    return ((actions.Attack(card, site), why) for card in WEAPONS if card in state.realms[seat].hand)


def _buildings(state: Land, seat: Seat, why: Phrase) -> Reasons:
    realm = state.realms[seat]
    yield from ((actions.Found(card), why) for card in SETTLEMENTS if card in realm.hand)
    yield from ((actions.Improve(card, next(iter(realm.sites))), why) for card in IMPROVEMENTS if card in realm.hand)
