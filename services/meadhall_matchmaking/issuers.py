"""Issuers that go by more than one name."""

_GOOGLE = ("https://accounts.google.com", "accounts.google.com")


def spellings_of(issuer: str) -> tuple[str, ...]:
    """The same for each of them."""
    return _GOOGLE if issuer in _GOOGLE else (issuer,)
