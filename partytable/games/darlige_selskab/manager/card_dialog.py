"""Writing or changing one card."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QSpinBox, QWidget

from partytable.decks.bonuses import BONUS_NAMES
from partytable.decks.card import BLANK, MAX_ANSWERS, Card, typed_card
from partytable.decks.files.problems import Unusable
from partytable.decks.formats.entries import card_of
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.i18n import translate
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.forms import row, set_tab_order
from partytable.wording.decks import cause_text

BONUSES = (None, *BONUS_NAMES)


class CardDialog(Dialog):
    def __init__(self, card: Card | None, keep: Callable[[Card], object], parent: QWidget) -> None:
        title = translate("Decks", "Edit the card") if card else translate("Decks", "New card")
        super().__init__(title, parent, QSize(700, 380))
        self._card, self._keep = card or Card(text=""), keep
        self._blanks = self._card.text.count(BLANK)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(translate("Decks", "Card"))
        self.text.setPlainText(self._card.text)
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        self.text.textChanged.connect(self._count_blanks)
        self.text.installEventFilter(self)
        self.answers = QSpinBox(minimum=1, maximum=MAX_ANSWERS, value=self._card.answers)
        self.bonus = QComboBox()
        self.bonus.addItems([bonus_name(each) if each else translate("Decks", "None") for each in BONUSES])
        self.bonus.setCurrentIndex(BONUSES.index(self._card.bonus))
        self.answers.setAccessibleName(translate("Decks", "Answers"))
        self.bonus.setAccessibleName(translate("Decks", "Bonus"))
        self.warning = label(role="warning", wrap=True)
        self.warning.hide()
        save = button(translate("Decks", "Save") + "  ↵", self._save, "primary")
        self.close_button.setText(translate("Decks", "Cancel"))
        self.buttons.addWidget(save)

        help_text = translate("Decks", "Write _ for each blank, and {player} for a name from the table.")
        self.body.addWidget(label(help_text, "muted", wrap=True))
        self.body.addWidget(self.text, 1)
        answers, bonus = label(self.answers.accessibleName()), label(self.bonus.accessibleName())
        self.body.addLayout(row(answers, self.answers, None, bonus, self.bonus))
        self.body.addWidget(self.warning)
        set_tab_order([self.text, self.answers, self.bonus, save, self.close_button])
        self.text.setFocus()

    def _count_blanks(self) -> None:
        card = typed_card(self.text.toPlainText())
        if card.text.count(BLANK) != self._blanks:
            self._blanks = card.text.count(BLANK)
            self.answers.setValue(card.answers)

    def _save(self) -> None:
        try:
            card = card_of(self.text.toPlainText(), str(self.answers.value()))
        except Unusable as error:
            self.warning.setText(cause_text(error.code, error.value))
            self.warning.show()
            return
        old = self._card
        same_shape = (self._blanks, card.answers) == (len(old.slots), old.answers)
        self._keep(card.but(bonus=BONUSES[self.bonus.currentIndex()], slots=old.slots if same_shape else ()))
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
