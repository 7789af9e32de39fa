"""Where a household writes, imports, changes and removes its own cards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from partytable.core.documents import DocumentStore
from partytable.core.languages import Language
from partytable.decks.files.problems import FileRefused
from partytable.decks.files.source import Source, open_file, open_paste
from partytable.decks.files.table import Roles
from partytable.disk import save_whole
from partytable.games.varsta_spraket.card import KINDS, Kind
from partytable.games.varsta_spraket.cards.card_dialog import OwnCardDialog
from partytable.games.varsta_spraket.cards.card_table import CardTable
from partytable.games.varsta_spraket.cards.dealer import deal_next
from partytable.games.varsta_spraket.cards.importing import Imported, TooManyCards, import_cards
from partytable.games.varsta_spraket.cards.messages import remarks, role_names, too_many_text
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS, OwnCard, OwnCards
from partytable.games.varsta_spraket.cards.spreadsheet import examples, spreadsheet
from partytable.i18n import translate
from partytable.widgets.controls import button, deletes, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import (
    accept_as_copy,
    choose_file,
    choose_where_to_save,
    local_files,
)
from partytable.widgets.forms import LanguageChoice, row, set_tab_order
from partytable.widgets.import_review import ImportReview
from partytable.widgets.worker import Worker
from partytable.wording.decks import refusal_text
from partytable.wording.refusals import disk_trouble


def _imported(source: Callable[[], Source], said: Roles) -> Imported | FileRefused | TooManyCards:
    try:
        return import_cards(source(), said)
    except (FileRefused, TooManyCards) as refusal:
        return refusal


class OwnCardsDialog(Dialog):
    def __init__(self, documents: DocumentStore, parent: QWidget) -> None:
        super().__init__(translate("OwnCards", "Your own cards for Värsta språket"), parent, QSize(1120, 680))
        self._documents = documents
        self._preview: Imported | None = None
        self._worker = Worker(self)
        self._earlier: list[tuple[Language, OwnCards]] = []
        self.setAcceptDrops(True)
        self.languages = LanguageChoice(translate("OwnCards", "The cards' language"))
        self._kind: Kind = KINDS[0]  # of the card that was written last
        self.new_button = button(translate("Decks", "New card"), partial(self._write, None), "primary")
        self.edit_button = button(translate("Decks", "Edit"), self._edit)
        self.template_button = button(translate("OwnCards", "Save a template…"), self._ask_for_template)
        self.import_button = button(translate("OwnCards", "Import…"), self._ask_for_file)
        self.paste_button = button(translate("OwnCards", "Paste"), self.paste)
        self.status = label(role="heading", wrap=True)
        self.table = CardTable()
        self.review = ImportReview(role_names())
        self.review.changed.connect(self._read_again)
        self.remarks = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.remarks.setMaximumHeight(70)
        self.remarks.setAccessibleName(translate("OwnCards", "Remarks"))
        self.add_button = button(translate("OwnCards", "Add these cards"), self._add, "primary")
        self.cancel_button = button(translate("OwnCards", "Cancel"), self._show)
        self.remove_button = button(translate("OwnCards", "Remove the selected"), self._remove)
        self.undo_button = button(translate("Session", "Undo"), self._undo)
        self.export_button = button(translate("OwnCards", "Export…"), self._ask_for_export)
        self._lay_out()
        # As shortcuts, since the list of languages would take these keys for a search.
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.paste)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        self.languages.currentIndexChanged.connect(lambda: self._show(self._preview))
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.doubleClicked.connect(self._edit)
        self._show()

    def _lay_out(self) -> None:
        how = translate(
            "OwnCards",
            "Write cards one by one, or many in the template. They are shuffled in with the app's.",
        )
        sources = (self.new_button, self.template_button, self.import_button, self.paste_button)
        self.body.addWidget(label(how, "muted", wrap=True))
        self.body.addLayout(row(label(self.languages.accessibleName()), self.languages, None, *sources))
        self.body.addWidget(self.status)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.review)
        self.body.addWidget(self.remarks)
        below = (
            self.add_button,
            self.cancel_button,
            self.edit_button,
            self.remove_button,
            self.undo_button,
            self.export_button,
        )
        for index, widget in enumerate(below):
            self.buttons.insertWidget(index, widget)
        set_tab_order(
            (
                self.languages,
                *sources,
                self.table,
                *self.review.controls,
                self.remarks,
                *below,
                self.close_button,
            )
        )
        self.languages.setFocus()

    @property
    def _own(self) -> OwnCards:
        return self._documents.load(OwnCards, self.languages.language)

    def _show(self, preview: Imported | None = None, said: tuple[str, ...] = ()) -> None:
        """The cards that would be added, or else those that have been."""
        self._preview = preview
        cards = preview.cards if preview else self._own.cards
        self.table.show_cards(cards)
        status = translate("OwnCards", "You have %n card(s) in this language.", "", len(cards))
        if preview:
            status = translate("OwnCards", "Preview: %n card(s) to add.", "", len(cards))
            self.review.show_reading(preview.columns, preview.passed)
        self.status.setText(status)
        self.add_button.setEnabled(bool(cards))
        self.remarks.setPlainText("\n".join(said or (remarks(preview) if preview else ())))
        self.remarks.setVisible(bool(self.remarks.toPlainText()))
        for widget in (self.review, self.add_button, self.cancel_button):
            widget.setVisible(preview is not None)
        for widget in (
            self.new_button,
            self.edit_button,
            self.remove_button,
            self.undo_button,
            self.export_button,
        ):
            widget.setVisible(preview is None)
        self.undo_button.setEnabled(bool(self._earlier))
        self.export_button.setEnabled(bool(cards))
        self._follow_selection()

    def _follow_selection(self) -> None:
        self.edit_button.setEnabled(len(self.table.selected()) == 1)
        self.remove_button.setEnabled(self.table.selectionModel().hasSelection())

    # Saving

    def _ask_for_template(self) -> None:
        self._ask_to_save(self.template_button.text(), spreadsheet(examples(self.languages.language)))

    def _ask_for_export(self) -> None:
        self._ask_to_save(self.export_button.text(), spreadsheet(self._own.cards))

    def _ask_to_save(self, title: str, data: bytes) -> None:
        name = f"varsta-spraket-{self.languages.language}.csv"
        choose_where_to_save(self, title, name, partial(self._save, data))

    def _save(self, data: bytes, path: Path) -> None:
        said = translate("OwnCards", "Saved as {path}.").format(path=path)
        try:
            save_whole(path, data)
        except OSError as error:
            said = f"{path.name}: {disk_trouble(error.errno)}"
        self._show(self._preview, (said,))

    # Importing

    def _ask_for_file(self) -> None:
        choose_file(self, self.import_button.text(), self.read_file)

    def read_file(self, path: Path) -> None:
        self._read(partial(open_file, path))

    def paste(self) -> None:
        self._read(partial(open_paste, QApplication.clipboard().text()))

    def _read(self, source: Callable[[], Source]) -> None:
        self.status.setText(translate("OwnCards", "Reading…"))
        self.review.said.clear()
        self._worker.run(partial(_imported, source, {}), self._offer, in_turn=False)

    def _read_again(self) -> None:
        if preview := self._preview:
            self.add_button.setEnabled(False)
            self._worker.run(partial(_imported, lambda: preview.source, dict(self.review.said)), self._offer)

    def _offer(self, result: Imported | FileRefused | TooManyCards) -> None:
        if isinstance(result, FileRefused):
            self._show(said=(refusal_text(result),))
        elif isinstance(result, TooManyCards):
            self._show(said=(too_many_text(),))
        elif result.cards:
            self._show(result)
            if not self.review.said:
                self.add_button.setFocus()
        else:
            self._show(result, (refusal_text(FileRefused("no_cards")), *remarks(result)))

    # Changing

    def _store(self, own: OwnCards) -> None:
        self._earlier.append((self.languages.language, self._own))
        self._documents.save(own, self.languages.language)
        self.table.setFocus()
        self._show()

    def _write(self, old: OwnCard | None) -> None:
        def keep(card: OwnCard, is_next: bool) -> str:
            own = self._own.replacing(old, card) if old else self._own.adding([card])
            if len(own.cards) > MAX_OWN_CARDS:
                return too_many_text()
            self._kind = card.kind
            self._store(own)
            if is_next:
                deal_next(card, self.languages.language, self._documents)
            self.table.selectRow(own.cards.index(card))
            (self.table if old else self.new_button).setFocus()  # so that Enter starts the next
            return ""

        OwnCardDialog(old, old.kind if old else self._kind, keep, self).open()

    def _edit(self) -> None:
        if self._preview is None and len(selected := self.table.selected()) == 1:
            self._write(selected[0])

    def _add(self) -> None:
        assert self._preview
        own = self._own.adding(self._preview.cards)
        if len(own.cards) > MAX_OWN_CARDS:
            self._show(self._preview, (too_many_text(),))
        else:
            self._store(own)

    def _remove(self) -> None:
        if self._preview is None and (cards := self.table.selected()):
            self._store(self._own.without(cards))

    def _undo(self) -> None:
        if self._preview is None and self._earlier:
            language, own = self._earlier.pop()
            self._documents.save(own, language)
            self.languages.show_language(language)
            self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table.hasFocus() and deletes(event):
            self._remove()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.table.hasFocus():
            self._edit()
        elif event.key() == Qt.Key.Key_Escape and self._preview:
            self._show()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_as_copy(event, bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.read_file(local_files(event.mimeData())[0])
