"""The preview of a file or a paste, where rows and columns can be moved. Nothing is stored until the end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPlainTextEdit, QVBoxLayout, QWidget

from partytable.cards.bonuses import with_bonuses
from partytable.cards.changes import DeckChanges
from partytable.cards.choice import Chosen
from partytable.cards.deck import Deck
from partytable.cards.importing.result import Imported, LeftOut, Said
from partytable.cards.importing.sorting import Opened, open_cards, sort_cards
from partytable.cards.importing.table import TEXT, UNUSED
from partytable.cards.kinds import GameCards
from partytable.cards.manager.card_table import CardTable, KindTabs, Rows, card_rows
from partytable.cards.manager.column_chooser import ColumnChooser
from partytable.cards.manager.deck_tree import DeckTree, deck_language_box, deck_name_field
from partytable.cards.pack import text_in
from partytable.cards.wording import place_text, quoted, refusal_text, remarks, why_text
from partytable.files.problems import FileRefused
from partytable.files.text import one_line
from partytable.i18n import translate
from partytable.scene.colours import GOLD
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.forms import row, set_tab_order
from partytable.widgets.worker import Worker

T = TypeVar("T")

_KEY = "import"


def _unless_refused(work: Callable[[], T]) -> T | FileRefused:
    try:
        return work()
    except FileRefused as refusal:
        return refusal


def _left_out_rows(imported: Imported) -> Rows:
    def cells(each: LeftOut) -> tuple[str, ...]:
        return one_line(each.cell[1][:300]), why_text(each.why), place_text(each.place)

    headings = translate("Decks", "Text"), translate("Decks", "Why"), translate("Decks", "Where")
    return Rows(imported.left_out, headings, ("n" * 22, "n" * 14), cells)


class ImportDialog(Dialog):
    _opened: Opened
    _imported: Imported

    def __init__(
        self,
        cards: GameCards,
        source: Path | str,
        keep: Callable[[Deck], object],
        rng: Random,
        parent: QWidget,
    ) -> None:
        super().__init__(translate("Decks", "Import cards"), parent, QSize(1240, 690))
        self._cards, self._keep, self._rng, self._said = cards, keep, rng, Said()
        self._source_name = source.name if isinstance(source, Path) else translate("Decks", "Pasted cards")
        self._lines: dict[str, list[str]] = {}
        self.worker = Worker(self)
        self.message = label(role="heading", wrap=True)
        self.name, self.language = deck_name_field(), deck_language_box()
        places = cards.names | {UNUSED: translate("Decks", "Left out")}
        self.columns = ColumnChooser(places | {TEXT: translate("Decks", "Mixed cards")} | dict(cards.roles))
        self.packs, self.tabs, self.table = DeckTree(has_ticks=True), KindTabs(places), CardTable()
        self.moves = {kind: button(name, partial(self._move, kind)) for kind, name in places.items()}
        self.remarks = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.remarks.setAccessibleName(translate("Decks", "Rows that were left out, and notes"))
        self.bonuses = QCheckBox(translate("Decks", "It has no bonuses: give one card in six a bonus"))
        self.import_button = button(translate("Decks", "Import"), self._import, "primary")
        self._found = QWidget()
        self._lay_out()
        self.columns.chosen.connect(self._set_role)
        self.packs.ticked.connect(self._preview)
        self.tabs.currentChanged.connect(lambda: self._show_tab(0))
        self._say(translate("Decks", "Reading…"))
        self.worker.run(
            partial(_unless_refused, partial(open_cards, source, cards.scheme)), self._begin, in_turn=False
        )

    def _lay_out(self) -> None:
        self.close_button.setText(translate("Decks", "Cancel"))
        self.buttons.insertWidget(0, self.bonuses)
        self.buttons.addWidget(self.import_button)
        halves, left, right = QHBoxLayout(self._found), QVBoxLayout(), QVBoxLayout()
        halves.setContentsMargins(0, 0, 0, 0)
        halves.setSpacing(20)
        left.setSpacing(10)
        right.setSpacing(10)
        halves.addLayout(left, 1)
        halves.addLayout(right, 2)
        left.addLayout(row(self.name, self.language, wide=self.name))
        left.addWidget(self.packs)
        left.addWidget(label(self.columns.accessibleName(), "muted"))
        left.addWidget(self.columns)
        right.addWidget(self.tabs)
        right.addWidget(self.table, 1)
        right.addLayout(row(label(translate("Decks", "Move to")), *self.moves.values(), None))
        self.body.addWidget(self.message)
        self.body.addWidget(self._found, 1)
        self.body.addWidget(self.remarks)
        self.body.addStretch()
        for field in (self.name, self.language):
            field.setVisible(isinstance(self._cards.shelf, DeckChanges))
        for widget in (self._found, self.remarks, self.bonuses, self.import_button):
            widget.hide()
        lists = self.packs, self.columns, self.tabs, self.table, *self.moves.values(), self.remarks
        set_tab_order([self.name, self.language, *lists, self.bonuses, self.import_button, self.close_button])

    def _say(self, text: str) -> None:
        self.message.setText(f"{quoted(self._source_name)}: {text}")

    def _begin(self, opened: Opened | FileRefused) -> None:
        if isinstance(opened, FileRefused):
            self._show(opened)
            return
        self._opened = opened
        self.name.setText(opened.deck.name or self._source_name)
        self.language.setCurrentIndex(self.language.findData(opened.deck.language or ""))
        self._sort(Said())

    def _set_role(self, sheet: int, column: int, role: str) -> None:
        self._sort(self._said._replace(roles={**self._said.roles, (sheet, column): role}))

    def _move(self, kind: str) -> None:
        selected, shown = self.table.selected(), self.tabs.kind
        if selected and not self.worker.busy:
            cells = (
                [each.cell for each in selected]
                if shown == UNUSED
                else self._imported.cells_of(shown, {*map(text_in, selected)})
            )
            self._sort(self._said._replace(moves={**self._said.moves, **dict.fromkeys(cells, kind)}))

    def _sort(self, said: Said) -> None:
        """Until the new cards are there, the old ones can be neither ticked nor imported."""
        self._said = said
        for widget in (self.packs, self.import_button):
            widget.setEnabled(False)
        self.worker.run(partial(_unless_refused, partial(sort_cards, self._opened, said)), self._show)

    def _show(self, imported: Imported | FileRefused) -> None:
        if isinstance(imported, FileRefused):
            self._say(refusal_text(imported))
            if self._found.isHidden():
                self.heading.setText(translate("Decks", "Nothing was imported"))
                self.close_button.setText(translate("Dialog", "Close"))
                self.resize(QSize(680, 260).boundedTo(self.size()))
            return
        is_first, deck = self._found.isHidden(), imported.deck.but(name=self.name.text())
        unticked = () if is_first else {*self._imported.deck.pack_names} - {*self._chosen().pack_names}
        self._imported = imported
        self.columns.show_columns(imported.columns)
        self.packs.show_decks(
            {_KEY: deck}, [Chosen(key=_KEY, packs=tuple({*deck.pack_names} - {*unticked}))], _KEY
        )
        self.packs.expandAll()
        self.packs.setEnabled(True)
        self.packs.setVisible(self.packs.decks[_KEY].childCount() > 0)
        self._tell(imported)
        self._found.show()
        self.import_button.show()
        if is_first:
            self.tabs.show_kind([*imported.unsure, *self._cards.kinds_in(deck), UNUSED][0])
        self._preview(is_first)

    def _tell(self, imported: Imported) -> None:
        lines = remarks(imported, self._cards.names)
        self.remarks.setPlainText("\n".join(lines))
        self.remarks.setFixedHeight(self.fontMetrics().lineSpacing() * min(3, len(lines)) + 28)
        self.remarks.setVisible(bool(lines))
        if not imported.deck.stacks:
            self._say(translate("Decks", "Which column holds the cards?"))
        elif imported.unsure:
            self._say(translate("Decks", "Are the cards marked ? of the right kind? If not, move them."))
        elif lines or any(each.why != "heading" for each in imported.left_out):
            self._say(translate("Decks", "Check what was left out, and any notes."))
        else:
            self._say(translate("Decks", "Everything was read."))

    def _chosen(self) -> Deck:
        chosen, deck = self.packs.chosen(), self._imported.deck
        packs = chosen[0].packs if chosen else ()
        return deck if packs is None else deck.only(packs)

    def _preview(self, is_first: bool = False) -> None:
        deck, unsure = self._chosen(), self._imported.unsure

        def unsure_first(kind: str) -> list[str]:
            lines = deck.lines(kind)
            return (
                sorted(lines, key=lambda line: text_in(line) not in unsure[kind]) if kind in unsure else lines
            )

        def show(lines: dict[str, list[str]]) -> None:
            self._lines, counts = lines, {kind: len(each) for kind, each in lines.items()}
            self.tabs.show_counts(counts | {UNUSED: len(self._imported.left_out)})
            self.bonuses.setVisible(bool(deck.packs) and not deck.has_bonuses)
            self.import_button.setText(translate("Decks", "Import %n card(s)", "", sum(counts.values())))
            self.import_button.setEnabled(any(counts.values()))
            self._show_tab(self.table.currentIndex().row())
            if is_first:
                self.import_button.setFocus()

        self.worker.run(lambda: {kind: unsure_first(kind) for kind in self._cards.kinds}, show)

    def _show_tab(self, current: int) -> None:
        kind = self.tabs.kind
        unsure = self._imported.unsure.get(kind, ())

        def mark(line: str) -> tuple[str, str]:
            return ("?", GOLD) if text_in(line) in unsure else ("", "")

        if kind == UNUSED:
            rows = _left_out_rows(self._imported)
        else:
            rows = card_rows(self._cards.kinds[kind], self._lines.get(kind, ()), mark)
        self.table.show_rows(rows, current)
        for each, move in self.moves.items():
            move.setVisible(each != kind)
            move.setEnabled(bool(rows.items))

    def _import(self) -> None:
        def keep(deck: Deck) -> None:
            self._keep(deck)
            self.accept()

        deck = self._chosen().but(
            name=one_line(self.name.text()), language=self.language.currentData() or None
        )
        wants_bonuses, rng = self.bonuses.isChecked(), self._rng
        if deck.stacks:
            for widget in (self.import_button, self._found):
                widget.setEnabled(False)
            self.worker.run(lambda: with_bonuses(deck, rng) if wants_bonuses else deck, keep)
