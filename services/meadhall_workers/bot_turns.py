"""Plays the bots of one match for as long as they are asked, since a task costs more than a decision.

A hint for the match's player is one more such decision, which is kept for them and not played.
"""

import random
import time
from functools import partial
from typing import Any

import msgspec
import requests
import structlog

from meadhall.bots.turns import BotTurn, BotTurns
from meadhall.engine import Sight
from meadhall.moments import now_ms
from meadhall.streams import hints
from meadhall.streams.jobs import BOTS_ALONE, Job, party_of
from meadhall.streams.store import is_unavailable
from meadhall_workers.context import Context, game_of
from meadhall_workers.seen_notices import seen_so_far
from meadhall_workers.thinking import FAILURES, advise, think

LONGEST_RUN_S = 2.0
"""Then the match goes to the back of its line, so that a table of bots cannot keep a thread."""

_TURNS = msgspec.json.Decoder(BotTurns)
log = structlog.get_logger()


def play_bots(context: Context, job: Job) -> int | None:
    asked = _TURNS.decode(context.ask_rules(job, "GET", "/bots").content)
    if asked.hint:
        _give_hint(context, job, asked, asked.hint)
    until = time.monotonic() + LONGEST_RUN_S
    consulted: set[int] = set()
    tried: set[str] = set()
    # A bot that merely may act gets one look; the next version makes the job due again, after a human's delay.
    while turns := [turn for turn in asked.turns if not (turn.optional and turn.seat in consulted)]:
        if time.monotonic() > until:
            return now_ms()
        turn = random.choice(turns) if turns[0].optional else turns[0]
        if turn.decision in tried and not turn.optional:
            return now_ms() + 1000
        consulted.add(turn.seat)
        tried.add(turn.decision)
        asked = _play(context, job, asked, turn)
    return None


def _play(context: Context, job: Job, asked: BotTurns, turn: BotTurn) -> BotTurns:
    sight_of = partial(_sight, context, job, asked)
    effort, is_alone = context.worker_settings.bot_effort, party_of(job.claim) == BOTS_ALONE
    action = think(game_of(job), turn, sight_of(turn), lambda: sight_of(None), asked.clock, effort, is_alone=is_alone)
    if action is None:
        return asked
    body = msgspec.json.encode({"seat": turn.seat, "decision": turn.decision, "action": action})
    return _TURNS.decode(context.ask_rules(job, "POST", "/bots", data=body).content)


def _give_hint(context: Context, job: Job, asked: BotTurns, turn: BotTurn) -> None:
    game, sight = game_of(job), _sight(context, job, asked, turn)
    try:
        answer = msgspec.json.encode(advise(game, turn, sight, context.worker_settings.bot_effort))
    except (TimeoutError, requests.HTTPError):
        return  # a busy worker, or an older rules process that keeps a person's events to itself; the player asks again
    except Exception as error:
        if is_unavailable(error):
            raise
        FAILURES.labels(game.id, turn.level).inc()
        log.exception("a bot failed, and gives no hint", game=game.id)
        answer = hints.FAILED
    hints.Hint(job.tag, job.subject, asked.version).give(context.store, answer)


def _sight(context: Context, job: Job, asked: BotTurns, turn: BotTurn | None) -> Sight[Any]:
    game = game_of(job)
    components = context.components(game, asked.components).data
    return asked.sight(game, components, turn, partial(seen_so_far, context, job, asked.version))
