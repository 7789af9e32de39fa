"""A strip for what the host should know, which never stops the game."""

from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from partytable.disk import RETRY_SECONDS
from partytable.house.household import Household
from partytable.i18n import translate
from partytable.widgets.controls import button, icon, label
from partytable.wording.moves import sentences
from partytable.wording.refusals import disk_trouble

RETRY_MS = 3000
CONFIRMATION_MS = 12_000
MESSAGES_SHOWN = 3


class Notices(QFrame):
    changed = Signal()

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._household = household
        self._messages: list[str] = []
        self._confirmation = ""
        self._damaged_records: list[tuple[Path, str]] = []
        self._expiry = QTimer(self, singleShot=True, interval=CONFIRMATION_MS)
        self._expiry.timeout.connect(self._expire)
        self._label = label(wrap=True)
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._dismiss = button("", self.dismiss, "flat")
        self._dismiss.setIcon(icon("icon-close"))
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 2, 4, 2)
        row.addWidget(self._label, 1)
        row.addWidget(self._dismiss)
        self._retry = QTimer(self)
        self._retry.timeout.connect(self._catch_up)
        household.saver.on_change = self.refresh

    @property
    def text(self) -> str:
        return self._label.text()

    @property
    def short_warning(self) -> str:
        """For the corner of every scene."""
        return translate("Notices", "Not saved") if self._household.saver.error else ""

    def tell(self, message: str) -> None:
        if message not in self._messages:
            self._messages = [*self._messages, message][-MESSAGES_SHOWN:]
        self.refresh()

    def _damage(self) -> str:
        documents = self._household.documents.damaged
        if not (documents or self._damaged_records):
            return ""
        from partytable.app.damage import damage_notice

        return damage_notice(documents, self._damaged_records, self._household.folder)

    def _removal(self) -> str:
        text = translate(
            "Notices",
            "Files were removed from {folder}. What was open is saved again. A backup brings back the rest.",
        )
        return text.format(folder=self._household.folder) if self._household.saver.found_removed else ""

    def show_damage(self, *records: tuple[Path, str]) -> str:
        """Files are found to be damaged one by one, and all share a notice."""
        self._damaged_records += records
        self.refresh()
        return self._damage()

    def confirm(self, message: str) -> None:
        """What needs no action: it takes the place of the last, and goes by itself."""
        self._confirmation = message
        self._expiry.start()
        self.refresh()

    def _expire(self) -> None:
        self._confirmation = ""
        self.refresh()

    def dismiss(self) -> None:
        self._messages, self._confirmation, self._damaged_records = [], "", []
        self._household.documents.damaged.clear()
        self._household.saver.found_removed = False
        self.refresh()

    def _catch_up(self) -> None:
        self._household.saver.catch_up()

    def refresh(self) -> None:
        saver = self._household.saver
        lines = list(filter(None, (self._removal(), self._damage(), *self._messages, self._confirmation)))
        self._dismiss.setVisible(bool(lines))
        if error := saver.error:
            goes_on = translate("Notices", "Play on: everything is saved as soon as it can be.")
            lines.insert(0, sentences(f"{self.short_warning}.", disk_trouble(error.errno), goes_on))
        if saver.refusal:
            self._retry.start(RETRY_MS if saver.error else round(1000 * RETRY_SECONDS))
        else:
            self._retry.stop()
        self._label.setText("\n".join(lines))
        self._dismiss.setAccessibleName(translate("Notices", "Dismiss"))
        self.setVisible(bool(lines))
        self.changed.emit()
