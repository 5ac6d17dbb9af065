"""What the services in one web process share."""

from functools import cached_property

from meadhall.hosting import HostedGames
from meadhall.internal import InternalClient
from meadhall.players import online
from meadhall.players.directory import Directory
from meadhall.settings import Settings
from meadhall.streams import shared_clock
from meadhall.streams.background import Background
from meadhall.streams.notifier import Notifier
from meadhall.streams.store import Store


class Runtime:
    """Without `consumes`, the lobby's and the statistics' stream consumers are left to another process."""

    def __init__(self, settings: Settings, *, consumes: bool = True) -> None:
        self.settings, self.consumes = settings, consumes
        self.store = Store(settings)
        self.background = Background()
        self.directory = Directory(self.store)
        self.internal = InternalClient(settings)
        self.notifier = Notifier()
        self.connections = online.Connections(self.store)

    @cached_property
    def games(self) -> HostedGames:
        return HostedGames(self.settings)

    def start(self) -> None:
        _ = self.store.target  # a wrong URL stops the process here, in one line
        shared_clock.follow(self.store, self.background)
        self.directory.follow(self.background, self.notifier.notify, self.notifier.notify_all)
        self.background.repeat("publish who is online", self.connections.publish, online.CHANGES_EVERY_S)

    def drain(self) -> None:
        """Ends background work, event streams and long polls; clients resume at another process."""
        self.background.stopping.set()
        self.notifier.notify_all()
