"""The laptop's window: a dock for the start screen, one for each game, and the side docks."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QVBoxLayout, QWidget

from partytable.app.awake import KeepAwake
from partytable.app.cover import CoverWatch
from partytable.app.dialogs.opener import Dialogs
from partytable.app.dock import Dock
from partytable.app.errands import Errands
from partytable.app.full_screen import FullScreen
from partytable.app.game_page import GamePage
from partytable.app.household import Household
from partytable.app.keys import KeyRouter
from partytable.app.layout import DockLayout
from partytable.app.notices import Notices
from partytable.app.open_games import HOME, OpenGames
from partytable.app.placing import keep_out_of_spaces, unminimise
from partytable.app.screens import Screens
from partytable.app.side_panes import Rounds, Scoreboard
from partytable.app.toolbar import Toolbar
from partytable.catalog import GAMES
from partytable.disk import RETRY_SECONDS
from partytable.i18n import translate
from partytable.play.commands import Interrupted, Tell
from partytable.play.navigation import Errand

if TYPE_CHECKING:
    from partytable.app.phones.phones import Phones

MOST_TAB_STOPS = 500


def _title(place: str) -> str:
    return translate("Window", "Start") if place == HOME else GAMES[place].title


class MainWindow(QMainWindow):
    closing = Signal()

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.setWindowTitle("Partytable")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setContentsMargins(8, 0, 8, 8)
        keep_out_of_spaces(self)
        self.household = household
        self.games = games = OpenGames(household)
        self.screens = Screens(games, self)
        self.full_screen = FullScreen()
        self.awake = KeepAwake()
        self.dialogs = Dialogs(games, lambda: self.front)
        self.errands = Errands(games, self.dialogs, lambda: self.front, self.tell, self)
        self.notices = Notices(household)

        self.pages = {place: GamePage(games, place) for place in (HOME, *GAMES)}
        self.docks = {place: Dock(place, partial(_title, place), page) for place, page in self.pages.items()}
        self._in_view: set[str] = set()
        self._shown = HOME
        self._may_lose = False
        self.scoreboard = Scoreboard(games)
        self.rounds = Rounds(games)
        side = [
            Dock("scoreboard", lambda: translate("Scoreboard", "Scores"), self.scoreboard),
            Dock("rounds", lambda: translate("History", "Rounds"), self.rounds),
        ]
        self.dock_layout = DockLayout(self, list(self.docks.values()), side, household.documents)
        self.toolbar = Toolbar(games, self.screens, self.dialogs, self.dock_layout.docks)
        top = QWidget()
        self._top = column = QVBoxLayout(top)
        column.setContentsMargins(8, 0, 8, 4)
        column.setSpacing(0)
        column.addWidget(self.toolbar)
        column.addWidget(self.notices)
        self.setMenuWidget(top)
        self.dock_layout.restore()

        self.keys = KeyRouter(games, self.focus_the_game, self)
        self._connect()
        self._tell_damage()
        self.toolbar.refresh()

    def _connect(self) -> None:
        games = self.games
        games.switched.connect(self._show_active)
        games.changed.connect(self._follow_match)
        games.retranslated.connect(self._retranslate)
        games.told.connect(self.tell)
        games.errand.connect(self._run_errand)
        self.household.services.speaker.trouble.connect(partial(self.tell, passing=True))
        self.household.documents.on_damage = self._tell_damage
        games.damaged.connect(self._tell_damage)
        self.rounds.chosen.connect(self.dialogs.corrections)
        self.notices.changed.connect(self._show_warning)
        self.screens.changed.connect(self._follow_screens)
        self.full_screen.left.connect(self._return_from_full_screen)
        self.tabifiedDockWidgetActivated.connect(self._activate_dock)
        for place, dock in self.docks.items():
            dock.visibilityChanged.connect(partial(self._follow_dock, place))

    def _take_input(self) -> None:
        """Not before the first paint: a filter makes PySide wrap each of the start's many events."""
        for window in (self, self.full_screen, self.screens.tv, *self.dock_layout.docks):
            window.installEventFilter(self.keys)
        self.installEventFilter(cover_watch := CoverWatch(self.games, self))
        self.full_screen.installEventFilter(cover_watch)
        for place, dock in self.docks.items():
            dock.toggleViewAction().triggered.connect(partial(self._reopen_dock, place))
        self.windowHandle().screenChanged.connect(self.screens.expect_change)

    @cached_property
    def phones(self) -> "Phones":
        """Nothing of theirs is loaded until they go on."""
        from partytable.app.phones.phones import Phones

        phones = Phones(self.games, self)
        self._top.addWidget(phones.questions)
        self.closing.connect(phones.close)
        return phones

    def start(self) -> None:
        self.docks[HOME].raise_()  # or the page of the topmost tab would be built, and never seen
        self.show()
        self._show_active()
        # The start screen first: open matches bring their games' screens with them, which takes a moment.
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._take_input()
        self.games.resume()
        QTimer.singleShot(0, self, self.screens.place_tv)

    @property
    def front(self) -> QWidget:
        """The parent for a dialog."""
        return self.full_screen if self.full_screen.isVisible() else self

    def tell(self, message: str, *, passing: bool = False) -> None:
        (self.notices.confirm if passing else self.notices.tell)(message)
        self._say_in_scene(message)

    def _say_in_scene(self, message: str) -> None:
        if self.full_screen.isVisible():
            self.games.runner.send(Tell(message))

    def _tell_damage(self, *records: tuple[Path, str]) -> None:
        if message := self.notices.show_damage(*records):
            self._say_in_scene(message)

    def focus_the_game(self) -> None:
        page = self.pages[self.games.active]
        page.panel.take_focus()
        if not page.isActiveWindow() and any(dock.isActiveWindow() for dock in self.dock_layout.docks):
            page.activateWindow()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab passes over panels behind other tabs, which Qt counts as visible."""
        behind = [dock for place, dock in self.docks.items() if place not in self._in_view]
        for _ in range(MOST_TAB_STOPS):
            moved, focus = super().focusNextPrevChild(forward), self.focusWidget()
            if not (moved and focus and any(dock.isAncestorOf(focus) for dock in behind)):
                break
        return moved

    def _run_errand(self, errand: Errand) -> None:
        match errand:
            case Errand.BLANK_TV:
                self.screens.toggle_blank()
            case Errand.PHONES:
                self.phones.toggle_code()
            case Errand.FULL_SCREEN:
                self.toggle_full_screen()
            case Errand.RESET_LAYOUT:
                self.reset_layout()
            case Errand.QUIT:
                self.close()
            case _:
                self.errands.run(errand)

    def _follow_dock(self, place: str, visible: bool) -> None:
        (self._in_view.add if visible else self._in_view.discard)(place)
        if visible and self.isVisible():
            self.pages[place].refresh(wanted=True)
        QTimer.singleShot(0, self, self._keep_active_in_view)  # once the next tab has come forward

    def _keep_active_in_view(self) -> None:
        """The keys must not go on scoring in a game that is closed, or behind another's tab."""
        in_view = [place for place in self.docks if place in self._in_view]
        if in_view and self._active_is_closed():
            self.games.activate(in_view[0])
        elif in_view and self.games.active not in in_view and self.front is self:
            self.docks[self.games.active].raise_()

    def _active_is_closed(self) -> bool:
        return self.isVisible() and self.docks[self.games.active].isHidden() and self.front is self

    def _activate_dock(self, dock: QDockWidget) -> None:
        if dock.objectName() in self.pages and dock.objectName() != self.games.active:
            self.games.activate(dock.objectName())

    def _reopen_dock(self, place: str) -> None:
        if not self.docks[place].isHidden():
            self.games.activate(place)

    def _show_active(self) -> None:
        active = self.games.active
        for place, page in self.pages.items():
            page.refresh(wanted=place == active)
        dock = self.docks[active]
        if self.full_screen.isVisible():
            self.full_screen.borrow(self.pages[active], dock.body)
        else:
            if active != self._shown and not dock.isFloating():
                self.dock_layout.uncover_window()
            dock.show()
            dock.raise_()
        self._shown = active
        self.focus_the_game()

    def _follow_match(self) -> None:
        self.toolbar.refresh_keys()
        running, runner = self.games.running, self.games.runner
        self.dock_layout.show_side(bool(running and running.told))
        if running:
            is_docked = not self.docks[self.games.active].isFloating()
            self.pages[self.games.active].panel.bar.reserve(self.dock_layout.coming_width * is_docked)
        playing = bool(running and running.table.phase != "over") or runner.session.state.sand_runs
        if playing and not self.awake.held:
            self.household.services.speaker.warm_up()
        self.awake.hold(playing)
        panel = self.pages[self.games.active].panel if runner.is_typing else None
        if self._active_is_closed() or (panel and not panel.prompt_bar.field.hasFocus()):
            self._show_active()

    def _follow_screens(self) -> None:
        self.dock_layout.rescue(self.screens.tv_name)
        self.toolbar.refresh()

    def _show_warning(self) -> None:
        self.games.services.room.warning = self.notices.short_warning
        self.screens.tv.scene.refresh()
        for page in self.pages.values():
            page.refresh()

    def _retranslate(self) -> None:
        for dock in self.dock_layout.docks:
            dock.retranslate()
        self.toolbar.refresh()
        self.notices.refresh()

    def reset_layout(self) -> None:
        active = self.games.active  # which Qt's shuffling of the tabs may change
        self.dock_layout.reset()
        if active != self.games.active:
            self.games.activate(active)
        self._follow_match()
        self._show_active()

    def toggle_full_screen(self) -> None:
        self.games.runner.conceal()
        if self.full_screen.isVisible():
            self.full_screen.close()
        else:
            self.full_screen.enter(self.screen())
            self._show_active()

    def _return_from_full_screen(self) -> None:
        self.full_screen.hide()
        self.activateWindow()
        self._show_active()

    def quit_unasked(self) -> None:
        self._may_lose = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.games.runner.send(Interrupted())
        if not self._may_lose and self.household.would_lose_something:
            event.ignore()
            if self.household.saver.is_held_up:
                QTimer.singleShot(round(1000 * RETRY_SECONDS), self, self.close)
                return
            self.screens.place_tv()  # a quit from the system's menu may have closed that window first
            unminimise(self)
            self.dialogs.unsaved(self.quit_unasked)
            return
        if self.full_screen.isVisible():
            self.full_screen.close()
        self.closing.emit()
        self.games.close()
        self.dock_layout.close()
        self.household.saver.catch_up()
        self.screens.close()
        self.awake.hold(False)
        self.household.services.speaker.close()
