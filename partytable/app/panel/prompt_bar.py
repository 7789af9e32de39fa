"""The field that takes the buttons' place while the host types."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from partytable.i18n import translate
from partytable.play.actions import Prompt
from partytable.widgets.controls import button, label, literal

SUGGESTIONS = 3
CHIP_PADDING = 48
ON_SCENE = """
QFrame[role="bar"] {{ background: transparent }}
QPushButton, QLabel {{ font-size: {small}px }}
QLineEdit[role="large"], QLabel[role="heading"] {{ font-size: {large}px }}
"""


class PromptBar(QFrame):
    answered = Signal(object)  # the text, or None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "bar")
        self.prompt: Prompt | None = None
        self.field = QLineEdit()
        self.field.setProperty("role", "large")
        self.field.textEdited.connect(self._edited)
        self.chips = [button("", partial(self._take, index), "chip") for index in range(SUGGESTIONS)]
        self._suggestions: Sequence[str] = ()
        self._taken = -1
        self._digits = QRegularExpressionValidator(QRegularExpression("[0-9]*"), self)
        self._label = label(role="heading", wrap=True)
        self._tab = label("Tab", "key")
        self._accept = button("", lambda: self.answered.emit(self.field.text()), "primary")
        self._cancel = button("", lambda: self.answered.emit(None))
        row, self._chip_row = QHBoxLayout(), QHBoxLayout()
        row.setSpacing(12)
        self._label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self._label)
        row.addWidget(self.field, 5)
        row.addWidget(self._accept)
        row.addWidget(self._cancel)
        self._chip_row.addWidget(self._tab)
        for chip in self.chips:
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._chip_row.addWidget(chip, 1)
        self._column = column = QVBoxLayout(self)
        column.setSpacing(4)
        column.addLayout(row, 1)
        column.addLayout(self._chip_row)
        self._suggest(())

    def place(self, area: QRect, *, on_scene: bool) -> None:
        """On a scene it has no ground of its own, and text that the room can read."""
        size = max(18, area.height() // 4)
        sheet = ON_SCENE.format(large=size, small=size * 7 // 8) if on_scene else ""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        across, down = (0, 0) if on_scene else (20, 8)
        self._column.setContentsMargins(across, down, across, down)
        self._label.ensurePolished()
        natural = self._label.fontMetrics().horizontalAdvance(self._label.text()) + 8
        self._label.setFixedWidth(min(natural, area.width() * 2 // 5))
        self.setGeometry(area.adjusted(0, 0, 0, max(0, self.minimumSizeHint().height() - area.height())))
        self.raise_()

    def show_prompt(self, prompt: Prompt) -> None:
        self._label.setText(prompt.label())
        self.field.setAccessibleName(prompt.label())
        self._accept.setText(translate("Prompt", "Done") + " (↵)")
        self._cancel.setText(translate("Keys", "Back") + " (Esc)")
        if prompt is not self.prompt:
            self.prompt = prompt
            self.field.setValidator(self._digits if prompt.digits_only else None)  # type: ignore[arg-type]
            self.field.setMaxLength(prompt.max_length)
            self.field.setText(prompt.text)
            self.field.selectAll()
            self._suggest(())

    def _edited(self, text: str) -> None:
        if self.prompt and self.prompt.suggest:
            self._suggest(self.prompt.suggest(text)[:SUGGESTIONS])
        self._typed(text)

    def _typed(self, text: str) -> None:
        if self.prompt and self.prompt.typed:
            self.prompt.typed(text)

    def _suggest(self, suggestions: Sequence[str]) -> None:
        self._suggestions, self._taken = suggestions, -1
        self._tab.setVisible(bool(suggestions))
        room = (self.width() - 100) // max(1, len(suggestions)) - CHIP_PADDING
        for index, chip in enumerate(self.chips):
            text = suggestions[index] if index < len(suggestions) else ""
            chip.setText(literal(chip.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)))
            chip.setAccessibleName(text)
            chip.setVisible(bool(text))

    def _take(self, index: int) -> None:
        self._taken = index % len(self._suggestions)
        self.field.setText(self._suggestions[self._taken])
        self._typed(self.field.text())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes through the suggestions before it leaves the field."""
        if forwards and self.field.hasFocus() and self._taken + 1 < len(self._suggestions):
            self._take(self._taken + 1)
            return True
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.answered.emit(self.field.text())
        elif event.key() == Qt.Key.Key_Escape:
            self.answered.emit(None)
        elif event.key() == Qt.Key.Key_Down and self._suggestions:
            self._take(self._taken + 1)
        elif event.key() == Qt.Key.Key_Up and self._suggestions:
            self._take(max(0, self._taken) - 1)
        else:
            super().keyPressEvent(event)
