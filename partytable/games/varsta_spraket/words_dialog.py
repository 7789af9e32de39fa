"""The household's words: a list of its own, and what the Language Police has accepted and struck."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QVBoxLayout, QWidget

from partytable.core.documents import DocumentStore
from partytable.i18n import translate
from partytable.widgets.background import in_background
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import choose_file, file_kinds
from partytable.widgets.forms import LanguageChoice, row, set_tab_order
from partytable.wording.words import describe_error, describe_skipped, describe_unplayable
from partytable.words.errors import WordsError
from partytable.words.household import HouseholdWords, ListFile
from partytable.words.letters import playable, spelled
from partytable.words.own_list import OwnList, read_own_list
from partytable.words.rack import MAX_RACK


class WordsDialog(Dialog):
    def __init__(self, documents: DocumentStore, parent: QWidget) -> None:
        super().__init__(translate("WordLists", "Word lists"), parent, QSize(820, 640))
        self._documents = documents
        self._stop = threading.Event()
        self._undo: list[HouseholdWords] = []
        self.languages = LanguageChoice(translate("Spraket", "The letters' language"))
        self.in_use = label(wrap=True)
        self.choose = button(translate("WordLists", "Use your own list…"), self._choose_file)
        self.ours = button(translate("WordLists", "Use ours"), self._use_ours)
        self.message = label(wrap=True)
        self.word = QLineEdit(maxLength=MAX_RACK, placeholderText=translate("WordLists", "A word"))
        self.word.setAccessibleName(self.word.placeholderText())
        self.accept_word = button(translate("Referee", "Accept the word"), partial(self._rule, good=True))
        self.strike_word = button(translate("Referee", "Strike the word"), partial(self._rule, good=False))
        self.forget = button(translate("WordLists", "Forget the decision"), self._forget)
        self.undo = button(translate("Session", "Undo"), self._take_back)
        self.accepted_words, self.struck_words = QListWidget(), QListWidget()
        self._lay_out()
        self.languages.currentIndexChanged.connect(self._change_language)
        self.word.textChanged.connect(self._enable)
        self.finished.connect(lambda: self._stop.set())
        self._show()

    def _lay_out(self) -> None:
        body, columns = self.body, QHBoxLayout()
        body.setSpacing(10)
        heading = label(self.languages.accessibleName(), "heading")
        body.addLayout(row(heading, self.languages, wide=heading))
        body.addLayout(row(self.in_use, self.choose, self.ours, wide=self.in_use))
        body.addWidget(label(translate("WordLists", "A text file with one word on each line."), "muted"))
        body.addWidget(self.message)
        body.addWidget(label(translate("WordLists", "The Language Police's decisions"), "heading"))
        body.addLayout(row(self.word, self.accept_word, self.strike_word, self.forget, wide=self.word))
        titles = translate("WordLists", "Accepted"), translate("WordLists", "Struck")
        for words, title in zip((self.accepted_words, self.struck_words), titles, strict=True):
            words.setAccessibleName(title)
            words.setUniformItemSizes(True)
            words.itemClicked.connect(lambda item: self.word.setText(item.text()))
            words.currentTextChanged.connect(self.word.setText)
            column = QVBoxLayout()
            column.addWidget(label(title, "muted"))
            column.addWidget(words)
            columns.addLayout(column)
        body.addLayout(columns, 1)
        self.buttons.insertWidget(0, self.undo)
        set_tab_order((self.struck_words, self.undo, self.close_button))
        self.languages.setFocus()

    @property
    def _household(self) -> HouseholdWords:
        return self._documents.load(HouseholdWords)

    def _show(self) -> None:
        household, language = self._household, self.languages.language
        text = translate("WordLists", "The app's word list is in use.")
        if file := household.file(language):
            text = translate("WordLists", "{file} is in use, with %n word(s).", "", file.count)
            text = text.format(file=Path(file.path).name)
        self.in_use.setText(text)
        for words, entries in (
            (self.accepted_words, household.accepted(language)),
            (self.struck_words, household.struck(language)),
        ):
            words.blockSignals(True)
            words.clear()
            words.addItems([entry.upper() for entry in entries])
            words.blockSignals(False)
        self._enable()

    def _enable(self) -> None:
        household, word = self._household, spelled(self.word.text())
        self.ours.setEnabled(household.file(self.languages.language) is not None)
        self.accept_word.setEnabled(bool(word))
        self.strike_word.setEnabled(bool(word))
        self.forget.setEnabled(household.forgotten(self.languages.language, word) != household)
        self.undo.setEnabled(bool(self._undo))

    def _tell(self, text: str = "", role: str = "muted") -> None:
        self.message.setText(text)
        self.message.setProperty("role", role)
        self.message.style().polish(self.message)

    def _change_language(self) -> None:
        self._tell()
        self._show()

    def _save(self, household: HouseholdWords) -> None:
        self._undo.append(self._household)
        self._documents.save(household)
        self._change_language()

    def _take_back(self) -> None:
        self._documents.save(self._undo.pop())
        self._change_language()

    def _rule(self, *, good: bool) -> None:
        if playable(spelled(self.word.text()), self.languages.language):
            self._save(self._household.ruled(self.languages.language, self.word.text(), good=good))
        else:
            self._tell(describe_unplayable(self.languages.language), "warning")

    def _forget(self) -> None:
        self._save(self._household.forgotten(self.languages.language, self.word.text()))

    def _use_ours(self) -> None:
        self._stop.set()
        self._save(self._household.with_file(self.languages.language, None))

    def _choose_file(self) -> None:
        kinds = file_kinds(translate("WordLists", "Text files"), "txt", "csv")
        choose_file(self, self.choose.text(), self.use_file, kinds)

    def use_file(self, path: Path) -> None:
        """It replaces the list in use only once it has been read."""
        self._stop.set()
        self._stop = stop = threading.Event()
        language = self.languages.language

        def done(result: Callable[[], OwnList]) -> None:
            if stop.is_set():
                return
            try:
                own = result()
            except WordsError as error:
                self._tell(describe_error(error), "warning")
                return
            file = ListFile(language=language, path=str(path.absolute()), count=own.count)
            self._save(self._household.with_file(language, file))
            self._tell(describe_skipped(own.skipped) if own.skipped else "")

        self._tell(translate("Referee", "Opening the word list…"))
        in_background(self, partial(read_own_list, path, language, stop.is_set), done)
