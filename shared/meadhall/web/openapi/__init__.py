"""The OpenAPI document, and the words that routes describe themselves with."""

from meadhall.web.openapi.document import describe

__all__ = ["TOKEN_OPTIONAL", "TOKEN_REQUIRED", "describe", "key_required"]

TOKEN_REQUIRED: list[dict[str, list[str]]] = [{"bearer": []}]
TOKEN_OPTIONAL: list[dict[str, list[str]]] = [{"bearer": []}, {}]
"""For `@blueprint.doc(security=...)`."""


def key_required(scope: str | None) -> list[dict[str, list[str]]]:
    """The `security` of a route that takes an admin key."""
    return [{"adminKey": [str(scope)] if scope else []}]
