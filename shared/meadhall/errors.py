"""Why a service refuses a request.

Logic raises one of the kinds below with a stable `code`, and knows nothing of HTTP. `meadhall.web.problems` turns it
into a reply. The referee's own refusals are in `meadhall.engine.errors`.

A `detail` that a player can meet is a phrase, so that the reply can be in their language. A `str` stays as it is.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from meadhall.engine import AnyGame
from meadhall.text.phrases import Phrase, render, say, with_commas


class Problem(Exception):
    """Raised as it is only for what concerns HTTP itself, such as a malformed body."""

    game: AnyGame | None = None
    """The game whose catalogue has the phrase, if the server's does not."""

    def __init__(
        self, status: int, code: str, detail: Phrase | str, headers: Mapping[str, str] | None = None, **extra: object
    ) -> None:
        self.phrase = detail if isinstance(detail, Phrase) else None
        self.detail = in_english(detail)
        super().__init__(self.detail)
        self.status, self.code, self.headers, self.extra = status, code, headers, extra


class _Kind(Problem):
    STATUS: ClassVar[int]

    def __init__(self, code: str, detail: Phrase | str, **extra: object) -> None:
        super().__init__(self.STATUS, code, detail, None, **extra)


class Unauthenticated(_Kind):
    STATUS = 401


class Forbidden(_Kind):
    STATUS = 403


class NotFound(_Kind):
    STATUS = 404


class NotNow(_Kind):
    """The request would be fine if the thing that it is about were in another state."""

    STATUS = 409


class Gone(_Kind):
    STATUS = 410


class Invalid(_Kind):
    STATUS = 422


class LimitReached(_Kind):
    STATUS = 429

    def __init__(self, limit: str, detail: Phrase | str, retry_after_s: int) -> None:
        super().__init__(f"too_many_{limit}", detail)
        self.limit, self.retry_after_s = limit, retry_after_s


class Damaged(_Kind):
    """Something stored cannot be used, which is the server's fault."""

    STATUS = 500


def invalid_parameter(name: str, message: Phrase | str) -> Invalid:
    return Invalid("invalid_request", about_field(name, message), errors={name: in_english(message)})


def about_field(name: str, message: Phrase | str) -> Phrase:
    # Translators: {field} is a name of the API, such as "password". {message} is one or more whole sentences.
    return say("{field}: {message}", field=name, message=message)


def allowed(values: Iterable[str]) -> Phrase:
    """A sentence that lists identifiers of the API."""
    listed = list(values)
    return say("Allowed: {values}.", values=with_commas(listed)) if listed else say("Allowed: none.")


def in_english(words: Phrase | str) -> str:
    return render(words) if isinstance(words, Phrase) else words
