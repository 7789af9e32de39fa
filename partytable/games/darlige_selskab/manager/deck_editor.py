"""Changes to the decks, one after another, so that each starts from what the one before it left."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from partytable.cards.card import Card
from partytable.cards.changes import DeckChanges
from partytable.cards.choice import OUR_KEYS
from partytable.cards.deck import Deck
from partytable.cards.library import WRITTEN_KEY
from partytable.cards.pack import Cards
from partytable.cards.pile import id_of
from partytable.core.documents import DocumentStore
from partytable.i18n import current_language
from partytable.widgets.worker import Worker

T = TypeVar("T")


class DeckEditor(QObject):
    said = Signal(str)
    changed = Signal(str)  # with the news
    added = Signal(str, str)  # the news, and the new deck's key

    def __init__(self, documents: DocumentStore, rng: Random, parent: QObject) -> None:
        super().__init__(parent)
        self.documents, self.rng = documents, rng
        self.changes = DeckChanges(documents, current_language())
        self.key = next((chosen.key for chosen in self.changes.in_play), OUR_KEYS[current_language()])
        self._worker = Worker(self)
        self._queue: deque[Callable[[], object]] = deque()

    @property
    def deck(self) -> Deck:
        """The current one."""
        return self.changes.library.deck(self.key)

    @property
    def is_own(self) -> bool:
        """Our decks cannot be changed."""
        return self.key not in OUR_KEYS.values()

    def in_turn(self, job: Callable[[], object]) -> None:
        self._queue.append(job)
        self._go_on()

    def _go_on(self) -> None:
        while self._queue and not self._worker.busy:
            self._queue.popleft()()

    def work_on(self, work: Callable[[Deck], T], done: Callable[[str, T], object]) -> None:
        """On the current deck, off the window's thread. `done` gets its key too."""
        key = self.key

        def finish(result: T) -> None:
            done(key, result)
            self._go_on()

        self.in_turn(lambda: self._worker.run(partial(work, self.changes.library.deck(key)), finish))

    def change(self, edit: Callable[[Deck], Deck], news: str) -> None:
        def keep(key: str, deck: Deck) -> None:
            if deck != self.changes.library.deck(key):
                self.changes.save(key, deck, news)
            self.changed.emit(news)

        self.work_on(edit, keep)

    def add_written(self, card: Card, news: str) -> None:
        """Our decks take no cards, so one that is written beside them goes to a deck of the household's."""

        def add() -> None:
            deck = self.changes.library.deck(WRITTEN_KEY).with_card(card)
            self.changes.save(WRITTEN_KEY, deck, news)
            self.changes.put_in_play(WRITTEN_KEY)
            self.added.emit(news, WRITTEN_KEY)

        self.in_turn(add)

    def deal_next(self, card: Card, news: str) -> None:
        def wish() -> None:
            self.changes.deal_next(self.key, card)
            self.changed.emit(news)

        self.in_turn(wish)

    def ban(self, cards: Cards, news: str, *, banned: bool) -> None:
        def keep(key: str, card_ids: list[str]) -> None:
            self.changes.ban(key, card_ids, news, banned=banned)
            self.changed.emit(news)

        self.work_on(lambda _: [id_of(text) for text in cards.texts()], keep)

    def add(self, deck: Deck, news: str) -> None:
        self.in_turn(lambda: self.added.emit(news, self.changes.add(deck, news)))
