"""A match on a real server, whose seats make random moves over deflated sockets."""

import random

from benchmarks.listeners.clients import SocketListener
from tests.support.people import Person, playable, start_match


class RandomMatch:
    def __init__(self, stack, game, players, audience, seed=0):
        self.people = [Person(stack.url, f"Seat {seat}") for seat in range(players)]
        self.url, self._audience, self._choices = start_match(self.people, game), audience, random.Random(seed)
        self.seats = [audience.add(SocketListener(person, self.url, compresses=True)) for person in self.people]
        self.version = 1
        audience.wait_for(1, self.seats)

    @property
    def is_running(self):
        return self.seats[0].match["status"] == "running"

    def next_move(self):
        """A function that sends it, so that choosing it is not timed."""
        seat = self.seats[self.seats[0].match["to_act"][0]]
        match = seat.match
        action = self._choices.choice(playable(match))
        self.version += 1
        return lambda: seat.act(match["decision"], action)

    def wait_for_the_seats(self):
        self._audience.wait_for(self.version, self.seats)
        self._audience.wait_until(lambda: not any(seat.unanswered for seat in self.seats))

    def play(self, moves):
        for _ in range(moves):
            assert self.is_running, f"the match ended at version {self.version}"
            self.next_move()()
            self.wait_for_the_seats()
