"""The card editor, for a point card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.card import BLANK, MAX_ANSWERS, Card, typed_card
from partytable.cards.files.problems import Unusable
from partytable.cards.formats.entries import card_of
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.i18n import translate
from partytable.widgets.card_editor import CardEditor
from partytable.widgets.controls import button, label
from partytable.widgets.forms import row
from partytable.wording.card_text import as_shown, as_stored, name_marks
from partytable.wording.decks import cause_text

BONUSES = (None, *BONUS_NAMES)


class CardDialog(CardEditor):
    def __init__(self, card: Card | None, keep: Callable[[Card, bool], object], parent: QWidget) -> None:
        """`keep` is also told whether the card is to be dealt next."""
        self._card, self._keep = card or Card(text=""), keep
        super().__init__(as_shown(self._card.text), parent)
        self._blanks = self._card.text.count(BLANK)
        self.text.textChanged.connect(self._count_blanks)
        names = (
            translate("Decks", "A blank"),
            translate("Decks", "Someone at the table"),
            translate("Decks", "Someone’s"),
        )
        marks = zip(names, (BLANK, *name_marks().values()), strict=True)
        self.inserts = [button(f"+ {name}", partial(self._insert, mark)) for name, mark in marks]
        self.answers = QSpinBox(minimum=1, maximum=MAX_ANSWERS, value=self._card.answers)
        self.bonus = QComboBox()
        self.bonus.addItems([bonus_name(each) if each else translate("Decks", "None") for each in BONUSES])
        self.bonus.setCurrentIndex(BONUSES.index(self._card.bonus))
        self.answers.setAccessibleName(translate("Decks", "Answers"))
        self.bonus.setAccessibleName(translate("Decks", "Bonus"))
        self.body.addLayout(row(*self.inserts, None))
        self.body.addWidget(self.text, 1)
        answers, bonus = label(self.answers.accessibleName()), label(self.bonus.accessibleName())
        self.body.addLayout(row(answers, self.answers, None, bonus, self.bonus))
        self.finish_form(*self.inserts, self.text, self.answers, self.bonus)

    def _insert(self, mark: str) -> None:
        self.text.insertPlainText(mark)
        self.text.setFocus()

    def _count_blanks(self) -> None:
        card = typed_card(self.text.toPlainText())
        if card.text.count(BLANK) != self._blanks:
            self._blanks = card.text.count(BLANK)
            self.answers.setValue(card.answers)

    def keep_card(self) -> str:
        try:
            card = card_of(as_stored(self.text.toPlainText()), str(self.answers.value()))
        except Unusable as error:
            return cause_text(error.code, error.value)
        old = self._card
        same_shape = (self._blanks, card.answers) == (len(old.slots), old.answers)
        card = card.but(bonus=BONUSES[self.bonus.currentIndex()], slots=old.slots if same_shape else ())
        self._keep(card, self.deal_next.isChecked())
        return ""
