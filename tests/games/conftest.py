import pytest

from partytable.widgets.worker import Worker
from tests.host import settle


@pytest.fixture
def rest(host, qtbot):
    """Waits for all work in the background."""

    def wait():
        settle()
        qtbot.waitUntil(lambda: not any(worker.busy for worker in host.window.findChildren(Worker)))
        (host.dialog or host.window).activateWindow()  # as a window manager would, when a dialog closes
        settle()

    return wait
