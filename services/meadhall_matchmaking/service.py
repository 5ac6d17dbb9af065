"""Wires the matchmaking service."""

from functools import partial

from meadhall.runtime import Runtime
from meadhall.streams import tail
from meadhall.web.services import Service
from meadhall_matchmaking import consumers, resignations, scheduler
from meadhall_matchmaking.chat.chats import Chats
from meadhall_matchmaking.people.presence import subject_of
from meadhall_matchmaking.queue import activity
from meadhall_matchmaking.routes import events, matches, me, players, queue, tables, tokens
from meadhall_matchmaking.routes.admin.blueprints import BLUEPRINTS as ADMIN
from meadhall_matchmaking.routes.people import chats, export, friends, presence, reports
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby


def start(runtime: Runtime) -> Lobby:
    store, background = runtime.store, runtime.background
    lobby = Lobby(store, runtime.directory)

    def wake_up(fields: dict[bytes, bytes]) -> None:
        for subject in fields[b"subjects"].decode().split():
            runtime.notifier.notify(subject)

    if runtime.consumes:
        consumers.start(runtime, lobby)
    # The scheduler stays with the requests: it must know since when players have been able to reach them.
    background.repeat("lobby scheduler", scheduler.Scheduler(lobby).do_due, scheduler.EVERY_S)
    background.repeat(
        "resign leavers", resignations.Resigner(lobby, runtime.internal).resign_some, resignations.EVERY_S
    )
    background.repeat("note listeners", partial(activity.note_listeners, lobby), activity.period_s(lobby))
    tail.follow(store, background, lambda: [lobby_keys.WAKE_UPS], wake_up, runtime.notifier.notify_all)
    lobby.online.follow(background, lambda match: runtime.notifier.notify(subject_of(match)))
    return lobby


_ROUTES = (players, tokens, me, events, tables, queue, matches, friends, chats, presence, export, reports)
SERVICE = Service(
    consumers.NAME, [module.blueprint for module in _ROUTES] + ADMIN, start, more=lambda lobby: [Chats(lobby)]
)
