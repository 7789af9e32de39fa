"""Keeps the screen awake until the table has been left alone for a while."""

import threading

from PySide6.QtCore import QObject, QTimer

# The system counts no tap on a phone as use, so it may sleep the moment that the hold ends.
HOLD_MINUTES = 30


def _stay_awake(until: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        until.wait()


class KeepAwake(QTimer):
    """It holds for as long as it runs. The desktop is asked in a thread, since it can be slow to answer."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = threading.Event()
        self.timeout.connect(self.release)

    def renew(self) -> None:
        if not self.isActive():
            self._released = threading.Event()
            threading.Thread(target=_stay_awake, args=(self._released,), daemon=True).start()
        self.start(HOLD_MINUTES * 60_000)

    def release(self) -> None:
        self.stop()
        self._released.set()
