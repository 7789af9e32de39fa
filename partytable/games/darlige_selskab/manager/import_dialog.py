"""The preview of a file or a paste. Nothing is stored until the host says so."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPlainTextEdit, QVBoxLayout, QWidget

from partytable.cards.bonuses import with_bonuses
from partytable.cards.choice import Chosen
from partytable.cards.deck import Deck
from partytable.cards.files.problems import FileRefused
from partytable.cards.files.source import open_file, open_paste
from partytable.cards.files.table import Roles
from partytable.cards.files.text import one_line
from partytable.cards.importing import Imported, Opened, choose_cards, open_deck
from partytable.cards.pack import Cards
from partytable.games.darlige_selskab.manager.card_table import CardTable
from partytable.games.darlige_selskab.manager.deck_tree import DeckTree
from partytable.games.darlige_selskab.manager.fields import deck_language_box, deck_name_field
from partytable.i18n import translate
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.forms import row, set_tab_order
from partytable.widgets.import_review import ImportReview
from partytable.widgets.worker import Worker
from partytable.wording.decks import bad_row_text, note_text, quoted, refusal_text, role_names

LISTED_REMARKS = 300  # of each kind
KEY = "import"


def _read(source: Path | str) -> tuple[Opened, Imported] | FileRefused:
    try:
        opened = open_deck(open_file(source) if isinstance(source, Path) else open_paste(source))
    except FileRefused as refusal:
        return refusal
    imported = _choose(opened, {})
    if isinstance(imported, FileRefused):
        return imported
    return (opened, imported) if imported.columns else FileRefused("no_cards")


def _choose(opened: Opened, said: Roles) -> Imported | FileRefused:
    try:
        return choose_cards(opened, said)
    except FileRefused as refusal:
        return refusal


def _verdict(imported: Imported) -> str:
    if not imported.deck.packs:
        return translate("Decks", "No cards were found. Say below which column holds them.")
    if imported.bad_rows:
        return translate("Decks", "%n row(s) left out, named below.", "", len(imported.bad_rows))
    if passed := sum(count for reason, count in imported.passed.counts.items() if reason != "heading"):
        return translate("Decks", "%n cell(s) not on a card, listed below.", "", passed)
    return translate("Decks", "Everything was read.")


def _remarks(imported: Imported) -> list[str]:
    bad_rows, notes = imported.bad_rows[:LISTED_REMARKS], imported.notes[:LISTED_REMARKS]
    unlisted = len(imported.bad_rows) + len(imported.notes) - len(bad_rows) - len(notes)
    more = [translate("Decks", "… and %n more.", "", unlisted)] if unlisted else []
    return [*map(bad_row_text, bad_rows), *map(note_text, notes), *more]


class ImportDialog(Dialog):
    def __init__(
        self, source: Path | str, keep: Callable[[Deck], object], rng: Random, parent: QWidget
    ) -> None:
        super().__init__(translate("Decks", "Import cards"), parent, QSize(1240, 690))
        self._keep, self._rng, self._deck = keep, rng, Deck()
        self._source_name = source.name if isinstance(source, Path) else translate("Decks", "Pasted cards")
        self.worker = Worker(self)
        self.message = label(self._about(translate("Decks", "Reading…")), "heading", wrap=True)
        self.name = deck_name_field()
        self.language = deck_language_box()
        self.packs = DeckTree()
        self.packs.ticked.connect(self._preview)
        self.table = CardTable()
        self.review = ImportReview(role_names())
        self.remarks = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.remarks.setAccessibleName(translate("Decks", "Rows that were left out, and notes"))
        self.bonuses = QCheckBox(translate("Decks", "It has no bonuses: give one card in six a bonus"))
        self.import_button = button(translate("Decks", "Import"), self._import, "primary")
        self._found = QWidget()
        self._lay_out()
        self.worker.run(lambda: _read(source), self._show, in_turn=False)

    def _lay_out(self) -> None:
        self.close_button.setText(translate("Decks", "Cancel"))
        self.buttons.insertWidget(0, self.bonuses)
        self.buttons.addWidget(self.import_button)
        column, lists = QVBoxLayout(self._found), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(label(self.name.accessibleName()), self.name, self.language, wide=self.name))
        column.addLayout(lists, 1)
        column.addWidget(self.review)
        column.addWidget(self.remarks)
        lists.addWidget(self.packs, 1)
        lists.addWidget(self.table, 2)
        self.body.addWidget(self.message)
        self.body.addWidget(self._found, 1)
        self.body.addStretch()
        for widget in (self._found, self.bonuses, self.import_button):
            widget.hide()
        lists_and_notes = [self.packs, self.table, *self.review.controls, self.remarks, self.bonuses]
        set_tab_order([self.name, self.language, *lists_and_notes, self.import_button, self.close_button])

    def _about(self, text: str) -> str:
        return f"{quoted(self._source_name)}: {text}"

    def _show(self, result: tuple[Opened, Imported] | FileRefused) -> None:
        if isinstance(result, FileRefused):
            self.heading.setText(translate("Decks", "Nothing was imported"))
            self.message.setText(self._about(refusal_text(result)))
            self.close_button.setText(translate("Dialog", "Close"))
            self.resize(QSize(680, 260).boundedTo(self.size()))
            return
        opened, imported = result
        self.review.changed.connect(lambda: self._choose_again(opened))
        self.name.setText(opened.name or self._source_name)
        self.language.show_language(opened.language)
        self._found.show()
        self.import_button.show()
        self.import_button.setFocus()
        self._show_reading(imported)

    def _choose_again(self, opened: Opened) -> None:
        said = dict(self.review.said)
        # Until the new cards are there, the old ones can be neither ticked nor imported.
        for widget in (self.packs, self.import_button):
            widget.setEnabled(False)
        self.worker.run(lambda: _choose(opened, said), self._show_reading)

    def _show_reading(self, result: Imported | FileRefused) -> None:
        if isinstance(result, FileRefused):
            self.message.setText(self._about(refusal_text(result)))
            return
        deck = self._deck = result.deck.but(name=result.deck.name or self._source_name)
        self.message.setText(self._about(_verdict(result)))
        self.review.show_reading(result.columns, result.passed)
        self.table.placeholder = translate("Decks", "Tick at least one pack.") if deck.packs else ""
        self.packs.setEnabled(True)
        self.packs.show_decks({KEY: deck}, [Chosen(key=KEY)], KEY)
        self.packs.expandAll()
        self.packs.setVisible(self.packs.decks[KEY].childCount() > 0)
        remarks = _remarks(result)
        self.remarks.setPlainText("\n".join(remarks))
        self.remarks.setFixedHeight(self.fontMetrics().lineSpacing() * min(3, len(remarks)) + 28)
        self.remarks.setVisible(bool(remarks))
        self._preview()

    def _chosen(self) -> Deck:
        chosen = self.packs.chosen()
        packs = chosen[0].packs if chosen else ()
        return self._deck if packs is None else self._deck.only(packs)

    def _preview(self) -> None:
        def show(found: tuple[Cards, bool]) -> None:
            cards, has_bonuses = found
            self.table.show_cards(cards)
            self.bonuses.setVisible(bool(cards) and not has_bonuses)
            self.import_button.setText(translate("Decks", "Import %n card(s)", "", len(cards)))
            self.import_button.setEnabled(bool(cards))

        deck = self._chosen()
        self.worker.run(lambda: (deck.cards(), deck.has_bonuses), show)

    def _import(self) -> None:
        def keep(deck: Deck) -> None:
            self._keep(deck)
            self.accept()

        deck = self._chosen().but(name=one_line(self.name.text()), language=self.language.language)
        wants_bonuses, rng = self.bonuses.isChecked(), self._rng
        if deck.packs:
            for widget in (self.import_button, self._found):
                widget.setEnabled(False)
            self.worker.run(lambda: with_bonuses(deck, rng) if wants_bonuses else deck, keep)
