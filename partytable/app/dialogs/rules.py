"""A game's rules, opened at the part that applies now."""

import re
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor, QTextFormat, QTextTable
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QTabBar, QTextBrowser, QWidget

from partytable.app.full_screen import FullScreen
from partytable.assets import RESOURCES
from partytable.catalog import GAMES
from partytable.core.languages import Language
from partytable.i18n import current_language, translate
from partytable.scene.colours import HOVER
from partytable.scene.fonts import font
from partytable.widgets.dialog import Dialog


class Section(NamedTuple):
    title: str
    topic: str
    markdown: str


def sections(game: str, language: Language) -> list[Section]:
    text = (RESOURCES / "rules" / language / f"{game}.md").read_text(encoding="utf-8")
    return [
        Section(*found) for found in re.findall(r"^## (.*?) \{#(\w+)\}\n(.*?)(?=^## |\Z)", text, re.M | re.S)
    ]


class RulesDialog(Dialog):
    def __init__(self, place: str, topic: str, parent: QWidget) -> None:
        # Larger on a full screen, where the room reads along.
        scale = max(1, parent.height() / 760) if isinstance(parent, FullScreen) else 1
        super().__init__(translate("Session", "Rules"), parent, QSize(1080, 680) * scale)
        self.sections: list[Section] = []
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName(translate("Rules", "Game"))
        self.contents = QListWidget()
        self.contents.setAccessibleName(translate("Rules", "Contents"))
        self.contents.setWordWrap(True)
        self.contents.setFixedWidth(round(250 * scale))
        self.contents.setFont(font(round((self.font().pixelSize() + 1) * scale)))
        self.text = QTextBrowser()
        self.text.setAccessibleName(translate("Session", "Rules"))
        self.text.setFont(font(round((self.font().pixelSize() + 4) * scale)))
        self.text.document().setDocumentMargin(18)
        row = QHBoxLayout()
        row.addWidget(self.contents)
        row.addWidget(self.text, 1)
        self.body.addWidget(self.tabs)
        self.body.addLayout(row, 1)
        for game in GAMES.values():
            self.tabs.addTab(game.title)
        # Away from a match, the topic alone says which game is meant.
        having = [name for name in GAMES if topic in (part.topic for part in sections(name, "en"))]
        self.tabs.setCurrentIndex(list(GAMES).index(place if place in GAMES else having[0]))
        self.tabs.currentChanged.connect(lambda: self._show_game("setup"))
        self.contents.currentRowChanged.connect(self._show_section)
        self._show_game(topic)
        self.contents.setFocus()

    @property
    def topic(self) -> str:
        return self.sections[self.contents.currentRow()].topic

    def _show_game(self, topic: str) -> None:
        self.contents.clear()
        self.sections = sections(list(GAMES)[self.tabs.currentIndex()], current_language())
        self.contents.addItems([section.title for section in self.sections])
        self.contents.setCurrentRow([section.topic for section in self.sections].index(topic))

    def _show_section(self, row: int) -> None:
        if row < 0:
            return
        self.text.setMarkdown(f"## {self.sections[row].title}\n{self.sections[row].markdown}")
        document = self.text.document()
        ours = QTextCharFormat()
        ours.setForeground(QColor(list(GAMES.values())[self.tabs.currentIndex()].palette.accent))
        for number in range(document.blockCount()):
            cursor = QTextCursor(document.findBlockByNumber(number))
            style = cursor.blockFormat()
            if not cursor.currentTable():
                style.setBottomMargin(10)
            if style.hasProperty(QTextFormat.Property.BlockQuoteLevel):  # a ruling or a house rule
                style.setLeftMargin(0)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(ours)
            cursor.setBlockFormat(style)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                lines = table.format()
                lines.setCellPadding(7)
                lines.setBorderBrush(QColor(HOVER))
                table.setFormat(lines)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1 and not event.isAutoRepeat():
            self.reject()
        else:
            super().keyPressEvent(event)
