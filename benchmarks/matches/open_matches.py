"""What a move costs with 10,000 and with 100,000 matches open.

python -m benchmarks.matches.open_matches [GAME] [--depth N]

Two servers hold the two numbers of matches, each match with its own players and some random moves behind it. They take
turns to serve moves in matches picked from all that are open, 50 at a time, so that both meet the same machine.
"""

import argparse
import contextlib
import http.client
import random
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec

from benchmarks.rig import cpu_seconds, game_named, pss_mib, serving, web_process
from meadhall.engine.log.entries import Act, Holder, Terms
from meadhall.engine.matches import referee
from meadhall.moments import now_ms
from meadhall.players.directory import Identity
from meadhall.players.tokens import new_player_id, new_token
from meadhall.streams import keys

SIZES = (10_000, 100_000)
ROUNDS, MOVES_A_ROUND, AT_ONCE = 15, 2000, 50
MOVES_AHEAD = 1 + ROUNDS * MOVES_A_ROUND // min(SIZES)


def register(pipeline):
    player = new_player_id()
    token = new_token(player)
    identity = Identity(id=player, revision=1, created_at=now_ms(), name="Somebody", tokens={token.id: token.hash})
    pipeline.set(keys.identity(player), msgspec.json.encode(identity))
    return player, token.token


def play(game, terms, moves):
    """The entries, or None if the match ended."""
    match, first = referee.start_match(game, terms, now_ms())
    written = [first]
    while match.result is None and len(written) <= moves:
        question = match.waiting.questions[0]
        action = random.choice([one for one in match.position.actions(question.seat) if not one.concedes])
        written.append(referee.judge(match, Act(question.seat, question.decision, action), now_ms()))
    return written if match.result is None else None


def open_match(pipeline, game, partitions, depth):
    """Stores a match, and gives the requests for its next moves."""
    players, tokens = zip(*(register(pipeline) for _ in range(game.min_players)), strict=True)
    match_id, seats, written = keys.new_match_id(partitions), tuple(Holder(player=one) for one in players), None
    while written is None:
        terms = Terms(id=match_id, game=game.id, seats=seats, seed=random.randbytes(32).hex(), rated=True)
        written = play(game, terms, depth + MOVES_AHEAD)
    log = keys.match_log(keys.match_tag(game.id, match_id), match_id)
    for entry, stored in written[:-MOVES_AHEAD]:
        pipeline.xadd(log, {"entry": stored, "request": ""}, id=f"{entry.version}-0")
    path, acts = f"{keys.match_url(game.id, match_id)}/actions", [entry.command for entry, _ in written[-MOVES_AHEAD:]]
    return [
        (path, tokens[act.seat], msgspec.json.encode({"decision": act.decision, "action": act.action})) for act in acts
    ]


class Server:
    def __init__(self, stack, game, size, depth):
        self.stack, self.size = stack, size
        store, self.matches, self._callers = stack.store, [], threading.local()
        # A rewrite comes whenever the file has doubled. So it costs a move the same at any size, but in rare lumps.
        store.redis.config_set("auto-aof-rewrite-percentage", 0)
        while len(self.matches) < size:
            pipeline = store.redis.pipeline(transaction=False)
            self.matches += [open_match(pipeline, game, store.partitions, depth) for _ in range(200)]
            pipeline.execute()

    def cpu_ms_a_move(self, matches):
        """Of the whole stack, until the lobby has caught up."""
        processes = self.stack.family()
        before = sum(cpu_seconds(processes).values())
        with ThreadPoolExecutor(AT_ONCE) as callers:
            list(callers.map(self._move, matches))
        time.sleep(0.3)
        return (sum(cpu_seconds(processes).values()) - before) * 1000 / len(matches)

    def rounds(self):
        """Every match moves once, in random order, before any moves again."""
        while True:
            random.shuffle(self.matches)
            for first in range(0, self.size, MOVES_A_ROUND):
                yield self.cpu_ms_a_move(self.matches[first : first + MOVES_A_ROUND])

    def _move(self, moves):
        if not hasattr(self._callers, "connection"):
            self._callers.connection = http.client.HTTPConnection("127.0.0.1", self.stack.port, timeout=60)
        path, token, body = moves.pop(0)
        self._callers.connection.request("POST", path, body, {"Authorization": f"Bearer {token}"})
        reply = self._callers.connection.getresponse()
        text = reply.read()
        assert reply.status == 200, text


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="?", default="count")
    parser.add_argument("--depth", type=int, default=10, help="the moves that each match has behind it")
    arguments = parser.parse_args()
    game = game_named(arguments.game)
    with contextlib.ExitStack() as stacks:
        servers = [Server(stacks.enter_context(serving(games=game.id)), game, size, arguments.depth) for size in SIZES]
        first_moves = [server.cpu_ms_a_move(server.matches) for server in servers]
        turns = [server.rounds() for server in servers]
        rounds = [[next(turn) for turn in turns] for _ in range(ROUNDS)]
        print("| Open matches | CPU a move | The first after a start | Web process | Redis |\n" + "| --- " * 5 + "|")
        for server, costs, first in zip(servers, zip(*rounds, strict=True), first_moves, strict=True):
            web, redis = pss_mib([web_process(server.stack)]), server.stack.store.redis.info("memory")["used_memory"]
            figures = server.size, statistics.fmean(costs), first, web, redis / 2**20
            print("| {:,} | {:.2f} ms | {:.2f} ms | {:.0f} MiB | {:,.0f} MiB |".format(*figures))
        ratios, (few, many) = sorted(many / few for few, many in rounds), map(sum, zip(*rounds, strict=True))
        print(f"ratio: {many / few:.2f}, and {ratios[0]:.2f} to {ratios[-1]:.2f} in single rounds")


if __name__ == "__main__":
    main()
