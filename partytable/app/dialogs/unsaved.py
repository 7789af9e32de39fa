"""Stands in the way of quitting while the disk refuses what has been played."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QWidget

from partytable.house.household import Household
from partytable.i18n import translate
from partytable.store.backup import write_backup
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import choose_where_to_save, file_kinds
from partytable.wording.refusals import disk_trouble


class UnsavedDialog(Dialog):
    def __init__(self, household: Household, leave: Callable[[], object], parent: QWidget) -> None:
        super().__init__(translate("Notices", "Not saved"), parent)
        self._household, self._leave = household, leave
        error = household.saver.error
        lost = translate("Unsaved", "The latest rounds or changes will be lost if you quit now.")
        way_out = translate(
            "Unsaved",
            "Save them in another place, such as a memory stick. "
            "Menu › Files › Restore from a backup brings them back.",
        )
        self.cause = label(disk_trouble(error.errno if error else None), "warning", wrap=True)
        for text in (self.cause, label(lost, wrap=True), label(way_out, wrap=True)):
            self.body.addWidget(text)
        self.close_button.setText(translate("Unsaved", "Play on"))
        self.lose_button = button(translate("Unsaved", "Quit and lose them"), self._quit)
        self.save_button = button(translate("Unsaved", "Save elsewhere and quit…"), self._choose, "primary")
        self.buttons.insertWidget(0, self.lose_button)
        self.buttons.addWidget(self.save_button)
        self.save_button.setFocus()

    def _choose(self) -> None:
        name = f"Partytable {datetime.now():%Y-%m-%d %H%M%S}.zip"
        title, kinds = self.save_button.text(), file_kinds("ZIP", "zip")
        choose_where_to_save(self, title, name, self._save, kinds)

    def _save(self, path: Path) -> None:
        """Only what is unsaved: the rest may be more than there is room for, or unreadable."""
        try:
            write_backup(self._household.folder, path, self._household.saver.unsaved())
        except OSError as error:
            self.cause.setText(f"{path.name}: {disk_trouble(error.errno)}")
        else:
            self._quit()

    def _quit(self) -> None:
        self.accept()
        self._leave()
