"""Plays the matches that a new rules version pins."""

from itertools import cycle, islice

from msgspec.structs import replace

from meadhall.bots.simulation import next_move
from meadhall.engine import FastChance
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.definition.parts import Undo
from meadhall.engine.log.entries import Act, Holder, Resign, Terms, Tick, read_entries, standing_events
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match

MOVE_MS = 1000
EASY_SHARE = 0.7
"""Easy bots build something up, and random moves reach what the bots avoid."""
UNDO_SHARE = 0.02
FAVOURITE_SHARE = 0.95
MOST_SEARCHED = 400
RARE_COMPONENTS = {"walhalla": {"invasions": 6}}
"""For the matches that look for rare events: three invasions never use up Walhalla's deck."""


def tables_of(game):
    """The fewest and the most players, each with every sample of options, by name."""
    return {
        "-".join([f"{players}p", *(f"{key}={_word(value)}" for key, value in options.items())]): (players, options)
        for players in sorted({game.min_players, game.max_players})
        for options in game.option_samples(players)
    }


def play_all(game):
    """Stored entries by name: each table, a fork that a seat leaves, and enough more for every event to happen."""
    tables = tables_of(game)
    played = {name: _play(game, name, *table) for name, table in tables.items()}
    played["fork"] = _play_fork(game, list(played.values())[-1])
    missing = set(game.vocabulary.events) - kinds_of_event(game, played.values())
    favourites = enumerate(cycle(kind for kind in game.vocabulary.actions if not kind.concedes and kind is not Undo))
    extras = ((f"rare-{name}-{number}", table, kind) for number, kind in favourites for name, table in tables.items())
    for name, table, favourite in islice(extras, MOST_SEARCHED):
        if not missing:
            break
        stored = _play(game, name, *table, favourite)
        if found := missing & kinds_of_event(game, [stored]):
            played[name], missing = stored, missing - found
    return played


def play_on(game, stored, components):
    """The stored entries of a running match, with those that take it to its end."""
    match = Match.replayed(game, stored, components)
    return [*stored, *_later_entries(match, read_entries(game, stored))]


def rare_components(game):
    return ComponentSet.of(replace(game.components.data, **RARE_COMPONENTS.get(game.id, {})))


def kinds_of_event(game, logs):
    return {type(event) for stored in logs for entry in read_entries(game, stored) for event in entry.events}


def _word(value):
    return "".join(map(str, value)) if isinstance(value, list) else value


def _terms(game, name, players, options):
    seats = tuple(Holder(player=f"p{seat}") for seat in range(players))
    return Terms(id=name, game=game.id, seats=seats, seed=name, options=dict(options))


def _play(game, name, players, options, favourite=None):
    components = game.components if favourite is None else rare_components(game)
    return _play_out(*referee.start_match(game, _terms(game, name, players, options), MOVE_MS, components), favourite)


def _play_fork(game, stored):
    half = stored[: len(stored) // 2]
    parent = Match.replayed(game, half, game.components)
    terms = _terms(game, "fork", len(parent.terms.seats), {})
    return _play_out(*referee.fork_match(parent, read_entries(game, half), terms, MOVE_MS), resign_at=10)


def _play_out(match, first, favourite=None, resign_at=None):
    return [first.stored, *_later_entries(match, [first.entry], favourite, resign_at)]


def _later_entries(match, entries, favourite=None, resign_at=None):
    written, chance = [], FastChance(match.terms.seed)
    while match.result is None:
        match.position.events = standing_events([*entries, *(one.entry for one in written)])
        command = Resign(0) if match.version == resign_at else _next_command(match, chance, favourite)
        now = match.waiting.timer_at if isinstance(command, Tick) else match.at + MOVE_MS
        written.append(referee.judge(match, command, now))
    return [one.stored for one in written]


def _next_command(match, chance, favourite):
    """Seats with a `favourite` kind of action play it, or wait for it, nearly whenever they can."""
    position = match.position
    if favourite and chance.random() < FAVOURITE_SHARE:
        for seat in position.to_act:
            if liked := [action for action in position.actions(seat) if isinstance(action, favourite)]:
                return _act(match, seat, chance.choice(liked))
        if all(map(position.is_optional, position.to_act)):
            return Tick()
    level = "easy" if chance.random() < EASY_SHARE else "random"
    if (move := next_move(position, [level] * len(match.terms.seats), chance)) is None:
        return Tick()
    seat, action = move
    return _act(match, seat, Undo() if Undo() in match.actions(seat) and chance.random() < UNDO_SHARE else action)


def _act(match, seat, action):
    return Act(seat, match.waiting.question_for(seat).decision, action)
