"""Moments that the suite's own matches hardly ever reach. Each function gives a scene just after such a move."""

from meadhall.conformance import Scene
from meadhall.engine.registry import load_game
from meadhall.games.king_and_assassins.rules.actions import EndTurn, Escape
from meadhall.games.through_the_ages.events.economy import ActionsForfeited
from meadhall.games.through_the_ages.rules.actions import PlayLeader
from meadhall.games.through_the_ages.rules.resolution import Resolving
from meadhall.games.through_the_ages.rules.responses import Eliminate
from meadhall.games.through_the_ages.rules.steps.spoils import Eliminating
from meadhall.games.through_the_ages.rules.steps.turn import Acting, NextTurn
from meadhall.games.walhalla.events.invasion import DeckRenewed


def play_at_random(scene):
    seat = scene.position.to_act[0]
    scene.play(seat, scene.chance.choice(scene.position.actions(seat)))


def the_deck_runs_out():
    scene = Scene(load_game("walhalla"), 3, match_seed="rare")
    scene.state.deck, scene.state.discards = [], scene.state.deck
    while not scene.happened(DeckRenewed):
        play_at_random(scene)
    return scene


def the_king_stands_at_a_gate():
    scene = Scene(load_game("king-and-assassins"), 2, match_seed="rare")
    play_at_random(scene)
    town = scene.state
    town.remove("king")
    town.put("king", town.board.cells[2, 2])
    assert scene.offers(0, Escape)
    scene.play(0, EndTurn())
    return scene


def with_homer():
    """Seat 0 also has the Pyramids, the Colossus unfinished, and Moses in its hand."""
    scene = Scene(load_game("through-the-ages"), 2, {"edition": 2}, match_seed="rare")
    world, taken = scene.state, ("homer", "pyramids", "moses", "colossus")
    world.row = tuple(None if card in taken else card for card in world.row)
    world.civil_deck = tuple(card for card in world.civil_deck if card not in taken)
    world.civs[0].leader, world.civs[0].wonders, world.civs[0].civil_hand = "homer", ("pyramids",), ("moses",)
    world.civs[0].unfinished = "colossus"
    world.round, world.active = 3, 0
    world.cards_changed()
    return scene


def homer_leaves_a_happy_face():
    scene = with_homer()
    scene.go_to(Acting(0), NextTurn())
    scene.play(0, PlayLeader("moses", wonder="pyramids"))
    return scene


def a_leader_is_eliminated():
    scene = with_homer()
    scene.state.active = 1
    scene.go_to(Eliminating(seat=1, card="infiltrate", other=0), Acting(1), NextTurn())
    scene.play(1, Eliminate("homer"))
    return scene


def a_rebellion_costs_actions():
    scene = with_homer()
    rebellion = Resolving(seat=1, card="rebellion", do="lose_next_civil_actions", amount=2)
    scene.go_to(Acting(0), rebellion, Acting(1), NextTurn())
    while not scene.happened(ActionsForfeited):
        play_at_random(scene)
    return scene


SCENES = {
    "king-and-assassins": [the_king_stands_at_a_gate],
    "through-the-ages": [homer_leaves_a_happy_face, a_leader_is_eliminated, a_rebellion_costs_actions],
    "walhalla": [the_deck_runs_out],
}
