"""What can go wrong, as one line for the operator."""

from collections.abc import Iterator
from contextlib import contextmanager


class Fault(Exception):
    pass


@contextmanager
def explained(what: str, *kinds: type[Exception]) -> Iterator[None]:
    """Turns errors of those kinds into a fault that begins with `what`."""
    try:
        yield
    except kinds as error:
        cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error)) or type(error).__name__
        raise Fault(f"{what}: {cause.strip().splitlines()[0].rstrip('.')}.") from error
