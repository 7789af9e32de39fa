"""One deck's cards, or one pack's: searched, added, edited, deleted, or never dealt again."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from partytable.cards.bonuses import with_bonuses
from partytable.cards.card import Card
from partytable.cards.dealer import point_pile
from partytable.cards.deck import Deck
from partytable.cards.pack import Cards, Pack
from partytable.cards.pile import id_of
from partytable.cards.search import CardIndex
from partytable.games.darlige_selskab.manager.card_dialog import CardDialog
from partytable.games.darlige_selskab.manager.card_table import CardTable
from partytable.games.darlige_selskab.manager.deck_editor import DeckEditor
from partytable.i18n import translate
from partytable.widgets.controls import button, deletes, label
from partytable.widgets.forms import row
from partytable.widgets.worker import Worker
from partytable.wording.card_text import as_shown
from partytable.wording.decks import quoted
from partytable.wording.moves import sentences


class CardList(QWidget):
    def __init__(self, editor: DeckEditor) -> None:
        super().__init__()
        self._editor = editor
        self._worker = Worker(self)
        self._place: tuple[str, str | None] = ("", None)
        self._deck = Deck()
        self._index: CardIndex | None = None
        self._banned: set[str] = set()
        self._wanted: Card | None = None  # to be selected once it is in the list
        self._row = 0
        self.search = QLineEdit(placeholderText=translate("Decks", "Search"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textEdited.connect(self._search_anew)
        self.count = label(role="muted")
        self.table = CardTable()
        self.table.selectionModel().selectionChanged.connect(self._offer)
        self.add_button = button(translate("Decks", "New card"), self._add)
        self.edit_button = button(translate("Decks", "Edit"), self._edit)
        self.table.doubleClicked.connect(lambda: self.edit_button.click())
        self.delete_button = button(translate("Decks", "Delete"), self._delete)
        self.ban_button = button("", self._ban)
        self.bonus_button = button(translate("Decks", "Add bonuses"), self._add_bonuses)
        self.buttons = self.add_button, self.edit_button, self.delete_button, self.ban_button
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(self.search, self.count, wide=self.search))
        column.addWidget(self.table, 1)
        column.addLayout(row(*self.buttons, None, self.bonus_button))

    def show_deck(self, key: str, pack: str | None, deck: Deck) -> None:
        self._row = max(0, self.table.currentIndex().row()) if (key, pack) == self._place else 0
        if key != self._place[0]:
            self.search.clear()
            self.table.placeholder = translate("Decks", "Reading…")
            self.table.show_cards(Cards())
            self.bonus_button.hide()
        self._place, self._deck, self._index = (key, pack), deck, None
        self._banned = point_pile(self._editor.documents).banned_ids()
        self._offer()
        self._find()

    def _search_anew(self) -> None:
        self._row = 0
        self._find()

    def _find(self) -> None:
        deck, pack, known, query = self._deck, self._place[1], self._index, self.search.text()
        wanted, row = self._wanted, self._row

        def find() -> tuple[CardIndex, Cards, int, bool]:
            index = known or CardIndex(deck.cards(None if pack is None else [pack]))
            found = index.search(query)
            texts = list(found.texts()) if wanted else []
            place = texts.index(wanted.text) if wanted and wanted.text in texts else row
            return index, found, place, deck.has_bonuses

        self._worker.run(find, lambda result: self._show(*result))

    def _show(self, index: CardIndex, found: Cards, row: int, has_bonuses: bool) -> None:
        self._index, self._wanted = index, None
        self.table.placeholder = translate("Decks", "No cards yet. Write one with New card.")
        if self.search.text():
            self.table.placeholder = translate("Decks", "No card has those words.")
        self.table.show_cards(found, self._banned)
        if found:
            self.table.setCurrentIndex(self.table.model().index(min(row, len(found) - 1), 0))
        self.count.setText(translate("Selskab", "%n card(s)", "", len(found)))
        self.bonus_button.setVisible(bool(found) and not has_bonuses)
        self._offer()

    def _offer(self) -> None:
        selected, is_own = self.table.selected(), self._editor.is_own
        self.edit_button.setEnabled(is_own and len(selected) == 1)
        self.delete_button.setEnabled(is_own and bool(selected))
        self.ban_button.setEnabled(bool(selected))
        allow, ban = translate("Decks", "Allow again"), translate("Selskab", "Never again")
        self.ban_button.setText(allow if self._is_banned(selected) else ban)

    def _is_banned(self, selected: Cards) -> bool:
        return bool(selected) and id_of(selected[0].text) in self._banned

    def _write(self, old: Card | None, change: Callable[[Deck, Card], Deck]) -> None:
        def keep(card: Card, is_next: bool) -> None:
            self._wanted = card
            if not CardIndex(Pack.of([card]).cards).search(self.search.text()):
                self.search.clear()
            news = translate("Decks", "Saved “{text}”.").format(text=quoted(as_shown(card.text)))
            if old is None:
                news = sentences(news, translate("Decks", "Enter starts the next card."))
            if self._editor.is_own:
                self._editor.change(lambda deck: change(deck, card), news)
            else:
                self._editor.add_written(card, news)
            if is_next:
                self._editor.deal_next(card, news)

        (self.table if old else self.add_button).setFocus()  # where it returns afterwards
        CardDialog(old, keep, self).open()

    def _add(self) -> None:
        packs, pack = self._deck.packs, self._place[1]
        name = packs[0].name if len(packs) == 1 else pack or ""
        self._write(None, lambda deck, card: deck.with_card(card, name))

    def _edit(self) -> None:
        (old,) = self.table.selected()
        self._write(old, lambda deck, card: deck.with_edit(old, card))

    def _delete(self) -> None:
        cards = self.table.selected()
        news = translate("Decks", "Deleted %n card(s).", "", len(cards))
        self._editor.change(lambda deck: deck.without_cards(cards), news)

    def _ban(self) -> None:
        cards = self.table.selected()
        banned = not self._is_banned(cards)
        news = translate("Decks", "%n card(s) may be dealt again.", "", len(cards))
        if banned:
            news = translate("Decks", "%n card(s) will never be dealt.", "", len(cards))
        self._editor.ban(cards, news, banned=banned)

    def _add_bonuses(self) -> None:
        rng, news = self._editor.rng, translate("Decks", "One card in six has a bonus now.")
        self._editor.change(lambda deck: with_bonuses(deck, rng), news)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self.search.hasFocus() and (is_enter or event.key() == Qt.Key.Key_Down):
            self.table.setFocus()
        elif self.table.hasFocus() and is_enter:
            self.edit_button.click()
        elif self.table.hasFocus() and deletes(event):
            self.delete_button.click()
        else:
            super().keyPressEvent(event)
