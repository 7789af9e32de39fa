"""The only window of an app that could not start."""

from PySide6.QtCore import Qt

from partytable.i18n import translate
from partytable.widgets.controls import label
from partytable.widgets.dialog import Dialog
from partytable.widgets.theme import apply_theme


class CannotStartDialog(Dialog):
    def __init__(self, text: str) -> None:
        apply_theme()
        super().__init__(translate("Main", "Partytable cannot start"), None)
        self.text = label(text, wrap=True)
        self.text.setMinimumWidth(560)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.body.addWidget(self.text)
