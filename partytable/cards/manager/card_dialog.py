"""Writing or changing one card, of any kind."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from partytable.cards.kinds import Detail, GameCards
from partytable.cards.lines import Unusable
from partytable.cards.wording import as_shown, as_stored, fault_text
from partytable.i18n import translate
from partytable.widgets.controls import button, clear, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.forms import choice_box, row, set_tab_order


def _field(detail: Detail, value: str) -> QComboBox | QLineEdit:
    if detail.choices:
        return choice_box(detail.caption, detail.choices, value)
    field = QLineEdit(value)
    field.setAccessibleName(detail.caption)
    return field


def _value(field: QComboBox | QLineEdit) -> str:
    return field.text() if isinstance(field, QLineEdit) else str(field.currentData())


class CardDialog(Dialog):
    def __init__(
        self,
        cards: GameCards,
        kind: str,
        line: str,
        keep: Callable[[str, str, bool], object],
        parent: QWidget,
    ) -> None:
        """`line` is empty for a new card. `keep` gets the kind, the line and whether to deal it next."""
        title = translate("Decks", "Edit the card") if line else translate("Decks", "New card")
        super().__init__(title, parent, QSize(760, 500))
        self._cards, self._keep = cards, keep
        text, *values = cards.kinds[kind].cells(line) if line else [""]
        self._values = dict(zip(cards.scheme.shapes[kind].details, values, strict=False))
        self._implied_at_first = cards.kinds[kind].implied(text)
        self.kind = choice_box(translate("Decks", "Kind of card"), cards.names, kind)
        self.kind.currentIndexChanged.connect(self._fit_the_kind)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.insertPlainText(as_shown(text))
        self.text.installEventFilter(self)
        self.text.textChanged.connect(self._follow_the_text)
        self.fields: dict[str, QComboBox | QLineEdit] = {}
        self.deal_next = QCheckBox(translate("Decks", "Deal it next"))
        self.warning = label(role="warning", wrap=True)
        self.save_button = button(translate("Decks", "Save") + "  ↵", self._save, "primary")
        self.close_button.setText(translate("Decks", "Cancel"))
        self.buttons.insertWidget(0, self.deal_next)
        self.buttons.addWidget(self.save_button)
        self._above, self._below = QVBoxLayout(), QVBoxLayout()
        self.body.addLayout(row(label(self.kind.accessibleName()), self.kind, None))
        self.body.addLayout(self._above)
        self.body.addWidget(self.text, 1)
        self.body.addLayout(self._below)
        self.body.addWidget(self.warning)
        self._fit_the_kind()
        self.text.setFocus()

    def _fit_the_kind(self) -> None:
        kind, roles = self._cards.kinds[self.kind.currentData()], self._roles()
        values = self._values | {role: _value(field) for role, field in self.fields.items()}
        self.inserts = [
            button(f"+ {name}", partial(self._insert, mark)) for name, mark in kind.inserts.items()
        ]
        self.fields = {
            role: _field(each, values.get(role, "")) for role, each in zip(roles, kind.details, strict=False)
        }
        self._implied: Mapping[int, str] = kind.implied(self.text.toPlainText()) if values else {}
        self.text.setAccessibleName(kind.text_caption)
        self.deal_next.setVisible(kind.can_be_next)
        self.warning.hide()
        clear(self._above)
        clear(self._below)
        self._above.addLayout(row(*self.inserts, None) if self.inserts else row(label(kind.text_caption)))
        self._below.addLayout(
            row(*(each for field in self.fields.values() for each in (label(field.accessibleName()), field)))
        )
        for field in self.fields.values():
            field.setSizePolicy(
                self.text.sizePolicy().horizontalPolicy(), field.sizePolicy().verticalPolicy()
            )
        ends = self.deal_next, self.save_button, self.close_button
        set_tab_order([self.kind, *self.inserts, self.text, *self.fields.values(), *ends])
        self._follow_the_text()

    def _roles(self) -> tuple[str, ...]:
        return self._cards.scheme.shapes[self.kind.currentData()].details

    def _insert(self, mark: str) -> None:
        self.text.insertPlainText(mark)
        self.text.setFocus()

    def _follow_the_text(self) -> None:
        implied = self._cards.kinds[self.kind.currentData()].implied(self.text.toPlainText())
        if implied != self._implied:
            self._implied = implied
            for at, value in implied.items():
                if isinstance(box := self.fields[self._roles()[at]], QComboBox):
                    box.setCurrentIndex(box.findData(value))

    def _save(self) -> None:
        kind, shown = self.kind.currentData(), {role: _value(field) for role, field in self.fields.items()}
        # A detail with no field, such as the order of the answers, depends on those that follow the text.
        fits = all(self._values.get(self._roles()[at]) == shown[self._roles()[at]] for at in self._implied)
        values = self._values | shown if fits and self._implied == self._implied_at_first else shown
        try:
            line = self._cards.scheme.shapes[kind].line(
                as_stored(self.text.toPlainText()), *(values.get(role, "") for role in self._roles())
            )
        except Unusable as error:
            self.warning.setText(fault_text(error))
            self.warning.show()
        else:
            self._keep(kind, line, self.deal_next.isChecked() and self._cards.kinds[kind].can_be_next)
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
