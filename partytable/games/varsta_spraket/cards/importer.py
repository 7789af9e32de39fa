"""Reads a file or a paste in the background, and again when the user says what a column is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication

from partytable.cards.files.problems import FileRefused
from partytable.cards.files.source import Source, open_file, open_paste
from partytable.cards.files.table import Roles
from partytable.games.varsta_spraket.cards.importing import Imported, TooManyCards, import_cards
from partytable.games.varsta_spraket.cards.messages import role_names, too_many_text
from partytable.widgets.files import local_files
from partytable.widgets.import_review import ImportReview
from partytable.widgets.worker import Worker
from partytable.wording.decks import refusal_text

Result = Imported | FileRefused | TooManyCards


def _imported(source: Callable[[], Source], said: Roles) -> Result:
    try:
        return import_cards(source(), said)
    except (FileRefused, TooManyCards) as refusal:
        return refusal


class Importer(ImportReview):
    began = Signal()
    found = Signal()
    refused = Signal(str)  # with the reason

    def __init__(self) -> None:
        super().__init__(role_names())
        self.preview: Imported | None = None
        self._worker = Worker(self)
        self.changed.connect(self._read_again)

    def read_file(self, path: Path) -> None:
        self._read(partial(open_file, path))

    def paste(self) -> None:
        """Of a file that was copied in Finder or Explorer, the clipboard's text is only the name."""
        clipboard = QApplication.clipboard()
        if (data := clipboard.mimeData()) and (files := local_files(data)):
            self.read_file(files[0])
        else:
            self._read(partial(open_paste, clipboard.text()))

    def _read(self, source: Callable[[], Source]) -> None:
        self.began.emit()
        self.said.clear()
        self._worker.run(partial(_imported, source, {}), self._offer, in_turn=False)

    def _read_again(self) -> None:
        def unless_cancelled(result: Result) -> None:
            if self.preview:
                self._offer(result)

        if preview := self.preview:
            self._worker.run(partial(_imported, lambda: preview.source, dict(self.said)), unless_cancelled)

    def _offer(self, result: Result) -> None:
        if isinstance(result, Imported):
            self.preview = result
            self.show_reading(result.columns, result.passed)
            self.found.emit()
        else:
            self.preview = None
            self.refused.emit(refusal_text(result) if isinstance(result, FileRefused) else too_many_text())
