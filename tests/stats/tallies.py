"""Finished matches for tests, played and tallied by the real engine."""

from datetime import datetime

from msgspec import Raw

from meadhall.bots.simulation import next_move
from meadhall.engine import FastChance
from meadhall.engine.definition.parts import Undo
from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Act, CallOff, Expire, Holder, Resign, Terms, Tick, read_entries
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import read_record, write_record
from meadhall.engine.records.summary import summarise
from meadhall.engine.registry import load_game
from meadhall.streams import keys
from meadhall.streams.messages import MatchTallied

KA, WALHALLA = "king-and-assassins", "walhalla"
MOVE_MS = 2000


def ms(time):
    return round(datetime.fromisoformat(time + "+00:00").timestamp() * 1000)


def holder(seat):
    return Holder(bot=seat.removeprefix("bot:")) if seat.startswith("bot:") else Holder(player=seat)


def played(
    seats, game=KA, at="2026-03-01T12:00", seed="0", script=None, components=None, fork_of=None, level="random", **terms
):
    """Bots of this `level` play. `script` replaces commands by number: `resign:SEAT`, `timeout`, `abort` or `undo`."""
    rules, now, chance = load_game(game), ms(at), FastChance(seed)
    terms = Terms(id=keys.new_match_id(4), game=game, seats=tuple(map(holder, seats)), seed=str(seed), **terms)
    if fork_of is None:
        match, first = referee.start_match(rules, terms, now, components)
    else:
        opening = read_record(bytes(fork_of.record)).stored_entries()[:1]
        parent = Match.replayed(rules, opening, rules.components)
        match, first = referee.fork_match(parent, read_entries(rules, opening), terms, now)
    stored = [first.stored]
    while match.result is None:
        command = _command(match, (script or {}).get(len(stored) - 1), chance, level)
        now = match.waiting.deadline if isinstance(command, Expire) else now + MOVE_MS
        stored.append(referee.judge(match, command, now).stored)
    record = write_record(match, stored)
    return MatchTallied(summary=summarise(rules, read_record(record)), record=Raw(record))


def won(winner, loser, **terms):
    """The shortest match there is: the second seat resigns at once."""
    return played([winner, loser], script={0: "resign:1"}, **terms)


def live(seconds=60):
    return Clock(per_decision_ms=seconds * 1000)


def _command(match, scripted, chance, level):
    if scripted in ("timeout", "abort"):
        return Expire() if scripted == "timeout" else CallOff()
    if scripted == "undo" and match.trail.is_open:
        question = match.waiting.questions[0]
        return Act(question.seat, question.decision, Undo())
    if scripted not in (None, "undo"):
        return Resign(int(scripted.removeprefix("resign:")))
    move = next_move(match.position, [level] * len(match.terms.seats), chance)
    return Tick() if move is None else Act(move[0], match.waiting.question_for(move[0]).decision, move[1])
