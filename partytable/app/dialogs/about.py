"""What the app is, and where it keeps things."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from partytable import __version__
from partytable.i18n import translate
from partytable.widgets.controls import icon, label
from partytable.widgets.dialog import Dialog


class AboutDialog(Dialog):
    def __init__(self, folder: Path, parent: QWidget) -> None:
        super().__init__(translate("Menu", "About Partytable"), parent)
        text = translate(
            "Menu",
            "Partytable {version} is an unofficial companion. It is not made or endorsed by the games' "
            "publishers.\n\nFree software under the GNU GPL, version 3 or later. "
            "Your matches are in {folder}.",
        )
        logo, about = label(), label(text.format(version=__version__, folder=folder), wrap=True)
        logo.setPixmap(icon("partytable").pixmap(112, 112))
        about.setMinimumWidth(420)
        about.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row = QHBoxLayout()
        row.setSpacing(24)
        row.addWidget(logo)
        row.addWidget(about, 1)
        self.body.addLayout(row)
