from types import SimpleNamespace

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
def webkit(evening, tmp_path):
    from tests.phones.webkit import WebKit

    webkit = WebKit(tmp_path / "webkit")
    yield webkit
    webkit.close()


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.long)])
def each_browser(request):
    """For a test that uses only what the phones of both can do, and so never `page`."""
    return request.getfixturevalue("browser" if request.param == "chromium" else "webkit")


@pytest.fixture
def evening(unopened, monkeypatch):
    """The app with a TV, and phones on."""
    # The laptop's clock stands still while a browser is waited for, which it would take for a closed lid.
    monkeypatch.setattr("partytable.house.runner.time", SimpleNamespace(time=lambda: unopened.now))
    return Evening(unopened)
