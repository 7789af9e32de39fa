"""Choosing the decks and packs to deal from, and adding more."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from partytable.cards.choice import OUR_KEYS
from partytable.cards.dealer import point_pile
from partytable.cards.pile import id_of
from partytable.cards.sent import SentCards
from partytable.core.languages import LANGUAGE_NAMES
from partytable.games.darlige_selskab.manager.deck_editor import DeckEditor
from partytable.games.darlige_selskab.manager.deck_tree import DeckTree
from partytable.games.darlige_selskab.manager.fields import LanguageBox
from partytable.games.darlige_selskab.manager.files import Files
from partytable.i18n import current_language, translate
from partytable.widgets.controls import button, label
from partytable.widgets.forms import row
from partytable.widgets.worker import Worker
from partytable.wording.moves import sentences
from partytable.words.letters import sort_key


class DeckList(QWidget):
    new_wanted = Signal()

    def __init__(self, editor: DeckEditor, files: Files) -> None:
        super().__init__()
        self._editor, self._changes = editor, editor.changes
        self._worker = Worker(self)
        self.tree = DeckTree()
        self.tree.ticked.connect(self._choose)
        self.tally = label(role="muted", wrap=True)
        self.only_own = QCheckBox(translate("Decks", "Only your own cards"))
        self.only_own.clicked.connect(self._choose_only_own)
        self.own_often = QCheckBox(translate("Decks", "Deal your own cards often"))
        self.own_often.clicked.connect(self._changes.deal_own_often)
        self.language = LanguageBox(translate("Decks", "Cards in"), translate("Decks", "The app's language"))
        self.language.activated.connect(self._set_language)
        self.import_button = button(translate("Decks", "Import…"), files.choose, "primary")
        self.paste_button = button(translate("Decks", "Paste"), files.paste)
        self.new_button = button(translate("Decks", "New deck"), self.new_wanted.emit)
        adding = self.import_button, self.paste_button, self.new_button
        self.controls = self.tree, self.only_own, self.own_often, self.language, *adding
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(translate("Decks", "Tick what to deal from"), "heading"))
        column.addWidget(self.tree, 1)
        column.addWidget(self.tally)
        column.addWidget(self.only_own)
        column.addWidget(self.own_often)
        column.addLayout(row(label(self.language.accessibleName()), self.language, wide=self.language))
        column.addLayout(row(*adding))

    def refresh(self, current: str) -> None:
        library = self._changes.library
        decks = {key: library.deck(key) for key in library.deck_keys()}
        in_order = sort_key(current_language())
        by_name = sorted(decks.items(), key=lambda each: in_order(each[1].name))  # ours have none
        self.tree.show_decks(dict(by_name), self._changes.in_play, current)
        self.language.show_language(self._changes.choice.language)
        self._count()

    def untick(self, key: str) -> None:
        self.tree.decks[key].setCheckState(0, Qt.CheckState.Unchecked)

    def language_news(self) -> str:
        """Choosing decks settles the cards' language too. Empty if the box shows it already."""
        language = self._changes.choice.language
        if language is None or language == self.language.language:
            return ""
        news = translate("Decks", "The cards' language is now set to {language}.")
        return news.format(language=LANGUAGE_NAMES[language])

    def _choose(self) -> None:
        self._changes.choose(self.tree.chosen())
        if news := self.language_news():
            self._editor.said.emit(news)
        self.language.show_language(self._changes.choice.language)
        self._count()

    def _choose_only_own(self, only: bool) -> None:
        self._changes.choose_only_own(only)
        self.refresh(self.tree.current()[0])

    def _set_language(self) -> None:
        self._changes.set_language(self.language.language)
        self.refresh(self.tree.current()[0])

    def _show_mix(self) -> None:
        has_own = len(self._changes.library.deck_keys()) > len(OUR_KEYS)
        self.only_own.setChecked(self._changes.is_only_own)
        self.own_often.setChecked(self._changes.choice.own_often)
        self.own_often.setEnabled(not self._changes.is_only_own)
        for tick in (self.only_own, self.own_often):
            tick.setVisible(has_own)

    def _count(self) -> None:
        self._show_mix()
        sent = len(self._editor.documents.load(SentCards).cards)
        secret = translate("Decks", "%n secret card(s) from phones to come.", "", sent) if sent else ""
        decks = self._changes.library.chosen(self._changes.in_play)
        pile = point_pile(self._editor.documents)

        def count() -> tuple[int, int]:
            card_ids = {id_of(text) for deck in decks for text in deck.cards().texts()} - pile.banned_ids()
            return len(card_ids), pile.left(card_ids)

        def show(counts: tuple[int, int]) -> None:
            text = translate("Decks", "%n card(s) in play, {fresh} not yet dealt.", "", counts[0])
            self.tally.setText(sentences(text.format(fresh=counts[1]), secret))

        self._worker.run(count, show)
