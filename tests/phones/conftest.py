import pytest

from tests.phones.evening import Evening


@pytest.fixture(scope="session")
def chromium(qapp):
    from tests.phones.browser import Chromium

    chromium = Chromium()
    yield chromium
    chromium.close()


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.put_phones_away()


@pytest.fixture
def evening(unopened):
    """The app with a TV, and phones on."""
    return Evening(unopened)
