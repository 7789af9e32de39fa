"""The start screen's page and each game's, in docks or on the full screen, with the active one in view."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from partytable.app.dock import Dock
from partytable.app.full_screen import FullScreen
from partytable.app.game_page import GamePage
from partytable.app.layout import DockLayout
from partytable.app.warm_up import WarmUp
from partytable.catalog import GAMES
from partytable.core.documents import DocumentStore
from partytable.house.navigator import HOME, Navigator
from partytable.i18n import translate
from partytable.play.navigation import Place

Feature = QDockWidget.DockWidgetFeature


def _title(place: str) -> str:
    return translate("Window", "Start") if place == HOME else GAMES[place].title


class Desk(QObject):
    def __init__(
        self, window: QMainWindow, navigator: Navigator, side: list[Dock], documents: DocumentStore
    ) -> None:
        super().__init__(window)
        self._window, self._navigator = window, navigator
        self.full_screen = FullScreen()
        self.pages = {place: GamePage(navigator, place) for place in (HOME, *GAMES)}
        self.docks = {place: Dock(place, partial(_title, place), page) for place, page in self.pages.items()}
        self.docks[HOME].setFeatures(Feature.DockWidgetMovable | Feature.DockWidgetFloatable)
        self._in_view: set[str] = set()
        self._shown = HOME
        self._warm_up = WarmUp(self)
        self.layout = DockLayout(window, list(self.docks.values()), side, documents)

    def restore(self) -> None:
        self.layout.restore()
        self._navigator.switched.connect(self.show_active)
        self.full_screen.left.connect(self._return_from_full_screen)
        self._window.tabifiedDockWidgetActivated.connect(self._activate_dock)
        for place, dock in self.docks.items():
            dock.visibilityChanged.connect(partial(self._follow_dock, place))
            dock.closed.connect(partial(self._leave_dock, place))
            dock.toggleViewAction().triggered.connect(partial(self._reopen_dock, place))

    def is_behind_a_tab(self, widget: QWidget) -> bool:
        return any(
            dock.isAncestorOf(widget) for place, dock in self.docks.items() if place not in self._in_view
        )

    def toggle_floating(self) -> None:
        dock = self.docks[self._navigator.active]
        dock.setFloating(not dock.isFloating())

    def focus_the_game(self) -> None:
        page = self.pages[self._navigator.active]
        page.panel.take_focus()
        if not page.isActiveWindow() and any(dock.isActiveWindow() for dock in self.layout.docks):
            page.activateWindow()

    def _follow_dock(self, place: str, visible: bool) -> None:
        dock = self.docks[place]
        visible |= dock.isFloating() and dock.isVisible()  # Qt says not, if it came from behind a tab
        (self._in_view.add if visible else self._in_view.discard)(place)
        if visible and self._window.isVisible():
            self.pages[place].refresh(wanted=True)
        QTimer.singleShot(0, self, self._keep_active_in_view)  # once the next tab has come forward

    def _keep_active_in_view(self) -> None:
        """The keys must not go on scoring in a game that is behind another's tab."""
        if self._in_view and self._navigator.active not in self._in_view and not self.full_screen.isVisible():
            self.docks[self._navigator.active].raise_()

    def _leave_dock(self, place: str) -> None:
        if place == self._navigator.active:
            self._navigator.go(Place.HOME)

    def _activate_dock(self, dock: QDockWidget) -> None:
        if dock.objectName() in self.pages and dock.objectName() != self._navigator.active:
            self._navigator.activate(dock.objectName())

    def _reopen_dock(self, place: str) -> None:
        if not self.docks[place].isHidden():
            self._navigator.activate(place)

    def show_active(self) -> None:
        active = self._navigator.active
        for place, page in self.pages.items():
            page.refresh(wanted=place == active)
        dock = self.docks[active]
        if self.full_screen.isVisible():
            self.full_screen.borrow(self.pages[active], dock.body)
        else:
            if active != self._shown and not dock.isFloating():
                self.layout.uncover_window()
            dock.show()
            dock.raise_()
        self._shown = active
        self.focus_the_game()
        self._warm_up.begin(self.pages[active].panel)

    def reset_layout(self) -> None:
        active = self._navigator.active  # which Qt's shuffling of the tabs may change
        self.layout.reset()
        if active != self._navigator.active:
            self._navigator.activate(active)
        self.show_active()

    def toggle_full_screen(self) -> None:
        self._navigator.runner.conceal()
        if self.full_screen.isVisible():
            self.full_screen.close()
        else:
            self.full_screen.enter(self._window.screen())
            self.show_active()

    def _return_from_full_screen(self) -> None:
        self.full_screen.hide()
        self._window.activateWindow()
        self.show_active()
