"""The manager's window: the decks on the left, the current one on the right. All is saved at once."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from partytable.cards.choice import OUR_KEYS
from partytable.cards.deck import Deck
from partytable.cards.files.text import one_line
from partytable.games.darlige_selskab.manager.card_list import CardList
from partytable.games.darlige_selskab.manager.deck_editor import DeckEditor
from partytable.games.darlige_selskab.manager.deck_list import DeckList
from partytable.games.darlige_selskab.manager.fields import deck_language_box, deck_name_field
from partytable.games.darlige_selskab.manager.files import Files, sources_in
from partytable.i18n import current_language, translate
from partytable.play.state import Env
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import accept_as_copy
from partytable.widgets.forms import row, set_tab_order
from partytable.wording.decks import deck_name, pack_name, quoted
from partytable.wording.moves import sentences


class DeckManager(Dialog):
    def __init__(self, env: Env, parent: QWidget) -> None:
        super().__init__(translate("Decks", "Point card decks"), parent, QSize(1240, 690))
        self._editor = editor = DeckEditor(env.documents, env.rng, self)
        self.changes = editor.changes
        self.files = Files(editor, self)
        self.decks, self.cards = DeckList(editor, self.files), CardList(editor)
        editor.said.connect(self.say)
        editor.changed.connect(self.show_all)
        editor.added.connect(self._show_added)
        self.decks.new_wanted.connect(self._new)
        self.decks.tree.currentItemChanged.connect(self._show_current)
        self.name = deck_name_field()
        self.name.editingFinished.connect(self._rename)
        self.language = deck_language_box()
        self.language.activated.connect(self._set_language)
        self.export_button = button(
            translate("Decks", "Export…"), lambda: self.files.export(self.name.text())
        )
        self.delete_button = button("", self._delete)
        self.copy_button = button(translate("Decks", "Copy to edit"), self._copy)
        self.undo_button = button(translate("Session", "Undo"), self._undo)
        self.status = label(role="muted", wrap=True)
        self._lay_out()
        self.setAcceptDrops(True)
        for field in (self.name, self.cards.search):
            field.setAcceptDrops(False)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo_button.click)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.files.paste)
        QShortcut(QKeySequence.StandardKey.Find, self, lambda: self.cards.search.setFocus())
        self.show_all(translate("Decks", "Drop or paste a text file, a spreadsheet or a JSON deck here."))
        self.decks.tree.setFocus()

    def _lay_out(self) -> None:
        top = self.name, self.language, self.export_button, self.copy_button, self.delete_button
        right, halves = QVBoxLayout(), QHBoxLayout()
        right.addLayout(row(*top, wide=self.name))
        right.addWidget(self.cards, 1)
        halves.setSpacing(20)
        halves.addWidget(self.decks, 1)
        halves.addLayout(right, 2)
        self.body.addLayout(halves)
        self.buttons.insertWidget(0, self.undo_button)
        self.buttons.insertWidget(1, self.status, 1)
        cards = self.cards.search, self.cards.table, *self.cards.buttons, self.cards.bonus_button
        set_tab_order([*self.decks.controls, *top, *cards, self.undo_button, self.close_button])

    def say(self, news: str) -> None:
        self.status.setText(news)

    def show_all(self, news: str, key: str = "") -> None:
        keys = self.changes.library.deck_keys()
        self._editor.key = next(
            each for each in (key, self._editor.key, OUR_KEYS[current_language()]) if each in keys
        )
        self.say(news)
        self.undo_button.setEnabled(self.changes.can_undo)
        self.decks.refresh(self._editor.key)
        self._show_current()

    def _show_current(self) -> None:
        self._editor.key, pack = self.decks.tree.current()
        self.name.setText(deck_name(self._editor.key, self._editor.deck))
        self.name.setCursorPosition(0)
        self.name.setReadOnly(not self._editor.is_own)
        self.language.show_language(self._editor.deck.language)
        self.language.setVisible(self._editor.is_own)
        whole, part = translate("Decks", "Delete the deck"), translate("Decks", "Delete the pack")
        self.delete_button.setText(whole if pack is None else part)
        self.delete_button.setVisible(self._editor.is_own)
        self.copy_button.setVisible(not self._editor.is_own)
        self.cards.show_deck(self._editor.key, pack, self._editor.deck)

    def _show_added(self, news: str, key: str) -> None:
        self.show_all(sentences(news, self.decks.language_news()), key)

    def _new(self) -> None:
        self._editor.add(Deck(), translate("Decks", "A new deck. Give it a name and some cards."))
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        name = one_line(self.name.text())
        if (
            self._editor.is_own
            and self.name.isModified()
            and name != deck_name(self._editor.key, self._editor.deck)
        ):
            self.name.setModified(False)
            self._editor.change(
                lambda deck: deck.but(name=name), translate("Decks", "The deck has a new name.")
            )

    def _set_language(self) -> None:
        language, news = self.language.language, translate("Decks", "The deck's language has been changed.")
        self._editor.change(lambda deck: deck.but(language=language), news)

    def _copy(self) -> None:
        """The copy takes the original's place in play."""
        original, name = self._editor.key, translate("Decks", "Copy of {name}").format(name=self.name.text())
        self._editor.add(self._editor.deck.but(name=name), translate("Decks", "The copy is yours to change."))
        self._editor.in_turn(partial(self.decks.untick, original))

    def _delete(self) -> None:
        key, pack = self.decks.tree.current()
        name = self.name.text() if pack is None else pack_name(pack)
        news = translate("Decks", "Deleted “{name}”.").format(name=quoted(name))
        if pack is None:
            self._editor.in_turn(partial(self.changes.delete, key, news))
            self._editor.in_turn(partial(self.show_all, news))
        else:
            self._editor.change(lambda deck: deck.without_pack(pack), news)

    def _undo(self) -> None:
        def undo() -> None:
            if self.changes.can_undo:
                before = self.changes.undo()
                self.show_all(translate("Session", "Undone: {move}").format(move=before.news), before.key)

        self._editor.in_turn(undo)

    def done(self, result: int) -> None:
        self._rename()
        self._editor.in_turn(partial(super().done, result))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_as_copy(event, bool(sources_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.files.take(sources_in(event.mimeData()))
