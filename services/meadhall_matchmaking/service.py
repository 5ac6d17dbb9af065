"""Wires the matchmaking service."""

from functools import partial

from meadhall.runtime import Runtime
from meadhall.streams import tail
from meadhall.web.services import Service
from meadhall_matchmaking import consumers, resignations, scheduler
from meadhall_matchmaking.chat.chats import Chats
from meadhall_matchmaking.notices import dispatch
from meadhall_matchmaking.people.presence import subject_of
from meadhall_matchmaking.queue import activity
from meadhall_matchmaking.routes import events, matches, me, players, queue, tables, tokens
from meadhall_matchmaking.routes.admin.blueprints import BLUEPRINTS as ADMIN
from meadhall_matchmaking.routes.notices import choices, email, push
from meadhall_matchmaking.routes.people import chats, export, friends, presence, reports, slow_play
from meadhall_matchmaking.routes.tournaments import following, running
from meadhall_matchmaking.slow_play import telling
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments.log import tournaments_in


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
    background.repeat("tell matches of habits", partial(telling.tell_some, lobby, runtime.internal), telling.EVERY_S)
    background.repeat("note listeners", partial(activity.note_listeners, lobby), activity.period_s(lobby))
    tail.follow(store, background, lambda: [lobby_keys.WAKE_UPS], wake_up, runtime.notifier.notify_all)
    lobby.online.follow(background, lambda match: runtime.notifier.notify(subject_of(match)))
    dispatch.start(lobby, background)
    return lobby


_ROUTES = (
    *(players, tokens, me, events, tables, queue, matches),
    *(friends, chats, presence, export, slow_play, reports),
    *(choices, push, email),
    *(following, running),
)
SERVICE = Service(
    consumers.NAME,
    [module.blueprint for module in _ROUTES] + ADMIN,
    start,
    more=lambda lobby: [Chats(lobby), tournaments_in(lobby)],
)
