import pytest

from tests.support.moderators import moderator


@pytest.fixture
def maria(site):
    """A moderator with every scope."""
    return moderator(site)
