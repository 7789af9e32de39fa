"""The row at the top of the laptop's window."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from partytable.app.shortcuts import shortcuts, show_rules, toggle_mute
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import current_language, translate
from partytable.play.actions import Action
from partytable.scene.colours import GOOD
from partytable.scene.keys import REDO_KEY, UNDO_KEY, key_name
from partytable.widgets.controls import button, icon, label, literal

if TYPE_CHECKING:
    from partytable.app.window import MainWindow


def _choice(menu: QMenu, text: str, chosen: bool, run: Callable[[], object]) -> None:
    action = menu.addAction(text, run)
    action.setCheckable(True)
    action.setChecked(chosen)


def _entry(menu: QMenu, action: Action) -> None:
    menu.addAction(f"{action.label}\t{action.key}", action.run)


class Toolbar(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._window = window
        self.keyed = {key: button("", partial(self._press, key), "flat") for key in (UNDO_KEY, REDO_KEY, "M")}
        self.keyed[UNDO_KEY].setIcon(icon("icon-undo"))
        self.keyed[REDO_KEY].setIcon(icon("icon-redo"))
        self.rules = button("", partial(show_rules, window), "flat")
        self.sound = button("", partial(toggle_mute, window), "flat")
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
        for widget in (self.tv, self.sound, self.language, self.more):
            row.addWidget(widget)

    def _press(self, key: str) -> None:
        self._window.games.controller.press(key)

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
        enabled = {action.key for action in self._window.games.controller.actions() if action.enabled}
        for key, keyed in self.keyed.items():
            keyed.setEnabled(self._window.games.session is not None and key in enabled)

    def refresh(self) -> None:
        window = self._window
        texts = (translate("Session", "Undo"), translate("Session", "Redo"), translate("Table", "Table"))
        for (key, keyed), text in zip(self.keyed.items(), texts, strict=True):
            keyed.setText(text if key == REDO_KEY else f"{text} ({key_name(key)})")
            keyed.setToolTip(key_name(key))
        self.rules.setText(translate("Session", "Rules") + " (F1)")
        muted = window.household.services.speaker.settings.muted
        self.sound.setText(translate("Menu", "Sound: off") if muted else translate("Menu", "Sound: on"))
        self.language.setText(LANGUAGE_NAMES[current_language()])
        self.more.setText(translate("Menu", "Menu"))
        lit = window.screens.tv_name is not None and not window.screens.tv.blank
        status = (
            translate("Menu", "The TV is blank") if window.screens.tv_name else translate("Menu", "No TV")
        )
        self.tv.setText("● " + translate("Menu", "On the TV") if lit else status)
        self.tv.setStyleSheet(f"QPushButton {{ color: {GOOD} }}" if lit else "")

    def _fill_tv_menu(self, menu: QMenu) -> None:
        screens = self._window.screens
        if screens.others():
            for screen in QGuiApplication.screens():
                name, size = screen.name(), screen.size()
                text = literal(f"{name}  ({size.width()} × {size.height()})")
                _choice(menu, text, name == screens.tv_name, partial(screens.choose, name))
            _choice(menu, translate("Menu", "No TV"), screens.tv_name is None, partial(screens.choose, None))
            menu.addSeparator()
            _choice(menu, translate("Menu", "Blank the TV") + "\tF9", screens.tv.blank, screens.toggle_blank)
        else:
            menu.addAction(
                translate("Menu", "A second screen is used as soon as it is plugged in")
            ).setEnabled(False)
        menu.addAction(translate("Menu", "Full screen") + "\tF11", self._window.toggle_full_screen)

    def _fill_language_menu(self, menu: QMenu) -> None:
        for code, name in LANGUAGE_NAMES.items():
            _choice(menu, name, code == current_language(), partial(self._window.games.set_language, code))

    def _fill_main_menu(self, menu: QMenu) -> None:
        window = self._window
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        files, cards, panels = (
            QMenu(title, menu)
            for title in (
                translate("Menu", "Files"),
                translate("Menu", "Cards and words"),
                translate("Menu", "Panels"),
            )
        )
        *entries, settings, leave = (action for action in shortcuts(window) if action.place != "hidden")
        for action in entries:
            _entry(files if action.key.startswith("Ctrl+") else menu, action)
        for tool in (tool for game in GAMES.values() for tool in game.tools()):
            cards.addAction(tool.label, partial(window.open_tool, tool))
        panels.addActions([dock.toggleViewAction() for dock in window.dock_layout.docks])
        panels.addSeparator()
        panels.addAction(translate("Menu", "Reset the layout"), window.reset_layout)
        menu.addSeparator()
        for submenu in (cards, files, panels):
            menu.addMenu(submenu)
        menu.addSeparator()
        _entry(menu, settings)
        menu.addAction(translate("Menu", "About Partytable"), self._show_about)
        _entry(menu, leave)

    def _show_about(self) -> None:
        from partytable.app.dialogs.about import AboutDialog

        AboutDialog(self._window.household.folder, self._window).open()
