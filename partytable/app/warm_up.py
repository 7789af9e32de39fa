"""What was kept out of the start is made ready when a match comes up, so that no key has to wait for it."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from partytable.app.panel.panel import Panel
from partytable.core.model import Frozen


def _build_validators(kind: type[Frozen]) -> Iterator[None]:
    for model in kind.__subclasses__():
        if model.model_rebuild(raise_errors=False):
            yield
        yield from _build_validators(model)


def _pieces(panel: Panel) -> Iterator[None]:
    yield from _build_validators(Frozen)
    panel.prompt_bar.ensurePolished()


class WarmUp(QObject):
    """A piece at a time, so that keys and frames come in between."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._left: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._next)

    def begin(self, panel: Panel) -> None:
        self._left = _pieces(panel)
        self._timer.start()

    def _next(self) -> None:
        try:
            next(self._left)
        except StopIteration:
            self._timer.stop()
