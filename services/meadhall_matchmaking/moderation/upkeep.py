"""Moderation's work in the background. All that is due is in Redis, so any replica may do it."""

from functools import partial

from meadhall.runtime import Runtime
from meadhall_matchmaking.moderation import annulling, audit, reports, sanctions
from meadhall_matchmaking.moderation.settings import bounds
from meadhall_matchmaking.storage.lobby import Lobby

BANS_EVERY_S = 0.5
EVERY_S = 3.0


def start(runtime: Runtime, lobby: Lobby) -> None:
    bounds()  # a wrong setting stops the process here
    background = runtime.background
    background.repeat("end bans", partial(sanctions.end_due_bans, lobby), BANS_EVERY_S)
    background.repeat("finish annulments", partial(annulling.finish_pending, lobby, runtime.internal), EVERY_S)
    background.repeat("trim reports", partial(reports.trim, lobby), EVERY_S)
    background.repeat("trim the audit log", partial(audit.trim, lobby), EVERY_S)
