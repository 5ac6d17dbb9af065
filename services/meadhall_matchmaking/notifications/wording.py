"""Puts a stored event into words. It holds ids alone, so that a deleted player leaves no name or message behind."""

from typing import Any

from meadhall.moments import rfc3339
from meadhall.players.directory import DELETED_NAME, names_among
from meadhall.players.shown_names import DELETED_PLAYER
from meadhall.text.phrases import say
from meadhall.translations.languages import translator
from meadhall_matchmaking.notifications.events import ChatMessageReply
from meadhall_matchmaking.storage import chat_log
from meadhall_matchmaking.storage.chat_log import ChatMessage
from meadhall_matchmaking.storage.lobby import Lobby

PHRASES = {
    "match_found": say("Your match has started."),
    "your_turn": say("It is your turn."),
    "deadline_near": say("Your time is running out."),
    "match_ended": say("Your match has ended."),
    "rating_changed": say("Your rating has changed."),
    "rematch_offered": say("You are offered a rematch."),
    "table_cancelled": say("Your table was cancelled."),
    "ticket_lapsed": say("You are no longer in the queue."),
    "events_missed": say("Some events are no longer kept. Fetch your matches again."),
    "muted": say("A moderator has muted you for a time."),
    "banned": say("A moderator has banned you."),
    "renamed": say("A moderator has changed your name."),
    "match_annulled": say("A moderator has annulled one of your matches."),
    "report_closed": say("A moderator has dealt with your report."),
    "tournament_started": say("Your tournament has started."),
    "tournament_bye": say("You sit this round of your tournament out."),
    "tournament_dropped": say("You did not come to your match, so your tournament pairs you no more."),
    "tournament_ended": say("Your tournament has ended."),
}
_WITH_A_NAME = {
    "challenge_received": say("{name} challenges you to a match."),
    "friend_request": say("{name} asks to be your friend."),
    "friend_added": say("{name} is now your friend."),
    "chat_message": say("{name} has sent a message."),
    "rival_away": say("{name} is away for a time."),
}
_BACK = say("{name} is back.")
_BY_CAUSE = {
    ("tournament_dropped", "removed"): say("The host has removed you from a tournament."),
    ("tournament_ended", "cancelled"): say("Your tournament was cancelled."),
}


def worded(lobby: Lobby, event: dict[str, Any], language: str) -> dict[str, Any]:
    """With its `text`, which is empty for a kind that a newer release has stored."""
    shown, kind, reader = dict(event), event["type"], translator(language)
    shown.pop("format", None)
    phrase = _BY_CAUSE.get((kind, event.get("reason") or event.get("status", ""))) or PHRASES.get(kind)
    if by := event.get("by"):
        name = shown["name"] = names_among({by: lobby.identity(by)})[by]
        if named := _BACK if kind == "rival_away" and not event["until"] else _WITH_A_NAME.get(kind):
            phrase = named.filled(name=DELETED_PLAYER if name == DELETED_NAME else name)
        if kind == "chat_message":
            message = chat_log.one(lobby.store, shown.pop("room"), chat_log.number_in(event["message"]))
            shown["message"] = message and show_message(message, name)
    return shown | {"text": reader.render(phrase) if phrase else ""}


def show_message(message: ChatMessage, name: str) -> ChatMessageReply:
    return {"id": message.id, "from": message.author, "name": name, "text": message.text, "at": rfc3339(message.at)}
