"""Wires the rules service."""

from functools import partial

from meadhall.runtime import Runtime
from meadhall.streams import heartbeat, keys, presence, tail
from meadhall.streams.consumer import consume
from meadhall.web.services import Service
from meadhall_rules.clocks.outages import Outages
from meadhall_rules.clocks.proxy_watch import ProxyWatch
from meadhall_rules.matches import Matches
from meadhall_rules.presenter.game_schemas import game_schemas
from meadhall_rules.routes import components, events, hints, internal, matches, reviews, socket
from meadhall_rules.settings import RulesSettings
from meadhall_rules.starter import MatchStarter
from meadhall_rules.storage.cache import MatchCache
from meadhall_rules.writer import MatchWriter

FEED_GATHER_S = 0.01


def start(runtime: Runtime) -> MatchWriter:
    settings, games = RulesSettings.load(), list(runtime.games.by_id)
    proxy = ProxyWatch(settings.proxy_health_url)
    writer = MatchWriter(runtime, settings.match_cache_size, proxy)
    start_matches = MatchStarter(writer, settings.fork_patience_s).start_matches
    store, background = runtime.store, runtime.background

    _follow_feeds(runtime, writer.cache)
    consume(store, background, "rules", lambda: [keys.arranged(game) for game in games], start_matches)
    if settings.proxy_health_url:
        background.repeat("watch the proxy", proxy.look, heartbeat.BEAT_S)
    _keep_beating(runtime, writer.outages)
    presence.announce(store, background, [f"rules:{game}" for game in games])
    return writer


def _follow_feeds(runtime: Runtime, cache: MatchCache) -> None:
    """To hear of the versions that other processes have stored."""

    def hear_of_version(fields: dict[bytes, bytes]) -> None:
        match_id = fields.get(b"match", b"").decode()  # only an entry that announces a version has one
        if match_id and cache.note_announced(match_id, int(fields[b"version"])):
            runtime.notifier.notify(match_id)

    def after_a_gap() -> None:
        cache.mark_all_stale()
        runtime.notifier.notify_all()

    def feeds() -> list[str]:
        return [keys.feed(tag) for tag in runtime.store.tags(runtime.games.by_id)]

    tail.follow(runtime.store, runtime.background, feeds, hear_of_version, after_a_gap, gather_s=FEED_GATHER_S)


def _keep_beating(runtime: Runtime, outages: Outages) -> None:
    store, background = runtime.store, runtime.background

    def beat(tags: list[str]) -> None:
        for tag in tags:
            outages.beat(tag)

    def start_beating() -> None:
        # Apart on a cluster, so that a master that is away stops no other's.
        for tags in [tags for game in runtime.games.by_id for tags in store.by_slot(store.tags([game]))]:
            background.repeat(f"heartbeat of {tags[0]}", partial(beat, tags), heartbeat.BEAT_S)
            if store.settings.wait_for_replicas:
                background.repeat(f"replicas of {tags[0]}", partial(outages.try_a_write, tags), heartbeat.BEAT_S)

    def watch_replicas() -> None:
        outages.replicas.look()
        if background.stopping.wait(heartbeat.BEAT_S):
            outages.replicas.leave()

    background.repeat("watch the other replicas", watch_replicas)
    background.once("start beating", start_beating)


_ROUTES = (matches, events, socket, hints, reviews, components, internal)
SERVICE = Service(
    "rules",
    [module.blueprint for module in _ROUTES],
    start,
    game_schemas,
    more=lambda writer: [Matches(writer, RulesSettings.load())],
)
