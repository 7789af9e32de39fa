"""Where the docks are: remembered, reset, and brought back from a screen that is gone."""

from typing import ClassVar

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QTabWidget

from partytable.app.dock import Dock
from partytable.core.documents import Document, DocumentStore

SIDE_WIDTH = 320


class SavedLayout(Document):
    STEM: ClassVar[str] = "layout"

    geometry: str = ""  # Qt's own formats, in Base64
    docks: str = ""


class DockLayout:
    def __init__(
        self, window: QMainWindow, main: list[Dock], side: list[Dock], documents: DocumentStore
    ) -> None:
        self._window, self._main, self._side, self._documents = window, main, side, documents
        self.docks = main + side
        window.setDockNestingEnabled(True)
        window.setAnimated(False)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)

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
        for dock in self.docks:
            dock.show()
        widths = [window.width() - SIDE_WIDTH, SIDE_WIDTH]
        window.resizeDocks([first, self._side[0]], widths, Qt.Orientation.Horizontal)
        window.resizeDocks(self._side, [window.height() // 2] * len(self._side), Qt.Orientation.Vertical)

    def restore(self) -> None:
        saved, window = self._documents.load(SavedLayout), self._window
        if not window.restoreGeometry(QByteArray.fromBase64(saved.geometry.encode())):
            room = window.screen().availableGeometry()
            window.resize(min(1600, room.width()), min(960, room.height() - 32))
        self.reset()
        window.restoreState(QByteArray.fromBase64(saved.docks.encode()))
        self.rescue()
        for dock in self.docks:
            dock.place_tools()

    def close(self) -> None:
        for dock in self.docks:
            dock.blockSignals(True)  # they report on their visibility as they are torn down
        geometry, docks = (
            bytes(state.toBase64().data()).decode()
            for state in (self._window.saveGeometry(), self._window.saveState())
        )
        self._documents.save(SavedLayout(geometry=geometry, docks=docks))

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
