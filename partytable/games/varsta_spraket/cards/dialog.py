"""Where a household writes, imports, changes and removes its own cards."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from partytable.core.documents import DocumentStore
from partytable.games.varsta_spraket.card import KINDS, Kind
from partytable.games.varsta_spraket.cards.card_dialog import OwnCardDialog
from partytable.games.varsta_spraket.cards.card_table import CardTable
from partytable.games.varsta_spraket.cards.changes import CardChanges
from partytable.games.varsta_spraket.cards.dealer import deal_next
from partytable.games.varsta_spraket.cards.importer import Importer
from partytable.games.varsta_spraket.cards.messages import remarks, too_many_text
from partytable.games.varsta_spraket.cards.own import OwnCard, OwnCards
from partytable.games.varsta_spraket.cards.saving import ask_to_save
from partytable.games.varsta_spraket.cards.spreadsheet import examples
from partytable.i18n import translate
from partytable.widgets.controls import button, deletes, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import accept_as_copy, choose_file, local_files
from partytable.widgets.forms import LanguageChoice, row, set_tab_order


class OwnCardsDialog(Dialog):
    def __init__(self, documents: DocumentStore, parent: QWidget) -> None:
        super().__init__(translate("OwnCards", "Your own cards for Värsta språket"), parent, QSize(1120, 680))
        self._documents = documents
        self._changes = CardChanges(documents)
        self.setAcceptDrops(True)
        self.languages = LanguageChoice(translate("OwnCards", "The cards' language"))
        self._kind: Kind = KINDS[0]  # of the card that was written last
        self.new_button = button(translate("Decks", "New card"), partial(self._write, None), "primary")
        self.edit_button = button(translate("Decks", "Edit"), self._edit)
        self.template_button = button(translate("OwnCards", "Save a template…"), self._save_template)
        self.importer = Importer()
        self.import_button = button(translate("OwnCards", "Import…"), self._choose_file)
        self.paste_button = button(translate("OwnCards", "Paste"), self.importer.paste)
        self.status = label(role="heading", wrap=True)
        self.table = CardTable()
        self.remarks = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.remarks.setMaximumHeight(70)
        self.remarks.setAccessibleName(translate("OwnCards", "Remarks"))
        self.add_button = button(translate("OwnCards", "Add these cards"), self._add, "primary")
        self.cancel_button = button(translate("OwnCards", "Cancel"), self._show_own)
        self.remove_button = button(translate("OwnCards", "Remove the selected"), self._remove)
        self.undo_button = button(translate("Session", "Undo"), self._undo)
        self.export_button = button(translate("OwnCards", "Export…"), self._export)
        self._own_buttons = (self.edit_button, self.remove_button, self.undo_button, self.export_button)
        self._lay_out()
        # As shortcuts, since the list of languages would take these keys for a search.
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.importer.paste)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        self.importer.began.connect(lambda: self.status.setText(translate("OwnCards", "Reading…")))
        self.importer.changed.connect(lambda: self.add_button.setEnabled(False))
        self.importer.found.connect(self._show_found)
        self.importer.refused.connect(self._show)
        self.languages.currentIndexChanged.connect(lambda: self._show())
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
        self.body.addWidget(self.importer)
        self.body.addWidget(self.remarks)
        below = (self.add_button, self.cancel_button, *self._own_buttons)
        for index, widget in enumerate(below):
            self.buttons.insertWidget(index, widget)
        middle = (self.table, *self.importer.controls, self.remarks)
        set_tab_order((self.languages, *sources, *middle, *below, self.close_button))
        self.languages.setFocus()

    @property
    def _own(self) -> OwnCards:
        return self._changes.own(self.languages.language)

    def _show(self, news: str = "") -> None:
        """The cards that would be added, or else those that have been."""
        preview = self.importer.preview
        cards = preview.cards if preview else self._own.cards
        self.table.show_cards(cards)
        status = translate("OwnCards", "You have %n card(s) in this language.", "", len(cards))
        if preview:
            status = translate("OwnCards", "Preview: %n card(s) to add.", "", len(cards))
        self.status.setText(status)
        self.add_button.setEnabled(bool(cards))
        self.remarks.setPlainText(news or "\n".join(remarks(preview) if preview else ()))
        self.remarks.setVisible(bool(self.remarks.toPlainText()))
        for widget in (self.importer, self.add_button, self.cancel_button):
            widget.setVisible(preview is not None)
        for widget in (self.new_button, *self._own_buttons):
            widget.setVisible(preview is None)
        self.undo_button.setEnabled(self._changes.can_undo)
        self.export_button.setEnabled(bool(cards))
        self._follow_selection()

    def _show_found(self) -> None:
        self._show()
        if self.table.cards and not self.importer.said:
            self.add_button.setFocus()

    def _show_own(self) -> None:
        self.importer.preview = None
        self._show()

    def _follow_selection(self) -> None:
        self.edit_button.setEnabled(len(self.table.selected()) == 1)
        self.remove_button.setEnabled(self.table.selectionModel().hasSelection())

    def _save_template(self) -> None:
        language = self.languages.language
        ask_to_save(self, self.template_button.text(), examples(language), language, self._show)

    def _export(self) -> None:
        ask_to_save(self, self.export_button.text(), self._own.cards, self.languages.language, self._show)

    def _choose_file(self) -> None:
        choose_file(self, self.import_button.text(), self.importer.read_file)

    def _store(self, own: OwnCards) -> bool:
        """Whether there was room."""
        if has_room := self._changes.save(own, self.languages.language):
            self.table.setFocus()
            self._show_own()
        return has_room

    def _write(self, old: OwnCard | None) -> None:
        def keep(card: OwnCard, is_next: bool) -> str:
            own = self._own.replacing(old, card) if old else self._own.adding([card])
            if not self._store(own):
                return too_many_text()
            self._kind = card.kind
            if is_next:
                deal_next(card, self.languages.language, self._documents)
            self.table.selectRow(own.cards.index(card))
            (self.table if old else self.new_button).setFocus()  # so that Enter starts the next
            return ""

        OwnCardDialog(old, old.kind if old else self._kind, keep, self).open()

    def _edit(self) -> None:
        if self.importer.preview is None and len(selected := self.table.selected()) == 1:
            self._write(selected[0])

    def _add(self) -> None:
        if not self._store(self._own.adding(self.table.cards)):
            self._show(too_many_text())

    def _remove(self) -> None:
        if self.importer.preview is None and (cards := self.table.selected()):
            self._store(self._own.without(cards))

    def _undo(self) -> None:
        if self.importer.preview is None and self._changes.can_undo:
            self.languages.show_language(self._changes.undo())
            self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table.hasFocus() and deletes(event):
            self._remove()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.table.hasFocus():
            self._edit()
        elif event.key() == Qt.Key.Key_Escape and self.importer.preview:
            self._show_own()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_as_copy(event, bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.importer.read_file(local_files(event.mimeData())[0])
