"""Where the docks are: remembered, reset, and brought back from a screen that is gone."""

from typing import ClassVar

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QTabWidget

from partytable.app.dock import Dock
from partytable.core.documents import Document, DocumentStore
from partytable.widgets.theme import SEPARATOR

SIDE_WIDTH = 320


class SavedLayout(Document):
    STEM: ClassVar[str] = "layout"

    geometry: str = ""  # Qt's own formats, in Base64
    docks: str = ""
    closed: tuple[str, ...] | None = None  # side docks that stay away when they have something to show too


class DockLayout:
    def __init__(
        self, window: QMainWindow, main: list[Dock], side: list[Dock], documents: DocumentStore
    ) -> None:
        self._window, self._main, self._side, self._documents = window, main, side, documents
        self.docks = main + side
        self._closed: set[str] = set()
        self._shows_side, self._side_width = True, SIDE_WIDTH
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
        self._closed, self._shows_side, self._side_width = set(), True, SIDE_WIDTH

    def _closed_now(self) -> set[str]:
        hidden = {dock.objectName() for dock in self._side if dock.isHidden()}
        return hidden if self._shows_side else hidden & self._closed

    def _docked_side(self) -> list[Dock]:
        return [dock for dock in self._side if not (dock.isFloating() or dock.objectName() in self._closed)]

    @property
    def coming_width(self) -> int:
        """What the side docks will take, if they are away for now."""
        return self._side_width + SEPARATOR if self._docked_side() and not self._shows_side else 0

    def show_side(self, has_content: bool) -> None:
        if has_content == self._shows_side:
            return
        self._closed, self._shows_side = self._closed_now(), has_content
        docked = self._docked_side()
        if docked and docked[0].isVisible():
            self._side_width = docked[0].width()
        for dock in self._side:
            dock.setVisible(has_content and dock.objectName() not in self._closed)
        if docked and has_content:
            main = [dock for dock in self._main if dock.isVisible() and not dock.isFloating()]
            rest = self._window.contentsRect().width() - self._side_width - SEPARATOR
            widths = [self._side_width, *[rest] * len(main)]
            self._window.resizeDocks([docked[0], *main], widths, Qt.Orientation.Horizontal)

    def restore(self) -> None:
        saved, window = self._documents.load(SavedLayout), self._window
        if not window.restoreGeometry(QByteArray.fromBase64(saved.geometry.encode())):
            room = window.screen().availableGeometry()
            window.resize(min(1600, room.width()), min(960, room.height() - 32))
        self.reset()
        window.restoreState(QByteArray.fromBase64(saved.docks.encode()))
        self.show_side(False)
        self._closed = self._closed if saved.closed is None else set(saved.closed)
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
        self._documents.save(
            SavedLayout(geometry=geometry, docks=docks, closed=tuple(sorted(self._closed_now())))
        )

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
