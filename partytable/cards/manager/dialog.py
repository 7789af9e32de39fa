"""The manager's window: the decks on the left, the current one on the right. All is saved at once."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from partytable.cards.changes import DeckChanges
from partytable.cards.deck import Deck
from partytable.cards.kinds import GameCards
from partytable.cards.manager.card_list import CardList
from partytable.cards.manager.deck_choice import DeckChoicePanel
from partytable.cards.manager.deck_editor import DeckEditor
from partytable.cards.manager.deck_tree import DeckTree, deck_language_box, deck_name_field
from partytable.cards.manager.import_dialog import ImportDialog
from partytable.cards.manager.photo_import import PhotoImport
from partytable.cards.photos.files import PHOTO_SUFFIXES
from partytable.cards.wording import deck_name, pack_name, quoted
from partytable.disk import save_whole
from partytable.files.source import SUFFIXES
from partytable.files.text import one_line, words_of
from partytable.i18n import translate
from partytable.system import storable_name
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import (
    accept_as_copy,
    choose_files,
    choose_where_to_save,
    file_kinds,
    local_files,
)
from partytable.widgets.forms import row, set_tab_order
from partytable.wording.moves import sentences
from partytable.wording.refusals import disk_trouble


def _sources_in(data: QMimeData | None) -> Sequence[Path | str]:
    """Files on this computer, or else text. Of a copied file, the text is only its name."""
    if data is not None and data.hasUrls():
        return local_files(data)
    return [data.text()] if data is not None and data.text().strip() else []


def _is_named_as_a_photo(path: Path) -> bool:
    return path.suffix.lower().removeprefix(".") in PHOTO_SUFFIXES


class CardManager(Dialog):
    """Where the shelf has decks, they can be added, named, ticked and deleted. Any other has fixed ones."""

    def __init__(self, cards: GameCards, rng: Random, parent: QWidget) -> None:
        super().__init__(cards.title, parent, QSize(1240, 690))
        self._cards, self._rng, self.shelf = cards, rng, cards.shelf
        self._decks = decks = cards.shelf if isinstance(cards.shelf, DeckChanges) else None
        self.editor = DeckEditor(cards.shelf, self)
        self.tree, self.cards = DeckTree(has_ticks=bool(decks)), CardList(cards, self.editor, rng)
        self.choice = DeckChoicePanel(decks) if decks else None
        self._photos = PhotoImport(self.editor, decks.language) if decks else None
        self.name, self.language = deck_name_field(), deck_language_box()
        self.status = label(role="muted", wrap=True)
        self.import_button = button(translate("Decks", "Import…"), self._choose_files, "primary")
        self.paste_button = button(translate("Decks", "Paste"), self._paste)
        if decks:
            self.new_button = button(translate("Decks", "New deck"), partial(self._new, decks))
        else:
            self.new_button = button(translate("Decks", "Template…"), self._save_template)
        self.export_button = button(translate("Decks", "Export…"), lambda: self._export(lambda deck: deck))
        self.copy_button = button(translate("Decks", "Copy to edit"), self._copy)
        self.delete_button = button("", self._delete)
        self.undo_button = button(translate("Session", "Undo"), lambda: self.editor.in_turn(self._undo))
        self._lay_out()
        self.editor.said.connect(self.status.setText)
        self.editor.changed.connect(self.show_all)
        self.tree.currentItemChanged.connect(self._show_current)
        self.tree.ticked.connect(self._choose)
        self.name.editingFinished.connect(self._rename)
        self.language.activated.connect(self._set_language)
        if self.choice:
            self.choice.changed.connect(self.show_all)
        self.setAcceptDrops(True)
        for field in (self.name, self.cards.search):
            field.setAcceptDrops(False)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo_button.click)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        QShortcut(QKeySequence.StandardKey.Find, self, lambda: self.cards.search.setFocus())
        hint = translate("Decks", "Drop or paste a list, a spreadsheet or a document here.")
        self.show_all(sentences(hint, translate("Photos", "Photos of cards work too.") if decks else ""))
        self.tree.setFocus()

    def _lay_out(self) -> None:
        adding = self.import_button, self.paste_button, self.new_button
        top = self.name, self.language, self.export_button, self.copy_button, self.delete_button
        left, right, halves = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        left.addWidget(self.tree, 1)
        if self.choice:
            left.insertWidget(0, label(translate("Decks", "Tick what to deal from"), "heading"))
            left.addWidget(self.choice)
        left.addLayout(row(*adding))
        right.addLayout(row(*top, wide=self.name))
        right.addWidget(self.cards, 1)
        halves.setSpacing(20)
        left.setSpacing(10)
        right.setSpacing(10)
        halves.addLayout(left, 1)
        halves.addLayout(right, 2 if self.choice else 3)
        self.body.addLayout(halves)
        self.buttons.insertWidget(0, self.undo_button)
        self.buttons.insertWidget(1, self.status, 1)
        choosing = self.tree, *(self.choice.controls if self.choice else ())
        set_tab_order([*choosing, *adding, *top, *self.cards.controls, self.undo_button, self.close_button])

    def show_all(self, news: str = "", key: str = "") -> None:
        decks = {each: self.shelf.deck(each) for each in self.shelf.deck_keys()}
        self.editor.key = next(
            each for each in (key, self.editor.key, self.shelf.first_key()) if each in decks
        )
        self.undo_button.setEnabled(self.shelf.can_undo)
        self.tree.show_decks(decks, self._decks.in_play if self._decks else (), self.editor.key)
        self._say(news)
        self._show_current()

    def _say(self, news: str) -> None:
        if news := sentences(news, self.choice.refresh() if self.choice else ""):
            self.status.setText(news)

    def _show_current(self) -> None:
        self.editor.key, pack = self.tree.current()
        deck, is_free = self.editor.deck, bool(self._decks) and self.editor.is_own
        self.name.setText(deck_name(self.editor.key, deck))
        self.name.setCursorPosition(0)
        self.name.setReadOnly(not is_free)
        self.language.setCurrentIndex(self.language.findData(deck.language or ""))
        self.language.setVisible(is_free)
        whole, part = translate("Decks", "Delete the deck"), translate("Decks", "Delete the pack")
        self.delete_button.setText(whole if pack is None else part)
        self.delete_button.setVisible(is_free)
        self.copy_button.setVisible(not self.editor.is_own)
        self.cards.show_deck(pack)

    def _choose(self) -> None:
        assert self._decks
        self._decks.choose(self.tree.chosen())
        self._say("")

    def _new(self, decks: DeckChanges) -> None:
        news = translate("Decks", "A new deck. Give it a name and some cards.")
        self.editor.later(partial(decks.add, Deck(), news), news)
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        name = one_line(self.name.text())
        if self.name.isModified() and name != deck_name(self.editor.key, self.editor.deck):
            self.name.setModified(False)
            self.editor.change(
                lambda deck: deck.but(name=name), translate("Decks", "The deck has a new name.")
            )

    def _set_language(self) -> None:
        language = self.language.currentData() or None
        news = translate("Decks", "The deck's language has been changed.")
        self.editor.change(lambda deck: deck.but(language=language), news)

    def _copy(self) -> None:
        """The copy takes the original's place in play."""
        assert self._decks
        original, name = self.editor.key, translate("Decks", "Copy of {name}").format(name=self.name.text())
        news = translate("Decks", "The copy is yours to change.")
        self.editor.later(partial(self._decks.add, self.editor.deck.but(name=name), news), news)
        self.editor.in_turn(lambda: self.tree.decks[original].setCheckState(0, Qt.CheckState.Unchecked))

    def _delete(self) -> None:
        assert self._decks
        key, pack = self.tree.current()
        name = self.name.text() if pack is None else pack_name(pack)
        news = translate("Decks", "Deleted “{name}”.").format(name=quoted(name))
        if pack is None:
            self.editor.later(partial(self._decks.delete, key, news), news)
        else:
            self.editor.change(lambda deck: deck.without_pack(pack), news)

    def _undo(self) -> None:
        if self.shelf.can_undo:
            news, key = self.shelf.undo()
            self.show_all(translate("Session", "Undone: {move}").format(move=news), key)

    def take(self, sources: Sequence[Path | str]) -> None:
        """Files or a pasted text. Each gets a preview, in turn, but photos are read straight into the box."""
        if self._photos:
            photos = [each for each in sources if isinstance(each, Path) and _is_named_as_a_photo(each)]
            self._photos.take(photos)
            sources = [each for each in sources if each not in photos]
        if sources:
            preview = ImportDialog(self._cards, sources[0], self._keep, self._rng, self)
            if not self._decks:  # They go to the deck that is shown.
                preview.heading.setText(f"{preview.windowTitle()} · {self.name.text()}")
            preview.finished.connect(lambda: self.take(sources[1:]))
            preview.open()

    def _keep(self, deck: Deck) -> None:
        news = translate("Decks", "Imported “{name}”. It is in play.").format(name=quoted(deck.name))
        keep = self._decks.add if self._decks else partial(self.shelf.write, self.editor.key)
        self.editor.later(partial(keep, deck, news), news)

    def _paste(self) -> None:
        if sources := _sources_in(QApplication.clipboard().mimeData()):
            self.take(sources)
        else:
            self.status.setText(
                translate("Decks", "Copy some cards first: one a line, or a spreadsheet's rows.")
            )

    def _choose_files(self) -> None:
        kinds = file_kinds(translate("Decks", "Cards"), *SUFFIXES, *(PHOTO_SUFFIXES if self._photos else ()))
        choose_files(self, translate("Decks", "Import cards"), self.take, kinds)

    def _save_template(self) -> None:
        assert self._cards.template
        examples = self._cards.template(self.editor.key)
        self._export(lambda _: examples)

    def _export(self, cards_of: Callable[[Deck], Deck]) -> None:
        def write(path: Path, deck: Deck) -> int | None:
            try:
                save_whole(path, spreadsheet(cards_of(deck)))
            except OSError as error:
                return error.errno
            return None

        def report(path: Path, key: str, error: int | None) -> None:
            saved = translate("Decks", "Saved “{text}”.").format(text=quoted(path.name))
            self.status.setText(f"{quoted(path.name)}: {disk_trouble(error)}" if error else saved)

        def save(path: Path) -> None:
            self.editor.work_on(partial(write, path), partial(report, path))

        spreadsheet = self._cards.spreadsheet
        name = storable_name(f"{'-'.join(words_of(self.name.text())) or 'partytable'}.csv")
        choose_where_to_save(self, translate("Decks", "Export…"), name, save, "CSV (*.csv)")

    def done(self, result: int) -> None:
        self._rename()
        self.editor.in_turn(partial(super().done, result))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_as_copy(event, bool(_sources_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.take(_sources_in(event.mimeData()))
