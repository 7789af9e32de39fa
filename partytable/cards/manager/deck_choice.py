"""Under the decks' ticks: how many cards are in play, and how they are mixed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from partytable.cards.card import ANSWER, POINT
from partytable.cards.changes import DeckChanges
from partytable.cards.choice import OUR_KEYS
from partytable.cards.dealer import answer_cards
from partytable.cards.pack import text_in
from partytable.cards.pile import id_of
from partytable.cards.sent import SentCards
from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import translate
from partytable.widgets.controls import label
from partytable.widgets.forms import choice_box, row
from partytable.widgets.worker import Worker
from partytable.wording.moves import sentences


class DeckChoicePanel(QWidget):
    changed = Signal()

    def __init__(self, changes: DeckChanges) -> None:
        super().__init__()
        self._changes, self._worker = changes, Worker(self)
        self.tally = label(role="muted", wrap=True)
        self.only_own = QCheckBox(translate("Decks", "Only your own cards"))
        self.only_own.clicked.connect(changes.choose_only_own)
        self.only_own.clicked.connect(self.changed)
        self.own_often = QCheckBox(translate("Decks", "Deal your own cards often"))
        self.own_often.clicked.connect(changes.deal_own_often)
        languages = {"": translate("Decks", "The app's language")} | LANGUAGE_NAMES
        self.language = choice_box(translate("Decks", "Cards in"), languages, changes.choice.language or "")
        self.language.activated.connect(lambda: changes.set_language(self.language.currentData() or None))
        self.language.activated.connect(self.changed)
        self.controls = self.only_own, self.own_often, self.language
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.tally, self.only_own, self.own_often):
            column.addWidget(widget)
        column.addLayout(row(label(self.language.accessibleName()), self.language, wide=self.language))

    def refresh(self) -> str:
        """Choosing decks settles the cards' language too. Gives that news, if it is news."""
        changes, shown = self._changes, self.language.currentData()
        language = changes.choice.language
        self.language.setCurrentIndex(self.language.findData(language or ""))
        self.only_own.setChecked(changes.is_only_own)
        self.own_often.setChecked(changes.choice.own_often)
        self.own_often.setEnabled(not changes.is_only_own)
        for tick in (self.only_own, self.own_often):
            tick.setVisible(len(changes.deck_keys()) > len(OUR_KEYS))
        self._count()
        news = translate("Decks", "The cards' language is now set to {language}.")
        return news.format(language=LANGUAGE_NAMES[language]) if language and language != shown else ""

    def _count(self) -> None:
        changes = self._changes
        sent = len(changes.documents.load(SentCards).cards)
        secret = translate("Decks", "%n secret card(s) from phones to come.", "", sent) if sent else ""
        decks = changes.library.chosen(changes.in_play)
        pile, answer_pile = changes.pile(POINT), changes.pile(ANSWER)

        def count() -> tuple[int, int, int]:
            card_ids = {id_of(text_in(line)) for deck in decks for line in deck.lines(POINT)}
            card_ids -= pile.banned_ids()
            return len(card_ids), pile.left(card_ids), len(answer_cards(decks, answer_pile))

        def show(counts: tuple[int, int, int]) -> None:
            points = translate("Decks", "%n point card(s) in play, {fresh} not yet dealt.", "", counts[0])
            answers = translate("Decks", "%n answer card(s).", "", counts[2]) if counts[2] else ""
            self.tally.setText(sentences(points.format(fresh=counts[1]), answers, secret))

        self._worker.run(count, show)
