"""Where a push may be sent. An endpoint is a URL that a stranger chose, so it must lead to a listed service."""

import re
from collections.abc import Iterable

KNOWN = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",  # for Chromium's own builds
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

# Far narrower than a URL may be, so that no two parsers can disagree about the host.
_HOST = r"(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"(https?://{_HOST})(?:/[\w.~:/?@!$&'()*+,;=%-]*)?", re.ASCII)
_LISTED = re.compile(rf"(?:https?://)?(?:\*\.)?{_HOST}/?", re.ASCII | re.IGNORECASE)


def is_origin(listed: str) -> bool:
    return _LISTED.fullmatch(listed) is not None


def origin_of(endpoint: str) -> str | None:
    found = _ENDPOINT.fullmatch(endpoint)
    return _without_usual_port(found[1]) if found else None


def service_of(endpoint: str, others: Iterable[str] = ()) -> str | None:
    """The known service, or that of the operator's `others`, to which the endpoint leads."""
    if (origin := origin_of(endpoint)) is None:
        return None
    for listed in (*KNOWN, *others):
        service = _without_usual_port((listed if "://" in listed else f"https://{listed}").lower().rstrip("/"))
        scheme, star, domain = service.partition("*")
        if origin == service or (star and origin.startswith(scheme) and origin.endswith(domain)):
            return service
    return None


def _without_usual_port(origin: str) -> str:
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
