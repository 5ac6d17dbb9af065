from typing import Annotated

from meadhall import engine
from meadhall.engine import Chance, Own, Public, Script, Seat, Who, say


class Bid(engine.Action, frozen=True, order=True, tag="bid"):
    says = say("{count} × {face}")
    count: int
    face: int


class Doubt(engine.Action, frozen=True, tag="doubt"):
    says = say("Doubt the bid")


class Table(engine.State):
    dice: Own[list[list[Annotated[int, engine.OneOf(range(1, 7))]]]] = engine.per_seat([])
    scores: Public[list[int]] = engine.per_seat(5)  # dice left
    bid: Public[Bid | None] = None
    bidder: Public[Seat] = 0


class Rolled(engine.Update[Table], frozen=True, tag="rolled"):
    says = say("The dice are rolled.")
    dice: list[list[int]]
    bid: None = None


class Raised(engine.Update[Table], frozen=True, tag="raised"):
    says = say("{bidder} bids {bid}.", bidder=Who)
    bidder: Seat
    bid: Bid


class Doubted(engine.Update[Table], frozen=True, tag="doubted"):
    says = say("The cups are lifted and show {shown}. {seat} loses a die.")
    seat: Seat
    shown: list[int]
    scores: list[int]


class Round(engine.Step[Table], frozen=True, tag="round"):
    starter: Seat = 0

    def run(self, state: Table, chance: Chance) -> Script:
        yield Rolled([[1 + chance.below(6) for _ in range(left)] for left in state.scores])
        yield Bidding(engine.next_seat(self.starter - 1, state.scores))


class Bidding(engine.Turn[Table], frozen=True, tag="bidding"):
    def offer(self, state: Table, seat: Seat) -> list[Bid | Doubt]:
        bids = [Bid(count, face) for count in range(1, sum(state.scores) + 1) for face in range(1, 7)]
        return [Doubt(), *(bid for bid in bids if bid > state.bid)] if state.bid else [*bids]

    def decide(self, state: Table, seat: Seat, action: Bid | Doubt, chance: Chance) -> Script:
        if isinstance(action, Bid):
            yield from (Raised(seat, action), Bidding(engine.next_seat(seat, state.scores)))
        elif state.bid:
            shown = sorted(die for cup in state.dice for die in cup)
            loser = seat if shown.count(state.bid.face) >= state.bid.count else state.bidder
            yield Doubted(loser, shown, [left - (one == loser) for one, left in enumerate(state.scores)])
            yield Round(loser) if max(state.scores) < sum(state.scores) else engine.highest_wins(state.scores)


class LiarsDice(engine.Game[Table]):
    id, name = "liars-dice", "Liar's Dice"
    summary = "Bid on the dice under all the cups, or doubt the last bid. The last player with dice wins."
    min_players, max_players = 2, 5
    opening = Round
