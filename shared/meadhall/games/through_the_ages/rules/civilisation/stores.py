"""Food and resources as blue tokens: gaining, paying with change, and producing."""

from meadhall.engine import Seat
from meadhall.games.through_the_ages.model.kinds import Good
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules.civilisation.modifiers import Modifiers, modifiers_of


def worth_of(tokens: dict[str, int], modifiers: Modifiers, good: Good) -> int:
    total = 0
    for card, worth in modifiers.stores[good]:
        total += tokens[card] * worth
    return total


def stored(state: World, seat: Seat, good: Good) -> int:
    return worth_of(state.civs[seat].tokens, modifiers_of(state, seat), good)


def producers(state: World, seat: Seat, good: Good, labs: bool) -> list[tuple[str, int, int]]:
    """Each producing card, a token's worth there, and the tokens that it makes; the most valuable first."""
    modifiers, workers = modifiers_of(state, seat), state.civs[seat].workers
    extra = good == "resources" and "double_best_mine" in modifiers.powers
    found = []
    for card, worth in modifiers.stores[good]:
        if not workers[card]:
            continue
        if card not in modifiers.labs:
            found.append((card, worth, workers[card] + extra))
            extra = False
        elif labs and "labs_produce" in modifiers.powers:
            found.append((card, worth, workers[card]))
    return found


def output_of(state: World, seat: Seat, good: Good, extras: bool) -> int:
    """What a production step yields with a full bank. The extras are pacts and labs."""
    made = sum([worth * count for _, worth, count in producers(state, seat, good, extras)])
    return max(0, made + modifiers_of(state, seat).totals[good] * extras)


class Stores:
    """A scratch copy of a player's blue tokens, on which to work out the moves that an event will carry."""

    __slots__ = ("_modifiers", "_moves", "_tokens", "bank")

    def __init__(self, state: World, seat: Seat) -> None:
        civ = state.civs[seat]
        self._modifiers = modifiers_of(state, seat)
        self._tokens = civ.tokens.copy()
        self._moves: dict[str, int] = {}
        self.bank = civ.blue

    def amount(self, good: Good) -> int:
        return worth_of(self._tokens, self._modifiers, good)

    def place(self, card: str, count: int) -> int:
        """Moves tokens from the bank, as far as it has them, or back to it. Returns how many moved."""
        count = min(count, self.bank)
        if count:
            self._tokens[card] += count
            self._moves[card] = self._moves.get(card, 0) + count
            self.bank -= count
        return count

    def gain(self, good: Good, amount: int) -> None:
        modifiers = self._modifiers
        for card, worth in modifiers.stores[good]:
            # Without the leader, a lab keeps the tokens that it has and gets no more.
            if amount >= worth and (card not in modifiers.labs or "labs_produce" in modifiers.powers):
                amount -= worth * self.place(card, amount // worth)

    def pay(self, good: Good, amount: int) -> int:
        """Returns what could not be paid."""
        for card, worth in reversed(self._modifiers.stores[good]):
            if amount > 0:
                amount += worth * self.place(card, -min(self._tokens[card], -(-amount // worth)))
        if amount < 0:
            self.gain(good, -amount)
        return max(0, amount)

    def change(self, good: Good, amount: int) -> int:
        """Gains or loses as much as can be, and returns the difference that it made."""
        if not amount:
            return 0
        before = self.amount(good)
        if amount > 0:
            self.gain(good, amount)
        else:
            self.pay(good, -amount)
        return self.amount(good) - before

    def take_moves(self) -> dict[str, int]:
        """The tokens that each card has gained or lost since the last call."""
        moves, self._moves = self._moves, {}
        return {card: count for card, count in moves.items() if count} if 0 in moves.values() else moves
