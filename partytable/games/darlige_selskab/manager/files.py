"""The ways in and out of the manager: a file, a drop, a paste, an export."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from partytable.decks.deck import Deck
from partytable.decks.export import deck_csv
from partytable.decks.files.text import words_of
from partytable.games.darlige_selskab.manager.import_dialog import ImportDialog
from partytable.i18n import current_language, translate
from partytable.widgets.files import (
    choose_files,
    choose_where_to_save,
    documents_folder,
    file_kinds,
    local_files,
    save_whole,
)
from partytable.wording.decks import quoted
from partytable.wording.refusals import disk_trouble

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.manager.dialog import DeckManager


def sources_in(data: QMimeData | None) -> list[Path | str]:
    """Files on this computer, or else text."""
    if data is None:
        return []
    if data.hasUrls():
        return [*local_files(data)]
    return [data.text()] if data.text().strip() else []


class Files:
    def __init__(self, manager: "DeckManager") -> None:
        self._manager = manager

    def take(self, sources: Sequence[Path | str]) -> None:
        """Several files get a preview each, in turn."""
        if sources:
            preview = ImportDialog(sources[0], self._keep, self._manager.services.rng, self._manager)
            preview.finished.connect(lambda: self.take(sources[1:]))
            preview.open()

    def paste(self) -> None:
        sources = sources_in(QApplication.clipboard().mimeData())
        if not sources:
            self._manager.say(
                translate("Decks", "Copy some cards first: one a line, or a spreadsheet's rows.")
            )
        self.take(sources)

    def choose(self) -> None:
        kinds = file_kinds(translate("Decks", "Decks"), "txt", "csv", "tsv", "xlsx", "json", "json5")
        choose_files(self._manager, translate("Decks", "Import cards"), self.take, kinds, documents_folder())

    def export(self) -> None:
        title, name = translate("Decks", "Export…"), "-".join(words_of(self._manager.name.text())) + ".csv"
        choose_where_to_save(self._manager, title, name, self._write, "CSV (*.csv)", documents_folder())

    def _keep(self, deck: Deck) -> None:
        news = translate("Decks", "Imported “{name}”. It is in play.").format(name=quoted(deck.name))
        self._manager.add(deck, news)

    def _write(self, path: Path) -> None:
        manager, language = self._manager, current_language()

        def write(deck: Deck) -> int | None:
            return save_whole(path, deck_csv(deck, language))

        def report(error: int | None) -> None:
            saved = translate("Decks", "Saved “{text}”.").format(text=quoted(path.name))
            manager.say(f"{quoted(path.name)}: {disk_trouble(error)}" if error else saved)

        manager.work_on(write, lambda _, error: report(error))
