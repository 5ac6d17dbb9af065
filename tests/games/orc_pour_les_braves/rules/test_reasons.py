"""Why something cannot be done, and which moves are asked about first."""

from meadhall.games.orc_pour_les_braves import GAME
from meadhall.games.orc_pour_les_braves.rules.actions import (
    Demand,
    Desert,
    Hire,
    NameChampion,
    NamePeople,
    Pass,
    PlanDesertions,
    PlanRecruitments,
    Raid,
    Recruit,
)
from meadhall.text.phrases import render
from tests.games.orc_pour_les_braves.scenes import at_war, deal_until, dealing, fight, recruited


def reasons(scene, seat):
    return {one.action: render(one.reason) for one in scene.position.steps[0].unavailable(scene.state, seat)}


def warning(scene, seat, action):
    assert action in scene.position.actions(seat)
    phrase = action.warning(scene.state, seat)
    return phrase and render(phrase)


def test_piles_wait_for_the_start_card_and_a_card_is_cancelled_once():
    scene = deal_until(dealing("live"), 2)
    scene.play(2, Desert(0, 1))
    assert reasons(scene, 1) == {
        **{Recruit(pile): "No pile can be recruited until the start card turns up." for pile in range(8)},
        Desert(0, 1): "The top card of pile 0 is cancelled already.",
    }


def test_a_recruitment_card_shields_the_top_card_and_both_kinds_run_out():
    scene = deal_until(dealing("live"), 32)
    scene.play(1, Recruit(0), Recruit(1))
    scene.play(2, Desert(2, 27), Desert(3, 28))
    assert reasons(scene, 1)[Recruit(5)] == "You have no recruitment card left in this round."
    assert reasons(scene, 1)[Desert(0, 25)] == "A recruitment card covers pile 0, so its top card is safe."
    assert reasons(scene, 2)[Desert(4, 29)] == "You have no desertion card left in this round."


def test_a_pile_that_the_last_short_lap_missed_may_still_be_covered():
    scene = dealing("turns", players=7)
    deal_until(scene, 70)
    for seat in list(scene.position.to_act):
        scene.play(seat, PlanRecruitments((13,) if seat == 1 else ()), PlanDesertions(()))
    assert reasons(scene, 2) == {}
    scene.play(2, PlanRecruitments(()))
    assert reasons(scene, 2) == {PlanDesertions((13,)): "A recruitment card covers pile 13, so its top card is safe."}


def test_leaving_the_deal_with_a_recruitment_card_is_asked_about():
    scene = deal_until(dealing("turns"), 72)
    assert warning(scene, 1, PlanRecruitments(())) is None
    deal_until(scene, 80)
    assert [warning(scene, 1, PlanRecruitments(piles)) for piles in ((), (3,), (3, 4))] == [
        "The deal is over, and you could still recruit 2 more piles.",
        "The deal is over, and you could still recruit 1 more pile.",
        None,
    ]
    live = deal_until(dealing("live"), 80)
    live.play(1, Recruit(0), Recruit(1))
    assert [bool(warning(live, seat, Pass())) for seat in (1, 2)] == [False, True]


def test_a_spy_takes_no_spy_and_is_warned_of_a_second_giant():
    scene = recruited({1: "spy_1 giant", 2: "spy_2 giant troll"})
    assert list(reasons(scene, 0)) == [NameChampion(0)]
    scene.play(0, NameChampion(1))
    assert reasons(scene, 1) == {
        Demand(1, "spy_1"): "That card is yours already.",
        Demand(1, "giant"): "That card is yours already.",
        Demand(2, "spy_2"): "A spy cannot take another spy.",
    }
    assert [warning(scene, 1, action) for action in (Demand(2, "giant"), Demand(2, "troll"), Pass())] == [
        "You would have 2 giants, who quarrel and all leave before the war.",
        None,
        "Your spy is discarded even if it takes nothing.",
    ]


def test_only_mercenaries_are_hired_and_a_war_machine_wants_a_goblin():
    scene = at_war({1: "orc_soldier dwarf_chief commando goblin war_machine", 2: "orc_chief"})
    scene.play(0, NamePeople("orc"))
    assert reasons(scene, 1) == {
        Hire(("dwarf_chief",)): "Only mercenaries can join: the dwarf troops wait for their own battle.",
        Hire(("commando",)): "Commandos are sent once all have chosen their mercenaries.",
    }
    assert {hire.mercenaries for hire in scene.offers(1, Hire) if warning(scene, 1, hire)} == {("war_machine",)}
    scene.play(1, Hire(("goblin",)))
    assert set(reasons(scene, 1)) == {Raid(1, "orc"), Raid(1, "mercenary")}
    assert warning(scene, 1, Pass()) is None


def test_what_is_held_back_from_the_last_battle_is_lost():
    scene = fight(at_war({1: "barbarian_soldier troll commando", 2: "barbarian_veteran"}), "orc", "dwarf")
    assert reasons(scene, 0)[NamePeople("orc")] == "Each people fights once a round, and the orc troops have fought."
    scene.play(0, NamePeople("skeleton"))
    assert warning(scene, 1, Hire(())) == "This is the round's last battle, and mercenaries are not kept."
    scene.play(1, Hire(("troll",)))
    assert warning(scene, 1, Pass()) == "This is the round's last battle, and commandos are not kept."


def test_the_catalogue_says_what_a_card_needs():
    kinds = GAME.catalogue(at_war({}).state.setup.components)["kinds"]
    assert {kind.id: kind.needs for kind in kinds if kind.needs} == {"war_machine": "goblin"}
