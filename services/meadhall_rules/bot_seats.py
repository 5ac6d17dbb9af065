"""The seats that bots play or advise. A worker is given what a player in the seat would get, and nothing more."""

import hmac
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Raw

from meadhall.bots.turns import BotTurn, BotTurns, SeenVersion
from meadhall.engine import Viewer
from meadhall.engine.chance import key_of
from meadhall.engine.definition.position import seen_by
from meadhall.engine.errors import Refusal, StaleDecision
from meadhall.engine.log.clock import Question
from meadhall.engine.matches.match import Match
from meadhall.pacing import paced
from meadhall.streams.hints import WANTED, Hint
from meadhall_rules import access
from meadhall_rules.matches import MatchAddress, Matches
from meadhall_rules.moves import Answer, command_for
from meadhall_rules.presenter.match import question_put_to


def turns(matches: Matches, address: MatchAddress) -> BotTurns:
    with matches.holding(address) as cached:
        match = cached.match(newest=True)
        question = question_put_to(match, access.seat_with_hints(match))
        is_wanted = question and Hint(cached.tag, address.id, match.version).read(matches.runtime.store) == WANTED
        return _bot_turns(match, question if is_wanted else None)


def answer(matches: Matches, address: MatchAddress, seat: int, move: Answer) -> BotTurns:
    """A refusal means that the match moved on while the bot thought; the reply says what is asked now."""
    command = command_for(move, address.game, seat)
    with matches.holding(address) as cached:
        with suppress(Refusal):
            matches.writer.submit(cached, command, partial(_require_bot, seat=seat))
        return _bot_turns(cached.match())


def seen(matches: Matches, address: MatchAddress, viewer: Viewer, after: int, up_to: int) -> list[SeenVersion]:
    with matches.holding(address) as cached:
        match = cached.match(newest=True)
        if viewer is not None and viewer != access.seat_with_hints(match):
            _require_bot(match, viewer)
    entries = paced(cached.entries(after, up_to))
    return [SeenVersion(entry.version, entry.undoes, _raw(seen_by(entry.events, viewer))) for entry in entries]


def _require_bot(match: Match, seat: int) -> None:
    if not match.bot_in(seat):
        raise StaleDecision("No bot plays that seat.")


def _bot_turns(match: Match, wants_hint: Question | None = None) -> BotTurns:
    game, position, terms = match.game, match.position, match.terms
    turns = tuple(
        _turn(match, question, level) for question in match.waiting.questions if (level := match.bot_in(question.seat))
    )
    return BotTurns(
        version=match.version,
        players=len(terms.seats),
        options=terms.options,
        components=match.components.hash,
        clock=terms.clock,
        steps=_raw(position.steps),
        to_act=tuple(position.to_act),
        gone=tuple(position.left()) if game.has_leaving_rule else (),
        public_view=_raw(game.view(position.state, None) if any(turn.level == "hard" for turn in turns) else None),
        turns=turns,
        rules_version=position.state.setup.rules_version,
        hint=_turn(match, wants_hint, "hard") if wants_hint else None,
    )


def _turn(match: Match, question: Question, level: str) -> BotTurn:
    return BotTurn(
        seat=question.seat,
        level=level,
        decision=question.decision,
        optional=question.optional,
        view=_raw(match.game.view(match.position.state, question.seat)),
        actions=_raw(match.position.actions(question.seat)),
        seed=_bot_seed(match, question.seat, match.version if question.optional else question.since),
    )


def _bot_seed(match: Match, seat: int, version: int) -> str:
    return hmac.new(key_of(match.terms.seed), f"bot:{seat}:{version}".encode(), "sha256").hexdigest()


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))
