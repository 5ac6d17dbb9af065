"""The leaders of ages II and III."""

import pytest

from meadhall.games.through_the_ages.rules.actions import Build, Destroy, Develop, PlayLeader, Upgrade, UseAbility
from meadhall.games.through_the_ages.rules.resolution import Resolving
from meadhall.games.through_the_ages.rules.responses import Attack, Bid, Commit, DiscardForBonus, PlayBonus, Sacrifice
from meadhall.games.through_the_ages.rules.steps.turn import Acting
from tests.games.through_the_ages.rules.cards.trial import Trial, both, figures, plays, plays_each


@plays_each(
    {
        "isaac_newton": "sci 2",
        "james_cook": "cul 3",
        "j_s_bach": "cul 2",
        "maximilien_robespierre": "MA 1",
        "napoleon_bonaparte": "MA 2, str 6",
        "william_shakespeare": "hap 1, cul 4",
        "albert_einstein": "sci 2",
        "bill_gates": "",
        "charlie_chaplin": "hap 2, cul 3",
        "mahatma_gandhi": "cul 2",
        "sid_meier": "cul 4, sci -3",
        "winston_churchill": "",
    },
    {
        "james_cook": "cul 4",
        "napoleon_bonaparte": "MA 1, str 4",
        "william_shakespeare": "cul 7",
        "bill_gates": None,
        "charlie_chaplin": None,
        "sid_meier": None,
        "nikola_tesla": "",
        "rock_n_roll_icon": "hap 2, cul 3",
        "game_designer": "cul 4, sci -3",
    },
)
def test_a_leader_changes_the_ratings(edition, card, row):
    table = Trial(edition).own(0, "medieval_army", "inhabited_territory_1", "wealthy_territory_1")
    table.own(0, "computers", "movies", "cannon", warriors=2, knights=2, air_forces=1)
    table.own(0, scientific_method=2, printing_press=3, drama=1, opera=1)
    assert table.mark().lead(card).changes() == figures(row)


@plays("isaac_newton")
def test_newton_gives_an_action_back_for_each_technology(edition, card):
    table = Trial(edition).lead(card).hand(0, "iron", "monarchy").set(0, science=20)
    assert table.do(Develop("iron")).left() == (4, 2)
    assert (Develop("monarchy", revolution=True) in table.offered()) == (edition == 2)
    assert table.end_turn().act().do(Develop("monarchy", revolution=True)).left() == (1, 3)


@plays("albert_einstein")
def test_einstein_scores_for_each_technology(edition, card):
    table = Trial(edition).own(0, "strategy", multimedia=1).lead(card).hand(0, "iron", "warfare").set(0, science=20)
    assert table.do(Develop("iron"), Develop("warfare")).civ().culture == 6
    assert table.ratings().science == 1 + 3 + 3


@plays("james_cook")
def test_cook_strengthens_a_colonising_force(edition, card):
    table = Trial(edition).lead(card).hand(0, "military_bonus_2", "legion", "rats", "spy")
    assert table.ratings().culture == 0
    most = {2: 1 + 2 + 2, 1: 1 + 3}[edition]
    assert table.event("historic_territory_1").offered(Bid)[-1] == Bid(most)
    table.do(Bid(most), Sacrifice("warriors"), PlayBonus("military_bonus_2"))
    if edition == 2:
        table.do(DiscardForBonus("legion"), DiscardForBonus("rats"))
    assert (table.step.total, table.offered()) == (most, [Commit()])
    assert table.do(Commit()).ratings().culture == 2


@plays("j_s_bach")
def test_bach_cheapens_theaters(edition, card):
    table = Trial(edition).lead(card).own(0, drama=1).hand(0, "opera", "journalism").set(0, science=9, resources=9)
    assert [table.cost(Develop(one))["science"] for one in ("opera", "journalism")] == [5 if edition == 2 else 6, 6]
    assert table.do(Develop("opera")).cost(Build("opera"))["resources"] == 8
    assert table.cost(Build("philosophy"))["resources"] == 3
    assert table.cost(Upgrade("drama", "opera"))["resources"] == 4


@plays("j_s_bach", editions=[2])
def test_bach_turns_one_urban_building_a_turn_into_a_theater(edition, card):
    table = Trial(edition).lead(card).own(0, "drama", "opera", alchemy=1, organized_religion=1).set(0, resources=9)

    def conversions():
        return {(one.card, one.to): table.cost(one).get("resources", 0) for one in table.offered(Upgrade) if one.using}

    assert conversions() == {
        ("philosophy", "drama"): 1,
        ("philosophy", "opera"): 5,
        ("alchemy", "drama"): 0,
        ("alchemy", "opera"): 2,
        ("organized_religion", "opera"): 1,
    }
    assert table.mark().do(Upgrade("alchemy", "opera", card)).changes() == figures("res -2, sci -2, cul 4, hap 1")
    assert (table.left(), conversions()) == ((3, 2), {})
    table.end_turn().act()
    assert conversions()
    table.own(0, opera=2)
    assert not conversions()


@plays("maximilien_robespierre")
def test_robespierre_pays_for_a_revolution_with_military_actions(edition, card):
    table = Trial(edition).lead(card).hand(0, "constitutional_monarchy").set(0, science=9, military_left=2)
    revolution = Develop("constitutional_monarchy", revolution=True)
    assert revolution not in table.offered()
    table.set(0, civil_left=0, military_left=3).do(revolution)
    assert (table.left(), table.civ().culture) == ((2, 0), 3 if edition == 2 else 0)


@plays("napoleon_bonaparte", editions=[1])
def test_the_first_editions_napoleon_counts_the_best_army_once_more_but_not_in_a_sacrifice(edition, card):
    table = Trial(edition).lead(card).own(0, "defensive_army", warriors=2, riflemen=2, cannon=2)
    assert table.ratings().strength == 14 + 6 + 3 + 6
    table.attack("plunder_1").do(Sacrifice("riflemen"), Sacrifice("riflemen"), Sacrifice("cannon"))
    assert table.step.total == 29 + 9 + 6


@plays("william_shakespeare")
def test_shakespeares_libraries_and_theaters_cheapen_each_other_in_the_second_edition(edition, card):
    table = Trial(edition).lead(card).own(0, "journalism", "opera").hand(0, "multimedia", "movies")
    table.set(0, science=20, resources=20)

    def costs():
        science = [table.cost(Develop(one))["science"] for one in ("multimedia", "movies")]
        return science + [table.cost(Build(one))["resources"] for one in ("journalism", "opera")]

    printed = [9, 10, 8, 8 if edition == 2 else 9]
    assert costs() == printed
    table.own(0, journalism=1)
    assert costs() == ([9, 9, 8, 7] if edition == 2 else printed)
    table.own(0, journalism=0, opera=1)
    assert costs() == ([8, 10, 7, 8] if edition == 2 else printed)


@plays_each({"bill_gates": 7}, {"bill_gates": None, "nikola_tesla": 0})
def test_labs_produce_resources_that_outlast_the_leader(edition, card, row):
    table = Trial(edition, age=3).lead(card).own(0, "transcontinental_railroad", alchemy=1, computers=2).end_turn()
    assert table.goods() == (2, 3 + 1 + 2 * 3)
    assert table.act().hand(0, "isaac_newton").do(PlayLeader("isaac_newton")).civ().culture == row
    assert table.own(0, "coal").do(Build("coal")).goods() == (2, 2)
    assert table.set(0, military_left=0).end_turn().goods() == (4, 2 + 2 + 2 * 3)


def test_with_too_few_tokens_mines_produce_before_labs_of_equal_worth():
    table = Trial(2, age=3).lead("bill_gates").own(0, iron=1, scientific_method=1, computers=1).set(0, blue=2)
    tokens = table.event("new_deposits").civ().tokens
    assert {card: count for card, count in tokens.items() if count} == {"computers": 1, "iron": 1}


LAB_LEADERS = pytest.mark.parametrize(("edition", "leader"), [(2, "bill_gates"), (1, "nikola_tesla")])


def tokens_of(table):
    return {card: count for card, count in table.civ().tokens.items() if count}


def gain(table, resources):
    table.go_to(Resolving(0, "development_of_crafts", "resources", resources), Acting(0))
    return table


@LAB_LEADERS
@pytest.mark.parametrize("workers", [0, 1])
def test_labs_hold_gains_with_or_without_a_worker(edition, leader, workers):
    table = gain(Trial(edition, age=3).lead(leader).own(0, computers=workers).set(0, blue=2), 4)
    assert (table.goods(), tokens_of(table)) == ((0, 4), {"computers": 1, "bronze": 1})


@LAB_LEADERS
def test_a_gain_goes_to_a_mine_before_a_lab_of_equal_worth(edition, leader):
    table = gain(Trial(edition, age=3).lead(leader).own(0, "iron", "scientific_method", "alchemy", "computers"), 6)
    assert tokens_of(gain(gain(table, 2), 1)) == {"computers": 2, "iron": 1, "bronze": 1}


@LAB_LEADERS
def test_labs_hold_change(edition, leader):
    table = Trial(edition, age=3).lead(leader).own(0, "oil", "computers").set(0, blue=0)
    table.civ().tokens["oil"] = 1
    assert (table.do(Build("bronze")).goods(), tokens_of(table)) == ((0, 3), {"computers": 1})


@LAB_LEADERS
def test_a_destroyed_lab_keeps_its_tokens(edition, leader):
    table = gain(Trial(edition, age=3).lead(leader).own(0, computers=1), 3)
    assert (table.do(Destroy("computers")).goods(), tokens_of(table)) == ((0, 3), {"computers": 1})


@LAB_LEADERS
def test_once_the_leader_has_left_labs_pay_but_take_neither_gains_nor_change(edition, leader):
    table = gain(Trial(edition, age=3).lead(leader).own(0, "alchemy", "scientific_method", "computers"), 6)
    assert tokens_of(table.lead("isaac_newton")) == {"computers": 2}
    assert tokens_of(gain(table, -1)) == {"computers": 1, "bronze": 2}
    assert tokens_of(gain(table, 3)) == {"computers": 1, "bronze": 5}


def test_bill_gates_scores_his_labs_when_the_game_ends():
    table = Trial(2, age=4).lead("bill_gates").own(0, alchemy=1, computers=2)
    table.state.is_last_round = True
    assert table.next_turn().position.result.scores == (7, 0)


@plays("nikola_tesla", editions=[1])
def test_tesla_makes_the_labs_and_libraries_of_rivals_dearer(edition, card):
    table = Trial(edition).lead(card)
    works = Build("alchemy"), Upgrade("philosophy", "alchemy"), Build("journalism"), Build("religion")
    for seat, costs in enumerate(([6, 3, 8, 3], [7, 4, 9, 3])):
        table.own(seat, "alchemy", "journalism").set(seat, resources=9).act(seat)
        assert [table.cost(work)["resources"] for work in works] == costs


@plays("mahatma_gandhi")
def test_gandhi_attacks_nobody_and_is_twice_as_dear_to_attack(edition, card):
    table = Trial(edition, 3).lead(card).own(0, warriors=2).own(1, "communism", warriors=3)
    attacks = ("spy", "war_over_technology")
    assert not table.hand(0, *attacks).politics().offered(Attack)
    table.hand(1, *attacks, "war_over_culture_3").politics(1)
    assert {(one.card, one.target): table.cost(one)["military_actions"] for one in table.offered(Attack)} == {
        ("spy", 0): 2,
        ("spy", 2): 1,
        ("war_over_technology", 0): 4,
        ("war_over_technology", 2): 2,
        ("war_over_culture_3", 2): 3,
    }


@plays("winston_churchill", editions=[2])
def test_churchill_gives_culture_once_a_turn_whether_chosen_or_not(edition, card):
    table = Trial(edition).lead(card).set(0, military_left=0).end_turn()
    assert table.civ().culture == 3
    assert table.act().do(UseAbility(card, "culture")).civ().culture == 6
    assert not table.offered(UseAbility)
    assert table.end_turn().civ().culture == 6


@plays("winston_churchill", editions=[2])
def test_churchill_may_arm_instead(edition, card):
    table = Trial(edition).lead(card).hand(0, "tanks", "cannon", "oil").set(0, science=30, resources=9)
    table.do(UseAbility(card, "military"))
    assert [table.cost(Develop(one))["science"] for one in ("tanks", "cannon", "oil")] == [6, 3, 9]
    assert table.do(Develop("oil"), Develop("tanks")).cost(Develop("cannon"))["science"] == 6
    assert table.cost(Build("tanks")) == {"military_actions": 1, "pool": 3, "resources": 4}
    assert table.end_turn().civ().culture == 0


def test_the_first_editions_churchill_cheapens_every_type_of_unit():
    units = ("riflemen", "cavalrymen", "cannon", "air_forces")
    table = Trial(1).lead("winston_churchill").hand(0, *units).set(0, science=9, resources=9)
    assert [table.cost(Develop(one))["science"] for one in units] == [2, 3, 4, 8]
    table.own(0, *units).attack("war_over_technology", target=0, seat=1).act()
    assert [table.cost(Build(one))["resources"] for one in units] == [3, 3, 3, 5]


@plays("winston_churchill", editions=[1])
def test_the_first_editions_churchill_arms_cheaply_and_defends_twice_as_well(edition, card):
    table = Trial(edition).lead(card).own(0, "riflemen").hand(0, "tanks", "oil", "military_bonus_2")
    table.set(0, science=9, resources=9)
    assert [table.cost(Develop(one))["science"] for one in ("tanks", "oil")] == [6, 9]
    works = Build("riflemen"), Upgrade("warriors", "riflemen"), Build("bronze")
    assert [table.cost(work)["resources"] for work in works] == [5, 3, 2]
    table.attack("war_over_technology", target=0, seat=1).act()
    assert [table.cost(work)["resources"] for work in works] == [3, 3, 2]
    table.own(1).attack("spy", target=0, seat=1).do(Commit(), PlayBonus("military_bonus_2"))
    assert table.step.total == 1 + 8


@both
@pytest.mark.parametrize("card", ["isaac_newton", "albert_einstein", "james_cook", "j_s_bach"])
def test_a_leader_adds_nothing_for_cards_without_workers(edition, card):
    table = Trial(edition).own(0, "computers", "multimedia", "movies")
    assert table.mark().lead(card).changes() == {}
