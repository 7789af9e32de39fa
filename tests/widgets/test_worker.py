import threading

import pytest
from PySide6.QtCore import QObject, QTimer

from partytable.widgets.worker import Worker


@pytest.fixture
def held(qapp):
    """Starts a job that lasts until the gate is set, and gives the worker, the gate and the results."""
    owner, gate, results = QObject(), threading.Event(), []

    def start(*, in_turn):
        worker, started = Worker(owner), threading.Event()
        worker.run(lambda: (started.set(), gate.wait(30)), results.append, in_turn=in_turn)
        assert started.wait(30)
        return worker, gate, results

    yield start
    gate.set()


def test_only_the_latest_job_is_reported_and_those_between_never_start(held, qtbot):
    worker, gate, results = held(in_turn=True)
    worker.run(lambda: results.append("between"), results.append)
    worker.run(lambda: "latest", results.append)
    qtbot.wait(50)
    assert (results, worker.busy) == ([], True)
    gate.set()
    qtbot.waitUntil(lambda: not worker.findChildren(QTimer))
    assert (results, worker.busy) == (["latest"], False)


def test_a_job_out_of_turn_holds_up_no_other(held, qtbot):
    worker, _, results = held(in_turn=False)
    worker.run(lambda: "latest", results.append)
    qtbot.waitUntil(lambda: results == ["latest"])
