"""The ways in and out of the manager: a file, a drop, a paste, an export."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from partytable.cards.deck import Deck
from partytable.cards.export import deck_csv
from partytable.cards.files.source import SUFFIXES
from partytable.cards.files.text import words_of
from partytable.disk import save_whole
from partytable.games.darlige_selskab.manager.deck_editor import DeckEditor
from partytable.games.darlige_selskab.manager.import_dialog import ImportDialog
from partytable.i18n import current_language, translate
from partytable.system import storable_name
from partytable.widgets.files import (
    choose_files,
    choose_where_to_save,
    file_kinds,
    local_files,
)
from partytable.wording.decks import quoted
from partytable.wording.refusals import disk_trouble


def sources_in(data: QMimeData | None) -> list[Path | str]:
    """Files on this computer, or else text."""
    if data is None:
        return []
    if data.hasUrls():
        return [*local_files(data)]
    return [data.text()] if data.text().strip() else []


class Files:
    def __init__(self, editor: DeckEditor, parent: QWidget) -> None:
        self._editor, self._parent = editor, parent

    def take(self, sources: Sequence[Path | str]) -> None:
        """Several files get a preview each, in turn."""
        if sources:
            preview = ImportDialog(sources[0], self._keep, self._editor.rng, self._parent)
            preview.finished.connect(lambda: self.take(sources[1:]))
            preview.open()

    def paste(self) -> None:
        sources = sources_in(QApplication.clipboard().mimeData())
        if not sources:
            self._editor.said.emit(
                translate("Decks", "Copy some cards first: one a line, or a spreadsheet's rows.")
            )
        self.take(sources)

    def choose(self) -> None:
        kinds = file_kinds(translate("Decks", "Decks"), *SUFFIXES)
        choose_files(self._parent, translate("Decks", "Import cards"), self.take, kinds)

    def export(self, deck_name: str) -> None:
        title = translate("Decks", "Export…")
        name = storable_name(f"{'-'.join(words_of(deck_name)) or 'partytable'}.csv")
        choose_where_to_save(self._parent, title, name, self._write, "CSV (*.csv)")

    def _keep(self, deck: Deck) -> None:
        news = translate("Decks", "Imported “{name}”. It is in play.").format(name=quoted(deck.name))
        self._editor.add(deck, news)

    def _write(self, path: Path) -> None:
        editor, language = self._editor, current_language()

        def write(deck: Deck) -> int | None:
            try:
                save_whole(path, deck_csv(deck, language))
            except OSError as error:
                return error.errno
            return None

        def report(error: int | None) -> None:
            saved = translate("Decks", "Saved “{text}”.").format(text=quoted(path.name))
            editor.said.emit(f"{quoted(path.name)}: {disk_trouble(error)}" if error else saved)

        editor.work_on(write, lambda _, error: report(error))
