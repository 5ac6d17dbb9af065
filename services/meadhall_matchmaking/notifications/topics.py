"""What a player can choose to be told of by push or e-mail, and the kinds of event that belong to each topic."""

from typing import Literal, get_args

Topic = Literal["turns", "deadlines", "results", "challenges", "friends", "chat", "tournaments", "moderation"]
ALL: tuple[Topic, ...] = get_args(Topic)

OF_EVENT: dict[str, Topic] = {
    "your_turn": "turns",
    "deadline_near": "deadlines",
    "match_ended": "results",
    "match_found": "challenges",
    "challenge_received": "challenges",
    "rematch_offered": "challenges",
    "friend_request": "friends",
    "friend_added": "friends",
    "chat_message": "chat",
    "tournament_started": "tournaments",
    "tournament_bye": "tournaments",
    "tournament_dropped": "tournaments",
    "tournament_ended": "tournaments",
    "muted": "moderation",
    "banned": "moderation",
    "renamed": "moderation",
    "match_annulled": "moderation",
    "report_closed": "moderation",
}
