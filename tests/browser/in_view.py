"""Checks that what a match's page asks is in view."""

from typing import NamedTuple

from tests.browser.visitor import in_page

_LOOK = in_page("in_view.js")


class Outlook(NamedTuple):
    """The lit things by name, the classes of hidden `data-in-view` things, and the pixels that all need and have."""

    seen: list[str]
    unseen: list[str]
    unseen_stakes: list[str]
    has_pointer: bool
    height: float
    room: float


def outlook(page):
    return Outlook(**page.evaluate(_LOOK))


def view_faults(page, is_new=True):
    """In words. Within a turn the page may stay where it is, so less is asked unless the question `is_new`."""
    look, faults = outlook(page), []
    if look.unseen and not look.seen:
        faults.append(f"none of the lit things is in view: {look.unseen}")
    if look.unseen and not look.has_pointer:
        faults.append(f"nothing points to {look.unseen}")
    if is_new and look.unseen_stakes:
        faults.append(f"{look.unseen_stakes} cannot be seen with the question")
    return faults
