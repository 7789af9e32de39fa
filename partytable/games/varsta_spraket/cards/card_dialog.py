"""The card editor, for a card of any square."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from partytable.games.varsta_spraket.card import DUEL_LEVELS, KINDS, MAX_ANSWER, MAX_NAME, Kind
from partytable.games.varsta_spraket.cards.messages import row_fault_text
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.cards.rows import UnusableRow, card_of
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.widgets.card_editor import CardEditor
from partytable.widgets.controls import label


def _captions(kind: Kind) -> tuple[str, str]:
    """Of the text and of the answer, if it has one."""
    word = translate("OwnCards", "Word")
    return {
        "dialect": (translate("OwnCards", "Sentence"), translate("OwnCards", "Dialect, or empty for any")),
        "occupation": (translate("OwnCards", "Text"), translate("OwnCards", "Occupation")),
        "duel": (word, translate("OwnCards", "Meaning")),
        "examen": (translate("OwnCards", "Question"), translate("OwnCards", "Answer")),
        "word_creator": (word, ""),
    }[kind]


class OwnCardDialog(CardEditor):
    def __init__(
        self, card: OwnCard | None, kind: Kind, keep: Callable[[OwnCard, bool], str], parent: QWidget
    ) -> None:
        """`keep` is also told whether the card is to be dealt next, and may give a reason against it."""
        super().__init__(card.text if card else "", parent)
        self._keep = keep
        self.kind, self.level = QComboBox(), QComboBox()
        self.kind.addItems([square_name(each) for each in KINDS])
        self.kind.setCurrentIndex(KINDS.index(kind))
        self.kind.currentIndexChanged.connect(self._fit_the_kind)
        self.level.addItems([translate("OwnCards", "Any level"), *map(str, range(1, DUEL_LEVELS + 1))])
        self.answer, self.topic = QLineEdit(maxLength=MAX_ANSWER), QLineEdit(maxLength=MAX_NAME)
        if card:
            self.answer.setText(card.answer)
            self.topic.setText(card.heading)
            self.level.setCurrentIndex(card.number or 0)
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._captions = {
            field: label() for field in (self.kind, self.text, self.answer, self.topic, self.level)
        }
        for field, caption in self._captions.items():
            self._form.addRow(caption, field)
        self.body.addLayout(self._form, 1)
        self._fit_the_kind()
        self.finish_form(*self._captions)

    def _fit_the_kind(self) -> None:
        kind = KINDS[self.kind.currentIndex()]
        topic = translate("OwnCards", "Heading") if kind == "examen" else ""
        level = translate("OwnCards", "Level") if kind == "duel" else ""
        names = translate("OwnCards", "Square"), *_captions(kind), topic, level
        for (field, caption), name in zip(self._captions.items(), names, strict=True):
            caption.setText(name)
            field.setAccessibleName(name)
            self._form.setRowVisible(field, bool(name))

    def keep_card(self) -> str:
        cells = {"text": self.text.toPlainText(), "answer": self.answer.text(), "heading": self.topic.text()}
        try:
            card = card_of(
                KINDS[self.kind.currentIndex()], cells | {"level": str(self.level.currentIndex() or "")}
            )
        except UnusableRow as fault:
            if fault.fault == "no_answer":
                return translate("OwnCards", "“{field}” is empty.").format(field=self.answer.accessibleName())
            return row_fault_text(fault)
        return self._keep(card, self.deal_next.isChecked())
