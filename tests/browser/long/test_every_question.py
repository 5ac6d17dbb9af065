"""Every kind of step that asks a player has its question in view at both sizes, on opening and on arriving live."""

from functools import cache

import pytest

from meadhall.bots.at_random import random_action
from meadhall.engine import FastChance, Position, Step
from meadhall.engine.registry import game_ids, load_game
from tests.browser.games.through_the_ages.positions import questions
from tests.browser.in_view import outlook, view_faults
from tests.browser.staging import Stage, as_shown
from tests.browser.wording import PHONE

MATCHES = 6
NOT_ASKED = {"actions": [], "optional": False, "next_tick_at": None, "to_act": []}
TOUCH_WHAT_IS_SEEN = """(name) => document.querySelector(`[data-pick=open][data-target="${name}"]`)
  .dispatchEvent(new MouseEvent("click", {bubbles: true}))"""


def met_at_random(game, players, is_live):
    """Each position of some seeded matches, with the seat that is asked."""
    for seed in range(MATCHES):
        chance = FastChance(seed)
        position = Position.start(game, game.setup(players, live=is_live), chance)
        while position.result is None:
            if position.timer_ms() is not None and (not position.to_act or chance.random() < 0.7):
                position.tick(chance)
                continue
            seat = position.to_act[-1]
            yield position, seat
            if action := random_action(position.actions(seat), False, chance):
                position.act(seat, action, chance)


@cache
def questions_of(game):
    """Of each kind of step, at the fewest and the most players, the first and the one with the most on offer."""
    first, widest = {}, {}
    for players in {game.min_players, game.max_players}:
        for is_live in (False, True):
            for position, seat in met_at_random(game, players, is_live):
                kind, count = (type(position.steps[0]), players), len(position.actions(seat))
                if count > widest.get(kind, (-1,))[0]:
                    widest[kind] = count, as_shown(position, seat)
                    first.setdefault(kind, widest[kind][1])
    found = [(kind, shown) for (kind, _), shown in first.items()]
    found += [(kind[0], shown) for kind, (_, shown) in widest.items() if shown is not first[kind]]
    if game.id == "through-the-ages":  # whose rarer questions random play seldom meets
        found += [(type(table.step), as_shown(table.position, table.asked)) for table in questions()]
    return found


@pytest.mark.parametrize("width", [PHONE, 1280])
@pytest.mark.parametrize("game_id", game_ids())
def test_what_every_kind_of_step_asks_is_in_view(visit, game_id, width):
    game, ada, faults = load_game(game_id), visit("Ada", width=width), []
    found, stage, page = questions_of(game), Stage(ada, game), ada.page
    assert {kind for kind, _ in found} == {kind for kind in game.vocabulary.steps if kind.offer is not Step.offer}

    def check(place, is_new=True):
        faults.extend(f"{place}: {fault}" for fault in view_faults(page, is_new))

    for kind, shown in found:
        place = f"{kind.__name__} with {len(shown['seats'])} players and {len(shown['actions'])} actions"
        stage.open(shown)
        check(f"{place}, on opening")
        stage.show(shown | NOT_ASKED)
        outlook(page)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        stage.show(shown)
        check(f"{place}, on arriving")
        look = outlook(page)
        if look.unseen:
            print(f"{place}: {len(look.seen)} seen and {len(look.unseen)} not; {look.height:.0f} px in {look.room:.0f}")
            if shown["optional"]:
                faults.append(f"{place}: {look.unseen} are out of view, and nobody can scroll in a race")
        if look.seen:
            page.evaluate(TOUCH_WHAT_IS_SEEN, look.seen[-1])
            check(f"{place}, after a touch on {look.seen[-1]}", is_new=False)
    assert not faults, "\n".join(faults)
