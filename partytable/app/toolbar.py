"""The row at the top of the laptop's window."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMenu, QPushButton, QWidget

from partytable.app.dialogs.opener import Dialogs
from partytable.app.screens import Screens
from partytable.app.shortcuts import destination, menu_text, shortcuts
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGE_NAMES
from partytable.house.open_matches import OpenGames
from partytable.i18n import current_language, translate
from partytable.play.navigation import Errand
from partytable.play.offers import Offer
from partytable.scene.colours import GOOD
from partytable.scene.keys import REDO_KEY, RULES_KEY, UNDO_KEY, key_name
from partytable.widgets.controls import button, icon, label, literal
from partytable.wording.keys import split_key
from partytable.wording.systems import how_to_extend

TABLE = "table"  # stands for its key, which is each language's own


def _real(key: str) -> str:
    return split_key(translate("Table", "&Table"))[0] if key == TABLE else key


def _choice(menu: QMenu, text: str, chosen: bool, run: Callable[[], object]) -> None:
    action = menu.addAction(text, run)
    action.setCheckable(True)
    action.setChecked(chosen)


class Toolbar(QWidget):
    def __init__(
        self, games: OpenGames, screens: Screens, dialogs: Dialogs, docks: Sequence[QDockWidget]
    ) -> None:
        super().__init__()
        self._games, self._screens, self._dialogs, self._docks = games, screens, dialogs, docks
        self.keyed = {
            key: button("", partial(self._press, key), "flat") for key in (UNDO_KEY, REDO_KEY, TABLE)
        }
        self.keyed[UNDO_KEY].setIcon(icon("icon-undo"))
        self.keyed[REDO_KEY].setIcon(icon("icon-redo"))
        self.rules = button("", self._show_rules, "flat")
        self.phones = button("", partial(games.go, Errand.PHONES), "flat")
        self.sound = button("", partial(games.go, Errand.MUTE), "flat")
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
        for widget in (self.phones, self.tv, self.sound, self.language, self.more):
            row.addWidget(widget)

    def _press(self, key: str) -> None:
        self._games.runner.press(_real(key))

    def _show_rules(self) -> None:
        """In a match, the picture for this moment comes before the whole text."""
        if not self._games.runner.press(RULES_KEY):
            self._games.go(Errand.RULES)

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
        enabled = {offer.key for offer in self._games.runner.offers if offer.enabled}
        for key, keyed in self.keyed.items():
            keyed.setEnabled(self._games.running is not None and _real(key) in enabled)

    def refresh(self) -> None:
        texts = (
            translate("Session", "Undo"),
            translate("Session", "Redo"),
            split_key(translate("Table", "&Table"))[1],
        )
        for (key, keyed), text in zip(self.keyed.items(), texts, strict=True):
            keyed.setText(text if key == REDO_KEY else f"{text} ({key_name(_real(key))})")
            keyed.setToolTip(key_name(_real(key)))
        self.rules.setText(translate("Session", "Rules"))
        self.phones.setText(translate("Phones", "Phones"))
        self.phones.setToolTip(key_name("F10"))
        muted = self._games.services.speaker.settings.muted
        self.sound.setText(translate("Menu", "Sound: off") if muted else translate("Menu", "Sound: on"))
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
            _choice(menu, menu_text(Errand.BLANK_TV), screens.tv.blank, screens.toggle_blank)
        else:
            plug = translate("Menu", "A second screen is used as soon as it is plugged in")
            for advice in (plug, how_to_extend()):
                menu.addAction(literal(advice)).setEnabled(False)
        menu.addAction(menu_text(Errand.FULL_SCREEN), partial(self._games.go, Errand.FULL_SCREEN))

    def _fill_language_menu(self, menu: QMenu) -> None:
        for code, name in LANGUAGE_NAMES.items():
            _choice(menu, name, code == current_language(), partial(self._games.set_language, code))

    def _fill_main_menu(self, menu: QMenu) -> None:
        def add(to: QMenu, shortcut: Offer) -> None:
            to.addAction(menu_text(destination(shortcut)), partial(go, destination(shortcut)))

        go, (cards, files, panels) = self._games.go, self._submenus
        titles = translate("Menu", "Cards and words"), translate("Menu", "Files"), translate("Menu", "Panels")
        for submenu, title in zip(self._submenus, titles, strict=True):
            submenu.clear()
            submenu.setTitle(title)
        *entries, settings, leave = (shortcut for shortcut in shortcuts() if shortcut.place != "hidden")
        for shortcut in entries:
            add(files if shortcut.key.startswith("Ctrl+") else menu, shortcut)
        for dialog in (dialog for game in GAMES.values() for dialog in game.dialogs()):
            cards.addAction(dialog.label, partial(self._dialogs.of_game, dialog))
        panels.addActions([dock.toggleViewAction() for dock in self._docks])
        panels.addSeparator()
        panels.addAction(translate("Menu", "Reset the layout"), partial(go, Errand.RESET_LAYOUT))
        menu.addSeparator()
        for submenu in self._submenus:
            menu.addMenu(submenu)
        menu.addSeparator()
        add(menu, settings)
        menu.addAction(translate("Menu", "About Partytable"), partial(go, Errand.ABOUT))
        add(menu, leave)

    @cached_property
    def _submenus(self) -> list[QMenu]:
        return [QMenu(self.more.menu()) for _ in range(3)]
