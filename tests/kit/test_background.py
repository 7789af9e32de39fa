import gc
import threading

import pytest
from PySide6.QtCore import QObject

from partytable.kit.background import in_background


def test_the_collector_rests_while_a_thread_works_even_if_its_owner_goes(qtbot):
    owner, go_on, results = QObject(), threading.Event(), []
    in_background(owner, go_on.wait, results.append)
    assert not gc.isenabled()
    del owner
    go_on.set()
    qtbot.waitUntil(gc.isenabled)
    assert results == []


def test_an_error_reaches_the_owner(qtbot):
    owner, results = QObject(), []
    in_background(owner, lambda: 1 / 0, results.append)
    qtbot.waitUntil(lambda: bool(results))
    with pytest.raises(ZeroDivisionError):
        results[0]()
