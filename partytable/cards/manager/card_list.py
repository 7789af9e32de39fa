"""One deck's cards, or one pack's: searched, added, edited, deleted, or never dealt again."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from partytable.cards.bonuses import with_bonuses
from partytable.cards.card import POINT
from partytable.cards.changes import DeckChanges
from partytable.cards.deck import Deck
from partytable.cards.kinds import GameCards
from partytable.cards.manager.card_dialog import CardDialog
from partytable.cards.manager.card_table import CardTable, KindTabs, Rows, card_rows
from partytable.cards.manager.deck_editor import DeckEditor
from partytable.cards.pack import text_in
from partytable.cards.pile import id_of
from partytable.cards.search import CardIndex
from partytable.cards.wording import as_shown, quoted
from partytable.i18n import translate
from partytable.scene.colours import DISABLED
from partytable.widgets.controls import button, deletes
from partytable.widgets.forms import row
from partytable.widgets.worker import Worker
from partytable.wording.moves import sentences

_Found = tuple[dict[str, CardIndex], dict[str, list[str]], bool]  # by kind, and whether there are bonuses


class CardList(QWidget):
    def __init__(self, cards: GameCards, editor: DeckEditor, rng: Random) -> None:
        super().__init__()
        self._cards, self._editor, self._rng, self._worker = cards, editor, rng, Worker(self)
        self._decks = cards.shelf if isinstance(cards.shelf, DeckChanges) else None  # Only these ban cards.
        self._place: tuple[str, str | None] = ("", None)
        self._indexes: dict[str, CardIndex] = {}
        self._banned: set[str] = set()
        self._wanted = ""  # the line to select once it is in the list
        self.tabs = KindTabs(cards.names)
        self.tabs.currentChanged.connect(self._find_anew)
        self.search = QLineEdit(placeholderText=translate("Decks", "Search"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textEdited.connect(lambda: self._find(0))
        self.table = CardTable()
        self.table.selectionModel().selectionChanged.connect(self._offer)
        self.add_button = button(translate("Decks", "New card"), lambda: self._write(""))
        self.edit_button = button(translate("Decks", "Edit"), lambda: self._write(self.table.selected()[0]))
        self.table.doubleClicked.connect(lambda: self.edit_button.click())
        self.delete_button = button(translate("Decks", "Delete"), self._delete)
        self.ban_button = button("", self._ban)
        self.bonus_button = button(translate("Decks", "Add bonuses"), self._add_bonuses)
        buttons = self.add_button, self.edit_button, self.delete_button, self.ban_button
        self.controls = self.tabs, self.search, self.table, *buttons, self.bonus_button
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.tabs, self.search, self.table):
            column.addWidget(widget, widget is self.table)
        column.addLayout(row(*buttons, None, self.bonus_button))
        self.ban_button.setVisible(bool(self._decks))

    def show_deck(self, pack: str | None) -> None:
        """The editor's current one."""
        key, deck = self._editor.key, self._editor.deck
        current = self.table.currentIndex().row() if (key, pack) == self._place else 0
        is_other, self._place, self._indexes = key != self._place[0], (key, pack), {}
        if is_other:
            self.search.clear()
            held = self._cards.kinds_in(deck)
            if held and self.tabs.kind not in held:
                self.tabs.show_kind(held[0])
            self._find_anew()
        else:
            self._find(current)

    def _find_anew(self) -> None:
        """The rows in sight are no longer what the buttons are for."""
        self.table.placeholder = translate("Decks", "Reading…")
        self.table.show_rows(Rows())
        self.bonus_button.hide()
        self._offer()
        self._find(0)

    def _find(self, current: int) -> None:
        deck, pack, known, query = self._editor.deck, self._place[1], self._indexes, self.search.text()
        kind, wanted = self.tabs.kind, self._wanted

        def find() -> _Found:
            shown = deck if pack is None else deck.only([pack])
            indexes = known or {each: CardIndex(shown.lines(each)) for each in self._cards.kinds}
            lines = {each: index.search(query) for each, index in indexes.items()}
            return indexes, lines, deck.has_bonuses

        def show(result: _Found) -> None:
            self._indexes, found, has_bonuses = result
            self._banned, self._wanted = self._decks.pile(kind).banned_ids() if self._decks else set(), ""
            lines, empty = found[kind], translate("Decks", "No cards yet. Write one with New card.")
            self.table.placeholder = translate("Decks", "No card has those words.") if query else empty
            rows = card_rows(self._cards.kinds[kind], lines, self._mark)
            self.table.show_rows(rows, lines.index(wanted) if wanted and wanted in lines else current)
            self.tabs.show_counts({each: len(lines) for each, lines in found.items()})
            self.bonus_button.setVisible(kind == POINT and bool(lines) and not has_bonuses)
            self._offer()

        self._worker.run(find, show)

    def _is_banned(self, line: str) -> bool:
        return bool(self._banned) and id_of(text_in(line)) in self._banned

    def _mark(self, line: str) -> tuple[str, str]:
        return (translate("Selskab", "Never again") + ":", DISABLED) if self._is_banned(line) else ("", "")

    def _offer(self) -> None:
        selected, is_own = self.table.selected(), self._editor.is_own
        self.edit_button.setEnabled(is_own and len(selected) == 1)
        self.delete_button.setEnabled(is_own and bool(selected))
        self.ban_button.setEnabled(bool(selected))
        allow, ban = translate("Decks", "Allow again"), translate("Selskab", "Never again")
        self.ban_button.setText(allow if selected and self._is_banned(selected[0]) else ban)

    def _write(self, old: str) -> None:
        (self.table if old else self.add_button).setFocus()  # where it returns afterwards
        CardDialog(self._cards, self.tabs.kind, old, partial(self._keep, self.tabs.kind, old), self).open()

    def _keep(self, old_kind: str, old: str, kind: str, line: str, is_next: bool) -> None:
        editor, text, names = self._editor, text_in(line), self._editor.deck.pack_names
        pack = names[0] if len(names) == 1 and editor.is_own else self._place[1] or ""
        self._wanted = line
        if not CardIndex([line]).search(self.search.text()):
            self.search.clear()
        self.tabs.show_kind(kind)
        news = translate("Decks", "Saved “{text}”.").format(text=quoted(as_shown(text)))
        news = sentences(news, "" if old else translate("Decks", "Enter starts the next card."))
        if not editor.is_own:
            editor.later(partial(editor.shelf.write, editor.key, Deck().with_lines(kind, [line]), news), news)
        elif old and kind == old_kind:
            editor.change(lambda deck: deck.replacing(kind, {text_in(old): line, text: line}), news)
        else:
            editor.change(
                lambda deck: deck.without(old_kind, [text_in(old)]).with_lines(kind, [line], pack), news
            )
        if is_next:
            editor.in_turn(lambda: editor.shelf.deal_next(editor.key, kind, text))
            editor.in_turn(partial(editor.changed.emit, "", ""))

    def _delete(self) -> None:
        kind, lines = self.tabs.kind, self.table.selected()
        news = translate("Decks", "Deleted %n card(s).", "", len(lines))
        self._editor.change(lambda deck: deck.without(kind, map(text_in, lines)), news)

    def _ban(self) -> None:
        editor, decks, kind, lines = self._editor, self._decks, self.tabs.kind, self.table.selected()
        assert decks
        news = translate("Decks", "%n card(s) may be dealt again.", "", len(lines))
        if banned := not self._is_banned(lines[0]):
            news = translate("Decks", "%n card(s) will never be dealt.", "", len(lines))
        editor.work_on(
            lambda _: [id_of(text_in(line)) for line in lines],
            lambda key, ids: editor.commit(partial(decks.ban, key, kind, ids, news, banned=banned), news),
        )

    def _add_bonuses(self) -> None:
        editor, news = self._editor, translate("Decks", "One card in six has a bonus now.")
        editor.change(partial(with_bonuses, rng=self._rng), news)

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
