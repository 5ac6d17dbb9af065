"""Players' reports: filing, closing, and keeping them within bounds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meadhall.errors import Invalid, LimitReached, NotFound, NotNow
from meadhall.formats import format_field
from meadhall.internal import InternalClient
from meadhall.moments import now_ms
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.moderation import audit, evidence, indexes, moderation_keys
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.moderation.evidence import Claim, Evidence
from meadhall_matchmaking.moderation.settings import bounds
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.notifications.operator_webhooks import tell_operator
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import listing
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

Status = Literal["open", "closed"]
_LOOKED_AT_FOR_A_REPEAT = 20
_FULL_RETRY_S = 3600


class Verdict(Struct, frozen=True):
    upheld: bool
    note: str | None
    actor: str
    at: int


class Report(Struct, frozen=True, kw_only=True):
    id: str
    created_at: int
    reporter: str
    claim: Claim
    evidence: Evidence
    verdict: Verdict | None = None
    format: int = format_field()

    @property
    def status(self) -> Status:
        return "open" if self.verdict is None else "closed"


def file(tx: Transaction, services: InternalClient, reporter: str, claim: Claim) -> str:
    """Gives its id. While the same report is open, it is that one's."""
    identities.active_identity(tx, reporter)
    if claim.player == reporter:
        raise Invalid("own_report", say("You cannot report yourself."))
    accused, own = identities.other_identity(tx, claim.player), moderation_keys.reports_by(reporter)
    tx.ask("ZCARD", own)  # so that a twin request which lands first makes this one start over
    lately, _ = indexes.page(tx.lobby, own, None, _LOOKED_AT_FOR_A_REPEAT, newest_first=True)
    for earlier in load(tx.lobby, lately):
        if earlier.claim == claim and earlier.verdict is None:
            return earlier.id
    _check_room(tx, own)
    copied = evidence.gather(tx, services, reporter, accused, claim)
    report = Report(id=keys.new_id("r"), created_at=tx.now, reporter=reporter, claim=claim, evidence=copied)
    _change(tx, None, report)
    facts = {"report": report.id, "reporter": reporter, "match": copied.match and copied.match.id}
    tell_operator(tx, "report_filed", "A player has been reported.", claim.player, **facts)
    return report.id


def close(tx: Transaction, report_id: str, upheld: bool, by: Warrant) -> Report:
    """The warrant's reason is the note, which the reporter does not see."""
    report = found(tx.get(moderation_keys.report(report_id), Report))
    if report.verdict is not None:
        if report.verdict.upheld != upheld:
            raise NotNow("report_closed", say("This report has been closed with the other outcome."))
        return report
    closed = replace(report, verdict=Verdict(upheld, by.reason, by.actor, tx.now))
    _change(tx, report, closed)
    if (reporter := tx.get(keys.identity(report.reporter), Identity)) and not reporter.deleted:
        inbox.tell(tx, reporter.id, "report_closed", report=report.id, upheld=upheld)
    audit.record(tx, by, "close_report", report.claim.player, {"report": report.id, "upheld": upheld})
    return closed


def found(report: Report | None) -> Report:
    if report is None:
        raise NotFound("report_not_found", say("There is no such report."))
    return report


def load(lobby: Lobby, ids: Sequence[str]) -> list[Report]:
    return lobby.get_all([moderation_keys.report(report_id) for report_id in ids], Report)


def page(
    lobby: Lobby, status: Status, player: str | None, cursor: str | None, limit: int, *, newest_first: bool
) -> tuple[list[Report], str | None]:
    index = moderation_keys.reports_about(player, status) if player else moderation_keys.reports(status)
    ids, more = indexes.page(lobby, index, cursor, limit, newest_first=newest_first)
    return load(lobby, ids), more


def ids_about(lobby: Lobby, player: str) -> list[str]:
    by_status = (indexes.all_in(lobby, moderation_keys.reports_about(player, status)) for status in ("open", "closed"))
    return [report_id for ids in by_status for report_id in ids]


def erase(lobby: Lobby, player: str) -> None:
    """Drops the reports about a deleted player, and takes their words and name out of all others."""

    def without_them(report: Report) -> Report | None:
        if report.claim.player == player:
            return None
        quotes = [quote for quote in report.evidence.messages if quote.author != player]
        claim = replace(report.claim, reason=None) if report.reporter == player else report.claim
        return replace(report, claim=claim, evidence=replace(report.evidence, messages=quotes))

    filed = indexes.all_in(lobby, moderation_keys.reports_by(player))
    quoting = indexes.all_in(lobby, moderation_keys.reports_quoting(player))
    _revise(lobby, list({*ids_about(lobby, player), *filed, *quoting}), without_them)


def trim(lobby: Lobby) -> None:
    """By age, and then the oldest closed ones by number. Open ones are bounded by refusing more."""
    still_open, closed = moderation_keys.reports("open"), moderation_keys.reports("closed")
    horizon = now_ms() - 1000 * bounds().report_history_s
    too_many = sum(map(lobby.store.redis.zcard, (still_open, closed))) - bounds().reports_kept
    ids = indexes.oldest(lobby, still_open, indexes.count_before(lobby, still_open, horizon))
    ids += indexes.oldest(lobby, closed, max(too_many, indexes.count_before(lobby, closed, horizon)))
    _revise(lobby, ids, lambda _: None)


def _check_room(tx: Transaction, own: str) -> None:
    redis, most = tx.lobby.store.redis, bounds().limit_reports
    if tx.lobby.quotas.rate_limits:
        today = redis.zrangebylex(own, f"[{tx.now - 1000 * DAY_S:013}", "+", 0, most)
        if len(today) >= most:
            wait_s = DAY_S - (tx.now - int(today[0].partition(b".")[0])) // 1000
            raise LimitReached("reports", say("A player may file {most} reports a day.", most=most), max(1, wait_s))
    if redis.zcard(moderation_keys.reports("open")) >= bounds().reports_kept:
        detail = say("Too many reports are waiting for the moderators. Try again later.")
        raise LimitReached("open_reports", detail, _FULL_RETRY_S)


def _revise(lobby: Lobby, ids: Sequence[str], revised: Callable[[Report], Report | None]) -> None:
    def work(tx: Transaction, some: Sequence[str]) -> None:
        for report in filter(None, tx.get_each([moderation_keys.report(report_id) for report_id in some], Report)):
            _change(tx, report, revised(report))

    for start in range(0, len(ids), indexes.BATCH):
        lobby.transact(partial(work, some=ids[start : start + indexes.BATCH]))


def _change(tx: Transaction, before: Report | None, after: Report | None) -> None:
    """The one way in which a report is written, so that its indexes follow."""
    if before is not None:
        tx.delete(moderation_keys.report(before.id))
        for index in _indexes_of(before):
            tx.write("ZREM", index, listing.entry(before.created_at, before.id))
    if after is not None:
        tx.put(moderation_keys.report(after.id), after)
        for index in _indexes_of(after):
            tx.write("ZADD", index, 0, listing.entry(after.created_at, after.id))


def _indexes_of(report: Report) -> set[str]:
    return {
        moderation_keys.reports(report.status),
        moderation_keys.reports_by(report.reporter),
        moderation_keys.reports_about(report.claim.player, report.status),
        *(moderation_keys.reports_quoting(quote.author) for quote in report.evidence.messages),
    }
