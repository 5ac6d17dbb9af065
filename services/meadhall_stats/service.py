"""Wires the statistics service."""

from meadhall.runtime import Runtime
from meadhall.web.services import Service
from meadhall_stats.exports.formats import do_without_cloud_stores
from meadhall_stats.routes import analysis, exports, internal, moderation, players
from meadhall_stats.settings import StatsSettings
from meadhall_stats.statistics import Statistics


def start(runtime: Runtime) -> Statistics:
    do_without_cloud_stores()
    statistics = Statistics(runtime, StatsSettings.load())
    statistics.start()
    return statistics


SERVICE = Service(
    name="stats",
    blueprints=(players.blueprint, analysis.blueprint, exports.blueprint, internal.blueprint, moderation.blueprint),
    start=start,
)
