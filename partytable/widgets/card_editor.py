"""Writing or changing one card, of any game. Each game adds the fields that its cards have."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from partytable.i18n import translate
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.forms import set_tab_order


class CardEditor(Dialog):
    def __init__(self, text: str, parent: QWidget) -> None:
        title = translate("Decks", "Edit the card") if text else translate("Decks", "New card")
        super().__init__(title, parent, QSize(760, 440))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(translate("Decks", "Card"))
        self.text.setPlainText(text)
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        self.text.installEventFilter(self)
        self.deal_next = QCheckBox(translate("Decks", "Deal it next"))
        self.warning = label(role="warning", wrap=True)
        self.warning.hide()
        self.save_button = button(translate("Decks", "Save") + "  ↵", self._save, "primary")
        self.close_button.setText(translate("Decks", "Cancel"))
        self.buttons.insertWidget(0, self.deal_next)
        self.buttons.addWidget(self.save_button)

    def finish_form(self, *in_order: QWidget) -> None:
        self.body.addWidget(self.warning)
        set_tab_order([*in_order, self.deal_next, self.save_button, self.close_button])
        self.text.setFocus()

    def keep_card(self) -> str:
        """Hands the card over, or gives the reason why it will not do."""
        raise NotImplementedError

    def _save(self) -> None:
        if reason := self.keep_card():
            self.warning.setText(reason)
            self.warning.show()
        else:
            self.accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A card is one line, so Enter saves it."""
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._saves(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.close_button.hasFocus() or not self._saves(event):
            super().keyPressEvent(event)

    def _saves(self, event: QKeyEvent) -> bool:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.isAutoRepeat():
            self._save()
        return is_enter
