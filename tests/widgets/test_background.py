import threading

import pytest
from PySide6.QtCore import QObject

from partytable.widgets.background import in_background


def test_nothing_is_delivered_once_the_owner_is_gone(qtbot):
    owner, go_on, results = QObject(), threading.Event(), []
    in_background(owner, go_on.wait, results.append)
    del owner
    go_on.set()
    qtbot.wait(100)
    assert results == []


def test_an_error_reaches_the_owner(qtbot):
    owner, results = QObject(), []
    in_background(owner, lambda: 1 / 0, results.append)
    qtbot.waitUntil(lambda: bool(results))
    with pytest.raises(ZeroDivisionError):
        results[0]()
