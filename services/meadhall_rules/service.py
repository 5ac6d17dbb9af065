"""Wires the rules service."""

from functools import partial
from typing import Annotated

from msgspec import Meta

from meadhall.settings import FromEnvironment
from meadhall.streams import keys, presence, pulse, tail
from meadhall.streams.consumer import consume
from meadhall.web.runtime import Runtime, Service
from meadhall_rules import component_routes, event_routes, internal_routes, match_routes, review_routes
from meadhall_rules.game_schemas import game_schemas
from meadhall_rules.proxy_watch import ProxyWatch
from meadhall_rules.umpire import Umpire

FEED_GATHER_S = 0.01


class RulesSettings(FromEnvironment, frozen=True, kw_only=True):
    match_cache_size: Annotated[int, Meta(ge=0)] = 800_000
    proxy_health_url: str = ""


def start(runtime: Runtime) -> Umpire:
    settings = RulesSettings.load()
    proxy = ProxyWatch(settings.proxy_health_url)
    umpire = Umpire(runtime, settings.match_cache_size, proxy)
    store, background, games = runtime.store, runtime.background, list(runtime.games.by_id)

    def hear_of_version(fields: dict[bytes, bytes]) -> None:
        match_id = fields.get(b"match", b"").decode()  # a parked entry that is sent again has none
        if match_id and umpire.cache.note_announced(match_id, int(fields[b"version"])):
            runtime.bells.ring(match_id)

    def doubt_everything() -> None:
        umpire.cache.doubt_all()
        runtime.bells.ring_all()

    def beat(game: str) -> None:
        for tag in store.tags([game]):
            umpire.beat(tag)

    def watch_replicas() -> None:
        umpire.replicas.look()
        if background.stopping.wait(pulse.BEAT_S):
            umpire.replicas.leave()

    def feeds() -> list[str]:
        return [keys.feed(tag) for tag in store.tags(games)]

    tail.follow(store, background, feeds, hear_of_version, doubt_everything, gather_s=FEED_GATHER_S)
    consume(store, background, "rules", lambda: [keys.arranged(game) for game in games], umpire.start_matches)
    if settings.proxy_health_url:
        background.repeat("watch the proxy", proxy.look, pulse.BEAT_S)
    background.repeat("watch the other replicas", watch_replicas)
    for game in games:
        background.repeat(f"pulse of {game}", partial(beat, game), pulse.BEAT_S)
    presence.announce(store, background, [f"rules:{game}" for game in games])
    return umpire


SERVICE = Service(
    name="rules",
    blueprints=[
        routes.blueprint for routes in (match_routes, event_routes, review_routes, component_routes, internal_routes)
    ],
    start=start,
    schemas=game_schemas,
    shortcuts=[match_routes.PLAYING],
)
