"""Why something cannot be done, and which moves are asked about first."""

from meadhall.games.obscura_tempora.rules import steps
from meadhall.games.obscura_tempora.rules.actions import (
    AcceptTrade,
    Attack,
    Buy,
    CancelTrade,
    Defend,
    EndTurn,
    Found,
    GiveWay,
    Improve,
    OfferTrade,
    OpenTrade,
    Pay,
    PlaceMoney,
    PlaceRest,
)
from meadhall.text.phrases import render
from tests.games.obscura_tempora.tables import abbey, realm, table, town


def reasons(scene, seat=0):
    unavailable = scene.position.steps[0].unavailable(scene.state, seat)
    return {one.action: render(one.reason, ["Ada", "Bo", "Cy"]) for one in unavailable}


def warning(scene, seat, action):
    assert action in scene.position.actions(seat)
    phrase = action.warning(scene.state, seat)
    return phrase and render(phrase)


def test_a_lot_is_too_dear_or_too_large():
    scene = table(realm(castle=[2, 3]), realm())
    assert reasons(scene) == {
        Buy(3): "3 things cost 6 florins; you have 5.",
        OpenTrade(1): "You have no card to trade.",
    }
    scene.play(0, Buy(1), Pay("castle-1", 2))
    assert reasons(scene)[Buy(2)] == "2 things cost 4 florins; you have 3."
    assert reasons(scene)[Buy(3)] == "You may buy 3 things a turn, and have bought 1."


def test_a_trade_needs_cards_on_both_sides_and_an_offer_left():
    scene = table(realm(hand=["wall"], castle=[5]), realm(hand=["port"]), realm())
    assert reasons(scene)[OpenTrade(2)] == "Cy has no card to trade."
    scene.play(0, *[OpenTrade(1), CancelTrade()] * 3)
    assert reasons(scene)[OpenTrade(1)] == "You have made this turn's 3 offers."


def test_an_offer_wants_another_kind_which_the_partner_must_hold():
    scene = table(realm(hand=["wall"]), realm(hand=["port"]))
    scene.play(0, OpenTrade(1))
    assert list(reasons(scene)) == [OfferTrade("wall", "wall")]
    scene.play(0, OfferTrade("wall", "abbey"))
    assert reasons(scene, 1) == {AcceptTrade(): "To accept the trade you would need an abbey in your hand."}


def test_each_weapon_has_its_own_targets():
    attacker = realm(hand=["bishop", "catapult", "militia", "town"])
    scene = table(attacker, realm(town("wall"), town()), at=steps.Attacking)
    why = reasons(scene)
    assert {why[action] for action in why if action.card == "bishop"} == {
        "A bishop attacks abbeys, and no rival has one."
    }
    assert why[Attack("militia", "town-2")] == "Militia attack only a town with no wall."
    assert why[Attack("catapult", "town-3")] == "A catapult attacks only a town with a wall."
    assert why[Attack("militia", "castle-2")] == "A castle cannot be attacked."
    assert why[Found("town")] == "Buildings are laid at the end of your turn, after your income."


def test_an_attack_that_can_gain_nothing_is_asked_about():
    rival = realm(town(), town("port"), town(money=[0]), abbey())
    scene = table(realm(hand=["bishop", "militia", "saracens"]), rival, at=steps.Attacking)
    assert {attack for attack in scene.offers(0, Attack) if warning(scene, 0, attack)} == {
        Attack("militia", "town-2"),
        Attack("saracens", "town-2"),
        Attack("militia", "town-3"),
    }


def test_a_defender_hears_which_card_would_do():
    scene = table(realm(hand=["saracens", "militia"]), realm(hand=["bishop", "militia"]), at=steps.Attacking)
    scene.play(0, Attack("saracens", "town-2"))
    assert reasons(scene, 1) == {Defend("bishop"): "Only militia can stop this attack."}
    assert warning(scene, 1, GiveWay()) == "You could stop this attack with militia from your hand."
    scene.play(1, Defend("militia"))
    scene.play(0, Attack("militia", "town-2"))
    assert warning(scene, 1, GiveWay()) is None


def test_the_castle_takes_one_card_of_income_and_no_loot():
    scene = table(realm(town(), town()), realm(), at=steps.DrawingIncome, money=[1, 1, 4])
    assert reasons(scene) == {PlaceRest("castle-1"): "Your castle takes only one money card a turn."}
    scene.play(0, PlaceMoney("castle-1", 4))
    assert set(reasons(scene)) == {PlaceRest("castle-1"), PlaceMoney("castle-1", 1)}

    scene = table(realm(town(), town(), hand=["militia"]), realm(town(money=[3])), at=steps.Attacking)
    scene.play(0, Attack("militia", "town-3"))
    assert reasons(scene) == {PlaceMoney("castle-1", 3): "Loot goes under towns only."}


def test_building_needs_an_old_town_with_room_and_is_not_forgotten():
    scene = table(realm(town("wall"), town("wall", "port"), hand=["port", "town", "wall"]), realm(), at=steps.Building)
    assert warning(scene, 0, EndTurn()) == "You could still build a town and a port, at no cost."
    scene.play(0, Found("town"))
    assert reasons(scene) == {
        Improve("port", "castle-1"): "Ports, markets and walls are built in towns only.",
        Improve("port", "town-2"): "This town has a port already.",
        Improve("port", "town-4"): "This town is new. You can build in it from your next turn.",
        Improve("wall", "castle-1"): "Each of your towns has a wall already, or is too new to build in.",
    }
    scene.play(0, Improve("port", "town-1"))
    assert warning(scene, 0, EndTurn()) is None
