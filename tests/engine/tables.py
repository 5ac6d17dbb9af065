"""Refereed matches with a clock that the test sets."""

from meadhall.engine.definition.parts import tag_of
from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Act, Holder, Terms
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import write_record
from meadhall.engine.registry import load_game

SLOW = Clock(per_decision_ms=1_000_000)


class Table:
    def __init__(self, game="king-and-assassins", players=2, clock=SLOW, seats=None, seed="seed", terms=(), **options):
        self.game = load_game(game) if isinstance(game, str) else game
        seats = seats or tuple(Holder(player=f"p{seat}") for seat in range(players))
        terms = Terms(id="m", game=self.game.id, seats=seats, seed=seed, clock=clock, options=options, **dict(terms))
        self.now = 1000
        self.match, first = referee.start_match(self.game, terms, self.now)
        self.entries, self.stored = [first.entry], [first.stored]

    def send(self, command, after_ms=0):
        self.now += after_ms
        entry, stored = referee.judge(self.match, command, self.now)
        self.entries.append(entry)
        self.stored.append(stored)
        return entry

    def command(self, seat, kind=None, index=0):
        action = [one for one in self.match.actions(seat) if kind in (None, tag_of(one))][index]
        return Act(seat, self.decision(seat), action)

    def play(self, seat, kind=None, after_ms=0, index=0):
        return self.send(self.command(seat, kind, index), after_ms)

    def decision(self, seat):
        return self.match.waiting.question_for(seat).decision

    def due(self, seat):
        return self.match.waiting.question_for(seat).due

    def kinds(self, seat):
        return {tag_of(action) for action in self.match.actions(seat)}

    def replayed(self):
        return Match.replayed(self.game, self.stored, self.match.components)

    def record(self):
        return write_record(self.match, self.stored)


def at_kings_turn(**terms):
    table = Table(**terms)
    table.play(1, "choose_assassins")
    return table
