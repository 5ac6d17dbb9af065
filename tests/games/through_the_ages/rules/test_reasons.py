"""Why an action is not on offer, and what a player is warned of. The figures are those of the rules."""

import pytest

from meadhall.engine import FastChance, Position
from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.rules import actions, responses
from meadhall.games.through_the_ages.rules.civilisation.costs import Quote
from meadhall.games.through_the_ages.rules.obstacles.acting import turn_wishes
from meadhall.games.through_the_ages.rules.steps import choices, spoils
from meadhall.games.through_the_ages.rules.steps.political_obstacles import political_wishes
from meadhall.games.through_the_ages.rules.steps.politics import Politics
from meadhall.games.through_the_ages.rules.steps.turn import Acting
from meadhall.text.phrases import render
from tests.games.through_the_ages.table import EDITIONS, Table
from tests.games.through_the_ages.text.test_languages import gaps_in

NAMES = ("Ann", "Bo", "Cy", "Di")


def why_not(table, action):
    (reason,) = [one.reason for one in table.step.unavailable(table.state, table.asked) if one.action == action]
    return render(reason, NAMES)


def warning_of(table, action):
    assert action in table.offered()
    warning = action.warning(table.state, table.asked)
    return warning and render(warning, NAMES)


def test_what_is_lacking_is_named_with_its_figures():
    table = Table().row(*[None] * 9, "irrigation").hand(0, "iron", "monarchy").own(0, "alchemy")
    table.set(0, food=1, resources=2, science=3, civil_left=2)
    assert why_not(table, actions.Develop("iron")) == "Develop Iron: this costs 5 science, but you have 3."
    assert why_not(table, actions.IncreasePopulation()).endswith("costs 2 food, but you have 1.")
    assert why_not(table, actions.Upgrade("philosophy", "alchemy")).endswith("costs 3 resources, but you have 2.")
    assert why_not(table, actions.TakeCard("irrigation", 10)).endswith("costs 3 civil actions, but you have 2.")
    assert "all the civil actions" in why_not(table, actions.Develop("monarchy", revolution=True))


def test_resources_for_units_count_towards_what_a_player_has():
    table = Table().own(0, "knights").set(0, resources=1)
    table.civ().note(pool=1)
    assert why_not(table, actions.Build("knights")) == "Build Knights: this costs 3 resources, but you have 2."


def test_a_limit_comes_before_a_price():
    table = Table().row("pyramids", "homer", "iron", "stockpile").hand(0, "iron", "alchemy", "knights", "monarchy")
    table.own(0, philosophy=2).set(0, unfinished="colossus", leader_ages=(0,), unused=0, civil_left=0)
    assert why_not(table, actions.TakeCard("pyramids", 1)).startswith("You must complete Colossus")
    assert "leader of age A" in why_not(table, actions.TakeCard("homer", 2))
    assert why_not(table, actions.TakeCard("iron", 3)) == "You already have Iron."
    assert why_not(table, actions.TakeCard("stockpile", 4)).endswith("holds 4 cards at most.")
    assert "allows 2 urban buildings" in why_not(table, actions.Build("philosophy"))
    assert "no unused worker" in why_not(table, actions.Build("bronze"))


def test_an_action_card_says_what_keeps_it_in_the_hand():
    table = Table().row("stockpile").hand(0, "engineering_genius_a", "frugality_a").do(actions.TakeCard("stockpile", 1))
    assert "from your next turn on" in why_not(table, actions.PlayActionCard("stockpile"))
    assert "nothing that Engineering Genius A" in why_not(table, actions.PlayActionCard("engineering_genius_a"))
    assert why_not(table, actions.PlayActionCard("frugality_a")).endswith("costs 2 food, but you have 0.")


def test_a_card_says_in_which_phase_it_is_played():
    table = Table().row("iron").hand(0, "rats", "legion")
    assert "in politics" in why_not(table, responses.PrepareEvent("rats"))
    assert "after your politics" in why_not(table.politics(), actions.PlayTactic("legion"))
    assert "after your politics" in why_not(table, actions.TakeCard("iron", 1))


def test_each_rival_has_a_reason_of_their_own():
    table = Table(4).own(0, warriors=2).own(1, warriors=3).pact("peace_treaty", 0, 2).hand(0, "spy", "annex").politics()
    assert why_not(table, responses.Attack("spy", 1)).endswith("you have 2 strength, and Bo has 3.")
    assert why_not(table, responses.Attack("spy", 2)) == "A pact forbids you to attack Cy."
    assert why_not(table, responses.Attack("annex", 3)) == "Di has nothing that Annex could be aimed at."


def test_a_bid_and_a_force_say_how_far_they_reach():
    table = Table().own(0, warriors=2).hand(0, "military_bonus_1", "rats").event("wealthy_territory_1")
    assert why_not(table, responses.Bid(4)).endswith("can send is 3.")
    assert "at least one unit" in why_not(table.do(responses.Bid(3)), responses.Commit())
    assert why_not(table.do(responses.Sacrifice("warriors")), responses.Commit()).endswith("it is 1, and you bid 3.")
    assert "not a bonus card" in why_not(table, responses.DiscardForBonus("rats"))


@pytest.mark.parametrize(
    ("step", "action", "reason"),
    [
        (spoils.Raiding(0, "raid_1", 1, (1,), 1, True), responses.Demolish(1, "opera"), "reaches up to age I."),
        (choices.Demolishing(0, "terrorism", 1, True), responses.Demolish(1, "bronze"), "not an urban building."),
        (spoils.SeizingTechnology(0, "war_over_technology", 1, 4), responses.Seize("code_of_laws"), "you 4 to take."),
        (choices.RuiningWonder(1, "ravages_of_time"), responses.GiveUp("kremlin"), "can fall into ruin."),
    ],
)
def test_a_choice_says_what_is_out_of_its_reach(step, action, reason):
    table = Table().own(1, "masonry", "code_of_laws", "pyramids", "colossus", "kremlin", religion=1, opera=1)
    table.go_to(step)
    assert why_not(table, action).endswith(reason)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_reasons_agree_with_the_offers_throughout_a_match(edition):
    chance, phrases = FastChance(edition), []
    position = Position.start(GAME, GAME.setup(3, {"edition": edition}), chance)
    while position.to_act:
        state, step, (seat,) = position.state, position.steps[0], position.to_act
        offered = position.actions(seat)
        used = {getattr(one, "using", None) for one in offered} | {getattr(one, "card", None) for one in offered}
        wishes = {Acting: turn_wishes, Politics: political_wishes}.get(type(step), lambda costs: ())
        for action, obstacles in wishes(Quote(state, seat)):
            is_barred = next(iter(obstacles), None) is not None
            if isinstance(action, actions.PlayActionCard | actions.UseAbility) and not is_barred:
                assert action.card in used, action
            else:
                assert is_barred == (action not in offered), action
        phrases += [one.reason for one in step.unavailable(state, seat)][-3:]
        choice = [one for one in offered if not one.concedes and not isinstance(one, actions.Destroy)]
        position.act(seat, choice[chance.below(len(choice))], chance)
    assert gaps_in(phrases) == set()


def test_ending_a_turn_warns_of_civil_actions_an_uprising_and_a_famine():
    end = actions.EndTurn()
    assert warning_of(Table().set(0, civil_left=0), end) is None, "military actions draw cards"
    assert warning_of(Table(), end) == "You still have 4 civil actions, which will be lost."
    assert warning_of(Table().set(0, civil_left=0, yellow=12), end).startswith("An uprising is coming")
    starving = Table().own(0, agriculture=1, religion=2).set(0, civil_left=0, yellow=12)
    assert warning_of(starving, end).endswith("short of 1 food, which costs up to 4 culture.")


def test_an_attack_warns_of_a_rival_who_is_no_weaker():
    table = Table(3).own(0, warriors=2).own(1, warriors=2).hand(0, "war_over_territory").politics()
    assert warning_of(table, responses.Attack("war_over_territory", 1)).endswith("you have 2 strength, and Bo has 2.")
    assert warning_of(table, responses.Attack("war_over_territory", 2)) is None
