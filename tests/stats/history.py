"""Four months of a small site. Tests work out what to expect from these tallies, one match at a time."""

import random
from datetime import date, timedelta

from msgspec.structs import replace

from meadhall.engine.definition.components import edited_components
from meadhall.engine.registry import load_game
from meadhall.streams import keys
from meadhall.streams.messages import TableClosed, TicketEnded
from tests.stats.tallies import KA, WALHALLA, live, ms, played, won

NAMES = ("Ada", "=1+1", "007", '李 "Li", <b>&', "-'Émile")
WAITS_S = (4, 8, 15, 16, 23, 42)
TABLES = ((0, "full_at_once"), (8, "filled"), (14, "filled"), (900, "expired"), (60, "host_left"), (30, "host_left"))


class History:
    def __init__(self, folder):
        self.names = {keys.new_id("p"): name for name in NAMES}
        self.ada, self.bo, self.cy, self.di, self.em = self.names
        (folder / "edits.toml").write_text("effects.forest_points = 20")
        self.rich_forests = edited_components(load_game(WALHALLA).components, folder / "edits.toml")
        self.private = played([self.ada, self.bo], at="2026-02-02T10:00", rated=True, private=True)
        self.aborted = played([self.ada, self.bo], at="2026-02-02T11:00", rated=True, script={3: "abort"})
        parent = played([self.ada, self.bo], at="2026-02-03T10:00", seed_chosen=True)
        self.fork = played([self.bo, self.ada], at="2026-02-03T11:00", fork_of=parent)
        self.fork_of_private = won(self.bo, self.ada, at="2026-02-03T12:00", fork_of=self.private)
        self.taken_over = played(
            [self.ada, self.bo, self.cy], WALHALLA, "2026-01-20T09:00", script={9: "resign:2"}, rated=True
        )
        self.public = [parent, self.fork, self.fork_of_private, self.taken_over, *self._duels(), *self._invasions()]
        self.public = [_as_if_rules_changed_in_april(tally) for tally in self.public]
        self.summaries = [tally.summary for tally in self.public]
        self.originals = [summary for summary in self.summaries if not summary.forked_from]
        self.parent_id = parent.summary.id

    def tell(self, hall):
        for player, name in self.names.items():
            hall.register(name, player)
        tickets = [self._ticket(wait_s, "matched") for wait_s in WAITS_S] + [self._ticket(90, "cancelled")]
        tables = [self._table(wait_s, outcome) for wait_s, outcome in TABLES]
        hall.register("Onlooker")
        hall.take(*self.public, self.private, self.aborted, *tickets, *tickets, *tables, *tables)

    def of(self, game):
        """Without forks."""
        return [summary for summary in self.originals if summary.game == game]

    def _duels(self):
        chance = random.Random(7)
        for number in range(36):
            day = date(2026, 1, 1) + timedelta(days=chance.choice([0, 1, 1, 2, 9, 40, 41, 70, 100, 119]))
            joined = list(self.names)[: 3 if day.month == 1 else 5]
            seats = chance.sample(joined, 2) if number % 4 else [chance.choice(joined), "bot:easy"]
            script = {chance.randrange(1, 9): chance.choice(["resign:0", "timeout"])} if number % 4 == 1 else None
            script = dict.fromkeys((3, 6, 9), "undo") if number % 4 == 3 else script
            clock = {"clock": live()} if number % 4 == 2 else {}
            yield played(
                seats, KA, f"{day}T{chance.randrange(23):02}:10", number, script, rated=number % 3 > 0, **clock
            )

    def _invasions(self):
        for number in range(16):
            is_late = number >= 8
            terms = {"options": {"strips": [5, 6, 7]}} if number % 5 == 4 else {}
            seats, at = list(self.names)[: 3 + number % 2], f"2026-0{2 + is_late}-1{number % 8}T15:00"
            yield played(seats, WALHALLA, at, number, components=self.rich_forests if is_late else None, **terms)

    def _ticket(self, wait_s, outcome):
        now = ms("2026-02-10T08:00")
        return TicketEnded(
            ticket=keys.new_id("t"),
            player=self.ada,
            game=WALHALLA,
            players=3,
            options={},
            live=True,
            created_at=now - wait_s * 1000,
            ended_at=now,
            outcome=outcome,
            match=self.private.summary.id,
        )

    def _table(self, wait_s, outcome):
        now, terms = ms("2026-02-10T08:00"), dict.fromkeys(("live", "rated", "seeded", "forked"), False)
        waited = {"created_at": now - wait_s * 1000, "ended_at": now, "outcome": outcome}
        return TableClosed(
            table=keys.new_id("b"), host=self.bo, game=KA, players=2, options={}, bots=0, **terms, **waited
        )


def _as_if_rules_changed_in_april(tally):
    is_late = tally.summary.ended_at >= ms("2026-04-01T00:00")
    return replace(tally, summary=replace(tally.summary, rules_version=1 + is_late))


def seats_of(summaries):
    """Each seat with its rank."""
    return [pair for summary in summaries for pair in zip(summary.seats, summary.result.ranks, strict=True)]


def players_in(summary):
    return [seat.player for seat in summary.seats]
