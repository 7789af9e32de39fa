"""The household's words: a list of its own, and the words that it has accepted and struck."""

import re
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QListWidget, QPlainTextEdit, QVBoxLayout, QWidget

from partytable.core.documents import DocumentStore
from partytable.core.languages import LANGUAGE_NAMES, Language
from partytable.i18n import current_language, current_locale, translate
from partytable.widgets.background import in_background
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.files import choose_file, file_kinds
from partytable.widgets.forms import choice_box, row, set_tab_order
from partytable.words.errors import WordsError
from partytable.words.household import HouseholdWords, ListFile
from partytable.words.kept_list import read_and_keep
from partytable.words.letters import playable, spelled
from partytable.words.own_list import SUFFIXES, OwnList
from partytable.words.wording import describe_error, describe_reading, describe_unplayable

MAX_PASTED = 5000
_LONGEST_PASTE = 40 * MAX_PASTED


class WordsDialog(Dialog):
    def __init__(self, documents: DocumentStore, parent: QWidget) -> None:
        super().__init__(translate("WordLists", "Word lists"), parent, QSize(820, 640))
        self._documents = documents
        self._stop = threading.Event()
        self._undo: list[HouseholdWords] = []
        self.languages = choice_box(
            translate("Spraket", "The letters' language"), LANGUAGE_NAMES, current_language()
        )
        self.in_use = label(wrap=True)
        self.choose = button(translate("WordLists", "Load a list…"), self._choose_file)
        self.remove = button(translate("WordLists", "Remove the list"), self._remove_file)
        self.only_own = QCheckBox(translate("WordLists", "Use only this list, not the app's"))
        self.message = label(wrap=True)
        self.typed = QPlainTextEdit(tabChangesFocus=True)
        self.typed.setPlaceholderText(translate("WordLists", "Type or paste words, many at a time"))
        self.typed.setAccessibleName(self.typed.placeholderText())
        self.add = button(translate("WordLists", "Add"), partial(self._rule, good=True))
        self.strike = button(translate("WordLists", "Strike"), partial(self._rule, good=False))
        self.forget = button(translate("WordLists", "Forget"), self._forget)
        self.undo = button(translate("Session", "Undo"), self._take_back)
        self.accepted_words, self.struck_words = QListWidget(), QListWidget()
        self._lay_out()
        self.languages.currentIndexChanged.connect(self._refresh)
        self.typed.textChanged.connect(self._enable)
        self.only_own.clicked.connect(self._choose_use)
        self.finished.connect(lambda: self._stop.set())
        self._refresh()

    def _lay_out(self) -> None:
        body, columns = self.body, QHBoxLayout()
        body.setSpacing(10)
        heading = label(self.languages.accessibleName(), "heading")
        body.addLayout(row(heading, self.languages, wide=heading))
        body.addLayout(row(self.in_use, self.choose, self.remove, wide=self.in_use))
        body.addWidget(self.only_own)
        title = translate("WordLists", "Your own words, and the Language Police's decisions")
        body.addWidget(label(title, "heading"))
        self.typed.setFixedHeight(3 * self.typed.fontMetrics().lineSpacing() + 24)
        body.addLayout(row(self.typed, self.add, self.strike, self.forget, wide=self.typed))
        body.addWidget(self.message)
        titles = translate("WordLists", "Accepted"), translate("WordLists", "Struck")
        for words, title in zip((self.accepted_words, self.struck_words), titles, strict=True):
            words.setAccessibleName(title)
            words.setUniformItemSizes(True)
            words.itemClicked.connect(lambda item: self._pick(item.text()))
            words.currentTextChanged.connect(self._pick)
            column = QVBoxLayout()
            column.addWidget(label(title, "muted"))
            column.addWidget(words)
            columns.addLayout(column)
        body.addLayout(columns, 1)
        self.buttons.insertWidget(0, self.undo)
        set_tab_order((self.struck_words, self.undo, self.close_button))
        self.languages.setFocus()

    @property
    def _language(self) -> Language:
        language: Language = self.languages.currentData()
        return language

    @property
    def _household(self) -> HouseholdWords:
        return self._documents.load(HouseholdWords)

    def _refresh(self) -> None:
        self._tell()
        household, language = self._household, self._language
        text, file = translate("WordLists", "The app's word list is in use."), household.file(language)
        if file and file.replaces:
            text = translate("WordLists", "{file} is in use, with %n word(s).", "", file.count)
        elif file:
            text = translate("WordLists", "{file} adds to the app's list, with %n word(s).", "", file.count)
        self.in_use.setText(text.format(file=file.name) if file else text)
        self.only_own.setChecked(bool(file and file.replaces))
        self.only_own.setEnabled(bool(file))
        self.remove.setEnabled(bool(file))
        for words, entries in (
            (self.accepted_words, household.accepted(language)),
            (self.struck_words, household.struck(language)),
        ):
            words.blockSignals(True)
            words.clear()
            words.addItems([entry.upper() for entry in entries])
            words.blockSignals(False)
        self._enable()

    def _typed_words(self) -> list[str]:
        """Without the numbering, bullets and quotes that come along with a pasted list."""
        pieces = re.findall(r"[^\s,;|/]+", spelled(self.typed.toPlainText()[:_LONGEST_PASTE]))
        words = (re.sub(r"^(\W|[0-9]+[.)])*|\W+$", "", piece[:200]) or piece for piece in pieces)
        return [word for word in dict.fromkeys(words) if any(map(str.isalpha, word))]

    def _pick(self, word: str) -> None:
        """Words that have been typed, but not yet added, are not written over."""
        if self._ruled_words().issuperset(self._typed_words()):
            self.typed.setPlainText(word)

    def _ruled_words(self) -> set[str]:
        language = self._language
        return {ruling.word for ruling in self._household.rulings if ruling.language == language}

    def _enable(self) -> None:
        words = self._typed_words()
        self.add.setEnabled(bool(words))
        self.strike.setEnabled(bool(words))
        self.forget.setEnabled(not self._ruled_words().isdisjoint(words))
        self.undo.setEnabled(bool(self._undo))

    def _tell(self, text: str = "", role: str = "muted") -> None:
        self.message.setText(text)
        self.message.setProperty("role", role)
        self.message.style().polish(self.message)

    def _save(self, household: HouseholdWords) -> None:
        self._undo.append(self._household)
        self._documents.save(household)
        self._refresh()

    def _take_back(self) -> None:
        self._documents.save(self._undo.pop())
        self._refresh()

    def _rule(self, *, good: bool) -> None:
        language, words = self._language, self._typed_words()
        if len(words) > MAX_PASTED or self.typed.document().characterCount() > _LONGEST_PASTE:
            text = translate("WordLists", "At most {limit} words at a time. Load a longer list as a file.")
            self._tell(text.format(limit=current_locale().toString(MAX_PASTED)), "warning")
            return
        taken = [word for word in words if playable(word, language)]
        left = [word for word in words if not playable(word, language)]
        news = []
        if taken:
            self._save(self._household.ruled(language, *taken, good=good))
            added = translate("WordLists", "Added %n word(s).", "", len(taken))
            news.append(added if good else translate("WordLists", "Struck %n word(s).", "", len(taken)))
        if left:
            news.append(describe_unplayable(language))
        self.typed.setPlainText(" ".join(left))
        self.typed.setFocus()
        self._tell(" ".join(news), "warning" if left else "muted")

    def _forget(self) -> None:
        self._save(self._household.forgotten(self._language, *self._typed_words()))
        self.typed.clear()

    def _choose_use(self) -> None:
        if file := self._household.file(self._language):
            self._save(self._household.with_file(file.language, file.but(replaces=self.only_own.isChecked())))

    def _remove_file(self) -> None:
        self._stop.set()
        self._save(self._household.with_file(self._language, None))

    def _choose_file(self) -> None:
        kinds = file_kinds(translate("WordLists", "Word lists"), *SUFFIXES)
        choose_file(self, self.choose.text(), self.use_file, kinds)

    def use_file(self, path: Path) -> None:
        """It takes the place of an earlier file only once it has been read."""
        self._stop.set()
        self._stop = stop = threading.Event()
        language = self._language

        def done(result: Callable[[], OwnList]) -> None:
            if stop.is_set():
                return
            try:
                own = result()
            except WordsError as error:
                self._tell(describe_error(error), "warning")
                return
            file = ListFile(language=language, path=str(path.absolute()), count=own.count, replaces=False)
            self._save(self._household.with_file(language, file))
            self._tell(" ".join(describe_reading(own)))

        self._tell(translate("Referee", "Opening the word list…"))
        in_background(self, partial(read_and_keep, str(path.absolute()), language, stop.is_set), done)
