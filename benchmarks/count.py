"""A game whose rules cost nothing, so that only the platform is measured: two seats mark 100 squares in turn."""

from msgspec import Struct, field

from meadhall import engine as e

SQUARES = 100


class NoComponents(Struct, frozen=True):
    pass


class Tally(e.State[NoComponents, e.Options]):
    total: int = 0
    board: list[int] = field(default_factory=lambda: [0] * SQUARES)


class TallyView(Struct, frozen=True):
    total: int
    board: tuple[int, ...]


class Add(e.Action[Tally], frozen=True, tag="add"):
    def label(self, state, seat):
        return e.say("Add one")


class Added(e.PublicEvent[Tally], frozen=True, tag="added"):
    square: int

    def apply(self, state):
        state.board[self.square] += 1
        state.total += 1

    def text(self, components):
        return e.say("Square {square} is marked.", square=self.square)


class Counting(e.Step[Tally], frozen=True, tag="counting"):
    def asks(self, state):
        return (state.total % 2,)

    def offer(self, state, seat):
        return (Add(),)

    def decide(self, state, seat, action, chance):
        yield Added(state.total)
        if state.total == SQUARES:
            yield e.Result((1, 1), (0, 0), "counted")


class Count(e.Game):
    id = name = summary = "count"
    designers = ()
    min_players = max_players = 2
    components_type, view_type = NoComponents, TallyView

    def new_state(self, setup):
        return Tally(setup)

    def opening(self):
        return Counting()

    def scores(self, state):
        return (0, 0)

    def view(self, state, viewer):
        return TallyView(state.total, tuple(state.board))

    def tally(self, state, events):
        return [e.SeatFigures("first"), e.SeatFigures("second")]

    # It has no secrets, and nothing here plays it with bots or in a terminal.
    imagine = secrets = reshuffle = easy_action = picture = broken_invariants = None


GAME = Count()
