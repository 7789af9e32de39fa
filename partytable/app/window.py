"""The laptop's window: it joins its parts together, runs their errands, and closes them."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QDesktopServices
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from partytable.app.awake import KeepAwake
from partytable.app.cover import CoverWatch
from partytable.app.desk import Desk
from partytable.app.dialogs.opener import Dialogs
from partytable.app.dock import Dock
from partytable.app.keys import KeyRouter
from partytable.app.notices import Notices
from partytable.app.places import start_navigator
from partytable.app.placing import keep_out_of_spaces, unminimise
from partytable.app.screens import Screens
from partytable.app.side_panes import Rounds, Scoreboard
from partytable.app.toolbar import Toolbar
from partytable.disk import RETRY_SECONDS
from partytable.house.household import Household
from partytable.house.live_settings import LiveSettings
from partytable.house.navigator import HOME, Actions
from partytable.house.open_matches import OpenMatches
from partytable.i18n import translate
from partytable.play.commands import Interrupted, Tell
from partytable.play.navigation import Errand, ToWebPage

if TYPE_CHECKING:
    from partytable.phones.laptop.phones import Phones
    from partytable.story.backups import Backups
    from partytable.story.commands import StoryCommands

MOST_TAB_STOPS = 500


class MainWindow(QMainWindow):
    closing = Signal()

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.setWindowTitle("Partytable")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setContentsMargins(8, 0, 8, 8)
        keep_out_of_spaces(self)
        self.household = household
        self.games = OpenMatches(household)
        self.navigator = navigator = start_navigator(household, self.games)
        self.settings = LiveSettings(household.services)
        self.screens = Screens(navigator, household.services, self)
        self.awake = KeepAwake(self)
        self.dialogs = Dialogs(navigator, household, self.settings, lambda: self.front)
        self.notices = Notices(household)

        self._may_lose = False
        self.scoreboard = Scoreboard(navigator)
        self.rounds = Rounds(navigator)
        side = [
            Dock("scoreboard", lambda: translate("Scoreboard", "Scores"), self.scoreboard),
            Dock("rounds", lambda: translate("History", "Rounds"), self.rounds),
        ]
        self.desk = Desk(self, navigator, side, household.documents)
        self.full_screen = self.desk.full_screen
        self.toolbar = Toolbar(
            navigator, self.settings, self.screens, self.dialogs.of_game, self.desk.layout.docks
        )
        top = QWidget()
        self._top = column = QVBoxLayout(top)
        column.setContentsMargins(8, 0, 8, 4)
        column.setSpacing(0)
        column.addWidget(self.toolbar)
        column.addWidget(self.notices)
        self.setMenuWidget(top)
        self.desk.restore()

        self.keys = KeyRouter(navigator, self.desk.focus_the_game, self)
        self._connect()
        self._tell_damage()
        self.toolbar.refresh()

    def _errands(self) -> Actions:
        dialogs = self.dialogs
        return {
            Errand.RULES: dialogs.rules,
            Errand.CARDS: dialogs.cards,
            Errand.SETTINGS: dialogs.settings,
            Errand.ABOUT: dialogs.about,
            Errand.OPEN_MATCH: dialogs.open_match,
            Errand.TONIGHT: lambda: self.story.tonight(),
            Errand.ALL_TIME: lambda: self.story.all_time(),
            Errand.QUOTES: lambda: self.story.quotes(),
            Errand.CEREMONY: lambda: self.story.ceremony(),
            Errand.SAVE_PICTURE: lambda: self.story.save_picture(),
            Errand.SAVE_CSV: lambda: self.story.save_csv(),
            Errand.BACK_UP: lambda: self.backups.back_up(),
            Errand.RESTORE: lambda: self.backups.restore(),
            Errand.PHONES: lambda: self.phones.toggle_code(),
            Errand.NEXT_LANGUAGE: self.settings.next_language,
            Errand.MUTE: self.settings.toggle_mute,
            Errand.BLANK_TV: self.screens.toggle_blank,
            Errand.FULL_SCREEN: self.desk.toggle_full_screen,
            Errand.RESET_LAYOUT: self.desk.reset_layout,
            Errand.FLOAT_PANEL: self.desk.toggle_floating,
            Errand.QUIT: self.close,
            ToWebPage: lambda to: QDesktopServices.openUrl(QUrl(to.address)),
        }

    def _connect(self) -> None:
        navigator, games = self.navigator, self.games
        navigator.actions |= self._errands()
        navigator.changed.connect(self._follow_match)
        navigator.used.connect(self.awake.renew)
        self.settings.changed.connect(navigator.redraw)
        self.settings.changed.connect(self._retranslate)
        games.told.connect(self.tell)
        self.household.services.speaker.trouble.connect(partial(self.tell, passing=True))
        self.household.documents.on_damage = self._tell_damage
        games.damaged.connect(self._tell_damage)
        self.rounds.opened.connect(self.desk.focus_the_game)
        self.notices.changed.connect(self._show_warning)
        self.screens.changed.connect(self._follow_screens)

    def _take_input(self) -> None:
        """Not before the first paint: a filter makes PySide wrap each of the start's many events."""
        for window in (self, self.full_screen, self.screens.tv, *self.desk.layout.docks):
            window.installEventFilter(self.keys)
        self.installEventFilter(cover_watch := CoverWatch(self.navigator, self))
        self.full_screen.installEventFilter(cover_watch)
        self.windowHandle().screenChanged.connect(self.screens.expect_change)

    # Each of these is loaded when it is first wanted, which keeps it out of the start.

    @cached_property
    def story(self) -> "StoryCommands":
        from partytable.story.commands import StoryCommands

        return StoryCommands(self.navigator, self.games, self.household, lambda: self.front, self.tell, self)

    @cached_property
    def backups(self) -> "Backups":
        from partytable.app.documents import document_kinds
        from partytable.story.backups import Backups

        backups = Backups(self.games, self.household, self.story.files, document_kinds, self)
        backups.restored.connect(self.settings.apply)
        backups.restored.connect(self.story.browser.read_again)
        return backups

    @cached_property
    def phones(self) -> "Phones":
        from partytable.phones.laptop.phones import Phones
        from partytable.story.tonight import reading_tonight

        tonight = partial(reading_tonight, self.games, self.household)
        phones = Phones(self.navigator, self.games, self.household, tonight, self)
        self._top.addWidget(phones.questions)
        self.closing.connect(phones.close)
        return phones

    def start(self) -> None:
        self.desk.docks[HOME].raise_()  # or the page of the topmost tab would be built, and never seen
        self.show()
        self.desk.show_active()
        # The start screen first: open matches bring their games' screens with them, which takes a moment.
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._take_input()
        self.games.resume()
        QTimer.singleShot(0, self, self.screens.place_tv)
        QTimer.singleShot(0, self, self.awake.renew)

    @property
    def front(self) -> QWidget:
        """The parent for a dialog."""
        return self.full_screen if self.full_screen.isVisible() else self

    def tell(self, message: str, *, passing: bool = False) -> None:
        (self.notices.confirm if passing else self.notices.tell)(message)
        self._say_in_scene(message)

    def _say_in_scene(self, message: str) -> None:
        if self.full_screen.isVisible():
            self.navigator.runner.send(Tell(message))

    def _tell_damage(self, *records: tuple[Path, str]) -> None:
        if message := self.notices.show_damage(*records):
            self._say_in_scene(message)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab passes over panels behind other tabs, which Qt counts as visible."""
        for _ in range(MOST_TAB_STOPS):
            moved, focus = super().focusNextPrevChild(forward), self.focusWidget()
            if not (moved and focus and self.desk.is_behind_a_tab(focus)):
                break
        return moved

    def _follow_match(self) -> None:
        self.toolbar.refresh_keys()
        running, runner = self.navigator.running, self.navigator.runner
        if (running and running.table.phase != "over") or runner.session.state.sand_runs:
            self.household.services.speaker.warm_up()
        panel = self.desk.pages[self.navigator.active].panel if runner.is_typing else None
        if panel and not panel.prompt_bar.field.hasFocus():
            self.desk.show_active()

    def _follow_screens(self) -> None:
        self.desk.layout.rescue(self.screens.tv_name)
        self.toolbar.refresh()

    def _show_warning(self) -> None:
        self.household.services.room.warning = self.notices.short_warning
        self.screens.tv.scene.refresh()
        for page in self.desk.pages.values():
            page.refresh()

    def _retranslate(self) -> None:
        for dock in self.desk.layout.docks:
            dock.retranslate()
        self.toolbar.refresh()
        self.notices.refresh()

    def quit_unasked(self) -> None:
        self._may_lose = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.navigator.runner.send(Interrupted())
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
        self.navigator.close()
        self.desk.layout.close()
        self.household.saver.catch_up()
        self.screens.close()
        self.awake.release()
        self.household.services.speaker.close()
