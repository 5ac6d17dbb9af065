"""Puts a run of events into the words of one notice. Events hold nothing that is hidden in a match."""

from meadhall.engine.errors import UnknownGame
from meadhall.engine.registry import load_game
from meadhall.notices.outbox import Mail
from meadhall.streams import keys
from meadhall.text.phrases import Phrase, say, say_count
from meadhall.translations.languages import translator
from meadhall_matchmaking.notices.link_mail import site_name
from meadhall_matchmaking.notices.news import Event
from meadhall_matchmaking.notifications.topics import Topic
from meadhall_matchmaking.notifications.wording import worded
from meadhall_matchmaking.storage.lobby import Lobby

LONGEST_QUOTE = 200
_HEADINGS: dict[Topic, Phrase] = {
    "turns": say("Your turn"),
    "deadlines": say("Time is running out"),
    "results": say("A match has ended"),
    "challenges": say("A new match"),
    "friends": say("News of friends"),
    "chat": say("New messages"),
    "tournaments": say("News of a tournament"),
    "moderation": say("From the moderators"),
}
_PUSHED = ("type", "game", "match", "table", "tournament", "chat", "by")
_TURNS = say_count("It is your turn in {count} match.", "It is your turn in {count} matches.")
_MORE = say_count("And {count} more like it.", "And {count} more like it.")


class Composition:
    """It speaks of the latest of the events, and counts the others."""

    def __init__(self, lobby: Lobby, topic: Topic, events: list[Event], language: str) -> None:
        self._lobby, self._topic, self._language, self._count = lobby, topic, language, len(events)
        self._render, self._latest = translator(language).render, worded(lobby, events[-1], language)
        self._is_of_many_matches = len({event.get("match") for event in events}) > 1
        self.names: str | None = self._latest.get("by")

    def as_push(self) -> dict[str, str | int]:
        latest, title, said = self._latest, self._title(), self._latest["text"]
        if message := latest.get("message"):
            title, said = latest["name"], _shortened(message["text"])
        words = {"title": title, "body": self._body(said), "lang": self._language, "url": self._page()}
        facts = {name: latest[name] for name in _PUSHED if latest.get(name)}
        if "match" in facts:
            facts["match_url"] = keys.match_url(latest["game"], latest["match"])
        return {"topic": self._topic, "count": self._count, **words, **facts}

    def as_mail(self, address_id: str) -> Mail:
        """It quotes no message, and no header has a name in it."""
        stop = say("To get no more notices from {site} by e-mail, open this link:", site=site_name(self._lobby))
        text = f"{self._body(self._latest['text'])}\n{self._lobby.notices.site}{self._page()}\n\n{self._render(stop)}"
        return Mail(address_id, self._language, self._title(), text)

    def _title(self) -> str:
        heading = _HEADINGS[self._topic]
        if "game" in self._latest and not self._is_of_many_matches:
            heading = say("{heading}: {game}", heading=heading, game=_name_of(self._latest["game"]))
        return self._render(heading)

    def _body(self, said: str) -> str:
        if self._count == 1:
            return said
        if self._topic == "turns":
            return self._render(_TURNS.filled(count=self._count))
        return f"{said}\n{self._render(_MORE.filled(count=self._count - 1))}"

    def _page(self) -> str:
        """Of the web client."""
        latest = self._latest
        if self._topic in ("friends", "moderation") and "match" not in latest:
            return "/#/people" if self._topic == "friends" else "/#/account"
        if self._topic == "chat":
            return f"/#/chats/{latest['chat']}"
        if self._topic == "tournaments":
            return f"/#/tournaments/{latest['tournament']}"
        if self._is_of_many_matches:
            return "/#/"
        if latest["type"] in ("challenge_received", "rematch_offered"):
            return f"/#/tables/{latest['table']}"
        return f"/#/match/{latest['game']}/{latest['match']}"


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


def _name_of(game_id: str) -> str:
    try:
        return load_game(game_id).name
    except UnknownGame:
        return game_id
