import signal

import click


@click.command()
def command() -> None:
    """Run the lobby's and the statistics' stream consumers, for web processes run with --no-consumers."""
    from gevent import monkey

    monkey.patch_all()  # as in a web process, and before anything opens a socket

    import gevent

    from meadhall.logs import configure_logging
    from meadhall.preflight import check_settings
    from meadhall.runtime import Runtime
    from meadhall.settings import Settings
    from meadhall.streams import shared_clock
    from meadhall_matchmaking import consumers as lobby_consumers
    from meadhall_matchmaking.storage.lobby import Lobby
    from meadhall_stats.settings import StatsSettings
    from meadhall_stats.statistics import Statistics

    runtime = Runtime(Settings.load())
    check_settings(runtime.settings)
    configure_logging("consumers", runtime.settings.log_level)
    shared_clock.follow(runtime.store, runtime.background)
    lobby_consumers.start(runtime, Lobby(runtime.store))
    Statistics(runtime, StatsSettings.load()).start()
    for number in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(number, runtime.drain)
    runtime.background.stopping.wait()
