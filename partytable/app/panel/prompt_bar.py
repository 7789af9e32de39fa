"""The field that takes the buttons' place while the host types."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from partytable.i18n import translate
from partytable.play.laptop import Keyed, Laptop
from partytable.play.offers import Field
from partytable.scene.keys import UNDO_KEY, key_name
from partytable.widgets.controls import button, label, literal
from partytable.wording.direction import left_to_right

SUGGESTIONS = 3
CHIP_PADDING = 48
ON_SCENE = """
QFrame[role="bar"] {{ background: transparent }}
QPushButton, QLabel {{ font-size: {small}px }}
QLineEdit[role="large"], QLabel[role="heading"] {{ font-size: {large}px }}
"""


KEYS = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Up: "Up",
    Qt.Key.Key_Down: "Down",
    Qt.Key.Key_Left: "Left",
    Qt.Key.Key_Right: "Right",
    Qt.Key.Key_PageUp: "PgUp",
    Qt.Key.Key_PageDown: "PgDown",
    Qt.Key.Key_Backspace: UNDO_KEY,
}


class _Field(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While it is empty, Backspace and the arrows are the game's."""
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class PromptBar(QFrame):
    typed = Signal(str)
    pressed = Signal(str)  # a key
    refused = Signal(str)  # why

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "bar")
        self._rules = Field()
        self._asked: object = None
        self._answers: list[Keyed] = []
        self.field = _Field()
        self.field.setProperty("role", "large")
        self.field.textEdited.connect(self._edited)
        self.field.inputRejected.connect(self._rejected)
        self._was_rejected = False
        self.steppers = [button(sign, partial(self._step, by)) for sign, by in (("−", -1), ("+", 1))]
        self.chips = [button("", partial(self._click, index), "chip") for index in range(SUGGESTIONS)]
        self._suggestions: Sequence[str] = ()
        self._taken = -1
        self._digits = QRegularExpressionValidator(QRegularExpression("[0-9]*"), self)
        self._label = label(role="heading", wrap=True)
        self._tab = label("Tab", "key")
        self._accept = button("", lambda: self.pressed.emit("Enter"), "primary")
        self._cancel = button("", lambda: self.pressed.emit("Esc"))
        row, self._chip_row = QHBoxLayout(), QHBoxLayout()
        row.setSpacing(12)
        self._label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self._label)
        row.addWidget(self.steppers[0])
        row.addWidget(self.field, 5)
        row.addWidget(self.steppers[1])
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

    def place(self, area: QRect, *, on_scene: bool) -> None:
        """On a scene it has no ground of its own, and text that the room can read."""
        size = max(18, area.height() // 4)
        sheet = ON_SCENE.format(large=size, small=size * 7 // 8) if on_scene else ""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        across, down = (0, 0) if on_scene else (20, 8)
        self._column.setContentsMargins(across, down, across, down)
        self._label.ensurePolished()
        natural = self._label.fontMetrics().horizontalAdvance(self._label.text()) + 12
        self._label.setFixedWidth(min(natural, area.width() * 2 // 5))
        self.setGeometry(area.adjusted(0, 0, 0, max(0, self.minimumSizeHint().height() - area.height())))
        self.raise_()

    def show_field(self, laptop: Laptop, *, is_new: bool) -> None:
        offer, text = laptop.layout.field, laptop.text
        assert offer and offer.field
        self._rules = rules = offer.field
        asked = offer.command, rules.prompt
        self._label.setText(left_to_right(rules.prompt))
        self.field.setAccessibleName(rules.prompt)
        self._accept.setText((laptop.offer_for("Enter") or offer).label + " (↵)")
        self._cancel.setText(translate("Keys", "Back") + " (Esc)")
        if is_new or asked != self._asked or text != self.field.text():
            is_new, self._asked, self._was_rejected = is_new or asked != self._asked, asked, False
            self.field.setValidator(self._digits if rules.digits_only else None)  # type: ignore[arg-type]
            self.field.setMaxLength(rules.max_length)
            self.field.setText(text)
            if is_new:
                self.field.selectAll()
            self._suggestions = ()
        self._answers = [
            one for one in laptop.layout.choices if one.key and one.role not in ("main", "confirm")
        ]
        for stepper in self.steppers:
            stepper.setVisible(rules.digits_only)
        self._show_chips()

    def _step(self, by: int) -> None:
        number = min(max(0, int(self.field.text() or 0) + by), 10 ** self.field.maxLength() - 1)
        self.field.setText(str(number))
        self._edited(str(number))

    def _rejected(self) -> None:
        """Qt tells of it while the refused letter still stands in the field."""
        if self.field.validator() and not any(map(str.isdecimal, self.field.text())):
            self.refused.emit(translate("Phones", "Type a number."))
            self._was_rejected = True

    def _edited(self, text: str) -> None:
        """Only typing brings new suggestions, so that Tab can go through them."""
        self._was_rejected = False
        self.typed.emit(text)
        self._suggestions = self._rules.suggestions[:SUGGESTIONS]
        self._taken = -1
        self._show_chips()

    def _show_chips(self) -> None:
        """The suggestions, or else the prompt's other answers."""
        texts = self._suggestions or [f"{key_name(offer.key)}  {offer.label}" for offer in self._answers]
        self._tab.setVisible(bool(self._suggestions))
        room = (self.width() - 100) // max(1, len(texts)) - CHIP_PADDING
        for index, chip in enumerate(self.chips):
            text = texts[index] if index < len(texts) else ""
            chip.setText(literal(chip.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)))
            chip.setAccessibleName(text)
            chip.setVisible(bool(text))
            chip.setEnabled(bool(text) and bool(self._suggestions or self._answers[index].enabled))

    def _click(self, index: int) -> None:
        if self._suggestions:
            self._take(index)
        else:
            self.pressed.emit(self._answers[index].key)

    def _take(self, index: int) -> None:
        self._taken = index % len(self._suggestions)
        self.field.setText(self._suggestions[self._taken])
        self.typed.emit(self.field.text())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes through the suggestions before it leaves the field."""
        if forwards and self.field.hasFocus() and self._taken + 1 < len(self._suggestions):
            self._take(self._taken + 1)
            return True
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = KEYS.get(Qt.Key(event.key()))
        if event.isAutoRepeat():
            return
        if key == "Enter" and self._was_rejected:
            self._was_rejected = False  # a number in letters is not the 0 that an empty field gives
        elif key in ("Up", "Down") and self._suggestions:
            self._take(self._taken + 1 if key == "Down" else max(0, self._taken) - 1)
        elif key:
            self.pressed.emit(key)
        else:
            super().keyPressEvent(event)
