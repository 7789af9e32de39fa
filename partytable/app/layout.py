"""Where the docks are: remembered, reset, and brought back from a screen that is gone."""

from typing import Any, ClassVar

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QTabWidget

from partytable.app.dock import Dock
from partytable.core.documents import Document, DocumentStore
from partytable.widgets.theme import SEPARATOR

SIDE_WIDTH = 320


class SavedLayout(Document):
    STEM: ClassVar[str] = "layout"
    VERSION: ClassVar[int] = 2

    geometry: str = ""  # Qt's own formats, in Base64
    docks: str = ""
    asked_for: tuple[str, ...] = ()  # the side docks that are open

    @classmethod
    def upgraded(cls, data: dict[str, Any], version: int) -> dict[str, Any]:
        """The side docks used to open by themselves, unless they were listed as closed."""
        return {name: value for name, value in data.items() if name != "closed"}


class DockLayout:
    def __init__(
        self, window: QMainWindow, main: list[Dock], side: list[Dock], documents: DocumentStore
    ) -> None:
        self._window, self._main, self._side, self._documents = window, main, side, documents
        self.docks = main + side
        window.setDockNestingEnabled(True)
        window.setAnimated(False)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self._rearranged = QTimer(window, singleShot=True)  # once Qt has finished
        self._rearranged.timeout.connect(self._fit_title_bars)
        for dock in self.docks:
            for moved in (dock.topLevelChanged, dock.dockLocationChanged, dock.visibilityChanged):
                moved.connect(lambda: self._rearranged.start(0))

    def _fit_title_bars(self) -> None:
        """A dock that has a tab needs no bar to repeat its name."""
        for dock in self.docks:
            beside = (other for other in self._window.tabifiedDockWidgets(dock) if not other.isHidden())
            dock.show_title_bar(dock.isFloating() or not any(beside))

    def reset(self) -> None:
        window, (first, *others) = self._window, self._main
        for dock in self.docks:
            dock.hide()  # or the window grows to hold those that are one above another for a moment
            if dock.isFloating():
                dock.setFloating(False)
        window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, first)
        for dock in others:
            window.tabifyDockWidget(first, dock)
        for dock in self._side:
            window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        for dock in self._main:
            dock.show()

    def _make_room(self) -> None:
        """For a side dock that has just been asked for."""
        side = [dock for dock in self._side if dock.isVisible() and not dock.isFloating()]
        main = [dock for dock in self._main if dock.isVisible() and not dock.isFloating()]
        if side:
            window = self._window
            widths = [SIDE_WIDTH, *[window.contentsRect().width() - SIDE_WIDTH - SEPARATOR] * len(main)]
            window.resizeDocks([side[0], *main], widths, Qt.Orientation.Horizontal)
            window.resizeDocks(side, [window.height() // len(side)] * len(side), Qt.Orientation.Vertical)

    def restore(self) -> None:
        saved, window = self._documents.load(SavedLayout), self._window
        if not window.restoreGeometry(QByteArray.fromBase64(saved.geometry.encode())):
            room = window.screen().availableGeometry()
            window.resize(min(1600, room.width()), min(960, room.height() - 32))
        self.reset()
        window.restoreState(QByteArray.fromBase64(saved.docks.encode()))
        for dock in self._side:
            dock.setHidden(dock.objectName() not in saved.asked_for)
            dock.toggleViewAction().triggered.connect(self._make_room)
        self.rescue()
        self._fit_title_bars()

    def close(self) -> None:
        for dock in self.docks:
            dock.blockSignals(True)  # they report on their visibility as they are torn down
        geometry, docks = (
            bytes(state.toBase64().data()).decode()
            for state in (self._window.saveGeometry(), self._window.saveState())
        )
        asked_for = tuple(dock.objectName() for dock in self._side if not dock.isHidden())
        self._documents.save(SavedLayout(geometry=geometry, docks=docks, asked_for=asked_for))

    def uncover_window(self) -> None:
        """Docks the games that float over it, since no desktop lets them go behind."""
        for dock in self._main:
            if dock.isFloating() and dock.isVisible() and dock.geometry().intersects(self._window.geometry()):
                dock.setFloating(False)

    def rescue(self, tv_name: str | None = None) -> None:
        """Docks any panel that floats on no screen, or under the TV's window."""
        for dock in self.docks:
            if dock.isFloating():
                screen = QGuiApplication.screenAt(dock.frameGeometry().center())
                if screen is None or screen.name() == tv_name:
                    dock.setFloating(False)
