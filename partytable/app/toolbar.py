"""The row at the top of the laptop's window."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMenu, QPushButton, QWidget

from partytable.app.screens import Screens
from partytable.app.shortcuts import shortcut_name
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGE_NAMES
from partytable.house.live_settings import LiveSettings
from partytable.house.navigator import Navigator
from partytable.i18n import current_language, translate
from partytable.play.game import GameDialog
from partytable.play.navigation import Destination, Errand, Place
from partytable.scene.colours import GOOD
from partytable.scene.keys import REDO_KEY, RULES_KEY, UNDO_KEY, key_name
from partytable.widgets.controls import button, icon, label, literal
from partytable.wording.keys import split_key
from partytable.wording.systems import how_to_extend

TABLE = "table"  # stands for its key, which is each language's own


def _real(key: str) -> str:
    return split_key(translate("Table", "&Table"))[0] if key == TABLE else key


def _with_key(text: str, to: Destination) -> str:
    return f"{text}\t{shortcut_name(to)}".rstrip()


def _choice(menu: QMenu, text: str, chosen: bool, run: Callable[[], object]) -> None:
    action = menu.addAction(text, run)
    action.setCheckable(True)
    action.setChecked(chosen)


class Toolbar(QWidget):
    def __init__(
        self,
        navigator: Navigator,
        settings: LiveSettings,
        screens: Screens,
        open_dialog: Callable[[GameDialog], None],
        docks: Sequence[QDockWidget],
    ) -> None:
        super().__init__()
        self._navigator, self._settings, self._screens = navigator, settings, screens
        self._open_dialog, self._docks = open_dialog, docks
        self.keyed = {
            key: button("", partial(self._press, key), "flat") for key in (UNDO_KEY, REDO_KEY, TABLE)
        }
        self.keyed[UNDO_KEY].setIcon(icon("icon-undo"))
        self.keyed[REDO_KEY].setIcon(icon("icon-redo"))
        self.rules = button("", self._show_rules, "flat")
        self.phones = button("", partial(navigator.go, Errand.PHONES), "flat")
        self.unmute = button("", settings.toggle_mute, "flat")
        self.tv = self._menu_button(self._fill_tv_menu)
        self.language = self._menu_button(self._fill_language_menu)
        self.more = self._menu_button(self._fill_main_menu)
        self.more.setIcon(icon("icon-menu"))
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 6, 4)
        row.setSpacing(2)
        for widget in (label("Partytable", "brand"), *self.keyed.values(), self.rules):
            row.addWidget(widget)
        row.addStretch()
        for widget in (self.unmute, self.phones, self.tv, self.language, self.more):
            row.addWidget(widget)

    def _press(self, key: str) -> None:
        self._navigator.runner.press(_real(key))

    def _show_rules(self) -> None:
        """In a match, the picture for this moment comes before the whole text."""
        if not self._navigator.runner.press(RULES_KEY):
            self._navigator.go(Errand.RULES)

    def _menu_button(self, fill: Callable[[QMenu], None]) -> QPushButton:
        opener = button("", lambda: None, "flat")
        menu = QMenu(opener)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: fill(menu))
        # Qt misses that the pointer has left when an entry opens a dialog.
        menu.aboutToHide.connect(lambda: opener.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
        opener.setMenu(menu)
        return opener

    def refresh_keys(self) -> None:
        layout = self._navigator.runner.laptop.layout
        enabled = {offer.key for offer in layout.offers if offer.enabled}
        if not layout.menu:  # its letter may then be another button's
            enabled.discard(_real(TABLE))
        for key, keyed in self.keyed.items():
            keyed.setEnabled(self._navigator.running is not None and _real(key) in enabled)

    def refresh(self) -> None:
        texts = (
            translate("Session", "Undo"),
            translate("Session", "Redo"),
            split_key(translate("Table", "&Table"))[1],
        )
        for (key, keyed), text in zip(self.keyed.items(), texts, strict=True):
            named = f"{text} ({key_name(_real(key))})"
            keyed.setAccessibleName(text)
            (keyed.setToolTip if key == REDO_KEY else keyed.setText)(named)
        self.rules.setText(translate("Session", "Rules"))
        self.phones.setText(translate("Phones", "Phones"))
        self.unmute.setText(translate("Menu", "Sound: off"))
        self.unmute.setVisible(self._settings.sound.muted)
        self.language.setText(LANGUAGE_NAMES[current_language()])
        self.more.setText(translate("Menu", "Menu"))
        lit = self._screens.tv_name is not None and not self._screens.tv.blank
        status = translate("Menu", "The TV is blank") if self._screens.tv_name else translate("Menu", "No TV")
        self.tv.setText("● " + translate("Menu", "On the TV") if lit else status)
        self.tv.setStyleSheet(f"QPushButton {{ color: {GOOD} }}" if lit else "")

    def _fill_tv_menu(self, menu: QMenu) -> None:
        screens = self._screens
        if screens.others():
            for screen in QGuiApplication.screens():
                name, size = screen.name(), screen.size() * screen.devicePixelRatio()
                shown = translate("Menu", "This screen") if screen is self.screen() else name
                text = literal(f"{shown}  ({size.width()} × {size.height()})")
                _choice(menu, text, name == screens.tv_name, partial(screens.choose, name))
            _choice(menu, translate("Menu", "No TV"), screens.tv_name is None, partial(screens.choose, None))
            menu.addSeparator()
            blank = _with_key(translate("Menu", "Blank the TV"), Errand.BLANK_TV)
            _choice(menu, blank, screens.tv.blank, screens.toggle_blank)
        else:
            plug = translate("Menu", "A second screen is used as soon as it is plugged in")
            for advice in (plug, how_to_extend()):
                menu.addAction(literal(advice)).setEnabled(False)
        self._add(menu, translate("Menu", "Full screen"), Errand.FULL_SCREEN)

    def _fill_language_menu(self, menu: QMenu) -> None:
        for code, name in LANGUAGE_NAMES.items():
            _choice(menu, name, code == current_language(), partial(self._settings.set_language, code))

    def _add(self, menu: QMenu, text: str, to: Destination) -> None:
        menu.addAction(_with_key(text, to), partial(self._navigator.go, to))

    def _fill_main_menu(self, menu: QMenu) -> None:
        """The laptop's own. What concerns one match is under Table."""
        add, (cards, files, panels) = self._add, self._submenus
        add(menu, translate("Menu", "Start screen"), Place.HOME)
        add(menu, translate("Story", "Tonight"), Errand.TONIGHT)
        add(menu, translate("Story", "All time"), Errand.ALL_TIME)
        menu.addSeparator()
        titles = translate("Menu", "Cards and words"), translate("Menu", "Files"), translate("Menu", "Panels")
        for submenu, title in zip(self._submenus, titles, strict=True):
            submenu.clear()
            submenu.setTitle(title)
            menu.addMenu(submenu)
        menu.addSeparator()
        add(menu, translate("Menu", "Settings…"), Errand.SETTINGS)
        add(menu, translate("Menu", "About Partytable"), Errand.ABOUT)

        for dialog in (dialog for game in GAMES.values() for dialog in game.dialogs()):
            cards.addAction(dialog.label, partial(self._open_dialog, dialog))

        add(files, translate("Menu", "Open a match…"), Errand.OPEN_MATCH)
        add(files, translate("Story", "Save the result as a picture…"), Errand.SAVE_PICTURE)
        add(files, translate("Story", "Save the matches as CSV…"), Errand.SAVE_CSV)
        add(files, translate("Story", "Back everything up…"), Errand.BACK_UP)
        add(files, translate("Story", "Restore from a backup…"), Errand.RESTORE)

        panels.addActions([action for dock in self._docks if (action := dock.toggleViewAction()).isEnabled()])
        panels.addSeparator()
        add(panels, translate("Menu", "Float or dock this game"), Errand.FLOAT_PANEL)
        add(panels, translate("Menu", "Reset the layout"), Errand.RESET_LAYOUT)

    @cached_property
    def _submenus(self) -> list[QMenu]:
        return [QMenu(self.more.menu()) for _ in range(3)]
