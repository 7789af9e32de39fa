"""The field that takes the buttons' place while the host types."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit

from partytable.i18n import translate
from partytable.kit.actions import Prompt
from partytable.kit.widgets import button, label


class PromptBar(QFrame):
    answered = Signal(object)  # the text, or None

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.prompt: Prompt | None = None
        self.field = QLineEdit()
        self.field.setProperty("role", "large")
        self.field.textEdited.connect(self._typed)
        self._digits = QRegularExpressionValidator(QRegularExpression("[0-9]*"), self)
        self._label = label(role="heading", wrap=True)
        self._accept = button("", lambda: self.answered.emit(self.field.text()), "primary")
        self._cancel = button("", lambda: self.answered.emit(None))
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 12, 20, 12)
        row.setSpacing(12)
        row.addWidget(self._label, 2)
        row.addWidget(self.field, 5)
        row.addWidget(self._accept)
        row.addWidget(self._cancel)

    def show_prompt(self, prompt: Prompt) -> None:
        self._label.setText(prompt.label())
        self.field.setAccessibleName(prompt.label())
        self._accept.setText(translate("Prompt", "Done") + "  ↵")
        self._cancel.setText(translate("Keys", "Back") + "  Esc")
        if prompt is not self.prompt:
            self.prompt = prompt
            self.field.setValidator(self._digits if prompt.digits_only else None)  # type: ignore[arg-type]
            self.field.setMaxLength(prompt.max_length)
            self.field.setText(prompt.text)
            self.field.selectAll()

    def _typed(self, text: str) -> None:
        if self.prompt and self.prompt.typed:
            self.prompt.typed(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.answered.emit(self.field.text())
        elif event.key() == Qt.Key.Key_Escape:
            self.answered.emit(None)
        else:
            super().keyPressEvent(event)
