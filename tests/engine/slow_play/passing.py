"""A tiny game for what no shipped one shows: a seat that takes turn after turn, or has no choice for ever."""

from meadhall import engine as e
from tests.engine.bidding import Nothing


class PassingOptions(e.Options, frozen=True):
    alone: bool = False
    """Seat 0 takes every turn."""
    may_dawdle: bool = False
    """Once a turn, which can be taken back."""


class Count(e.State[Nothing, PassingOptions]):
    has_dawdled: bool = False


class Pass(e.Action[Count], frozen=True, tag="pass"):
    undoable = True


class Dawdle(e.Action[Count], frozen=True, tag="dawdle"):
    undoable = True


class GiveUp(e.Action[Count], frozen=True, tag="give_up"):
    concedes = True


class TurnBegan(e.PublicEvent[Count], frozen=True, tag="turn_began"):
    opens_turn = True

    def apply(self, state):
        state.has_dawdled = False


class Dawdled(e.PublicEvent[Count], frozen=True, tag="dawdled"):
    def apply(self, state):
        state.has_dawdled = True


class Turn(e.Step[Count], frozen=True, tag="turn"):
    seat: int

    def asks(self, state):
        return (self.seat,)

    def offer(self, state, seat):
        return [GiveUp(), Pass(), *[Dawdle()] * (state.setup.options.may_dawdle and not state.has_dawdled)]

    def decide(self, state, seat, action, chance):
        if action == Pass():
            yield from (e.DONE, TurnBegan(), Turn(0 if state.setup.options.alone else 1 - seat))
        else:
            yield Dawdled() if action == Dawdle() else e.Concede(seat)


class Passing(e.Game):
    id = name = "passing"
    min_players = max_players = 2
    options_type, components_type, view_type = PassingOptions, Nothing, Nothing
    packages = (__name__,)

    def new_state(self, setup):
        return Count(setup)

    def opening(self):
        return Turn(0)

    def scores(self, state):
        return 0, 0

    # The referee needs none of these.
    view = imagine = secrets = reshuffle = easy_action = picture = tally = broken_invariants = None


PASSING = Passing()
