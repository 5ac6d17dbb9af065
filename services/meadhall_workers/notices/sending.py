"""Makes one attempt at a notice in a player's outbox."""

import msgspec
import structlog
from prometheus_client import Counter

from meadhall import formats
from meadhall.notices import outbox
from meadhall.notices.outbox import Notice, Place
from meadhall.notices.settings import NoticeSettings
from meadhall.players.directory import read_identity
from meadhall.streams.jobs import Job
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store
from meadhall_workers.notices.outcomes import Failure
from meadhall_workers.posting import retry_at

ATTEMPTS = Counter("meadhall_notices", "Attempts to send a notice, by how they ended", ["channel", "outcome"])
log = structlog.get_logger()

# Not if a newer notice has taken its place meanwhile. That one is due again by itself.
_REPLACE = LuaScript(
    """
local field, before, after = unpack(ARGV)
if redis.call('HGET', KEYS[1], field) ~= before then return end
if after == '' then redis.call('HDEL', KEYS[1], field) else redis.call('HSET', KEYS[1], field, after) end
""",
    flags="allow-oom",
)


def deliver(job: Job, store: Store) -> int | None:
    """When to try again, or None when the notice is done with."""
    settings, place = NoticeSettings.load(), Place.of(job.subject)
    key = outbox.key_of(place.player)
    if (stored := store.redis.hget(key, place.field)) is None:
        return None
    notice = formats.read(stored, Notice)
    channel, failure = "push" if notice.push else "email", _attempt(settings, store, place.player, notice)
    facts = {"player": place.player, "channel": channel, "cause": failure and failure.cause}
    if failure and not failure.is_final and notice.attempts < len(settings.notice_retries_s):
        ATTEMPTS.labels(channel, "retried").inc()
        log.warning("a notice failed and will be sent again", **facts)
        tried = msgspec.structs.replace(notice, attempts=notice.attempts + 1)
        _REPLACE(store, [key], [place.field, stored, msgspec.json.encode(tried)])
        return retry_at(settings.notice_retries_s[notice.attempts])
    ATTEMPTS.labels(channel, "given_up" if failure else "done").inc()
    if failure:
        log.error("gave up on a notice", **facts)
    _REPLACE(store, [key], [place.field, stored, ""])
    return None


def _attempt(settings: NoticeSettings, store: Store, player: str, notice: Notice) -> Failure | None:
    """The senders are imported only here, since their libraries are large and most workers never need them."""
    identity = read_identity(store, player)
    named = read_identity(store, notice.names) if notice.names else None
    if identity is None or identity.deleted or (named and named.deleted):
        return None
    if notice.push and settings.has_push:
        from meadhall_workers.notices import push

        return push.send(settings, store, identity, notice.topic, notice.push)
    if notice.mail and settings.has_email:
        from meadhall_workers.notices import mail

        return mail.send(settings, store, player, notice.mail)
    return Failure("this worker's settings lack the channel")
