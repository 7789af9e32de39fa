"""What was kept out of the start is made ready soon after it, so that no key has to wait for it."""

from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from partytable.app.panel.panel import Panel
from partytable.catalog import GAMES
from partytable.core.model import Frozen
from partytable.scene.canvas import getting_ready
from partytable.widgets.collector import is_any_worker_busy

PAUSE_MS = 300


def _build_validators(kind: type[Frozen]) -> Iterator[object]:
    for model in kind.__subclasses__():
        if model.model_rebuild(raise_errors=False):
            yield model
        yield from _build_validators(model)


def _pieces(panel: Panel) -> Iterator[object]:
    for module in ("partytable.setup.flow", "partytable.play.match_flow"):
        yield import_module(module)
    for game in GAMES.values():
        yield game.parts
    yield from _build_validators(Frozen)
    yield from getting_ready()
    panel.prompt_bar.ensurePolished()


class WarmUp(QObject):
    """A piece at a time, so that keys and frames come in between."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._left: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)

    def begin(self, panel: Panel) -> None:
        self._left = _pieces(panel)
        self._timer.start(PAUSE_MS)

    def _next(self) -> None:
        if is_any_worker_busy():  # it may be importing or building the same things
            self._timer.start(PAUSE_MS)
        elif next(self._left, None):
            self._timer.start(1)
