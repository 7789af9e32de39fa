"""Changes to the decks, one after another, so that each starts from what the one before it left."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from partytable.cards.deck import Deck
from partytable.cards.lines import Unusable
from partytable.cards.shelf import Shelf
from partytable.cards.wording import fault_text
from partytable.widgets.worker import Worker

T = TypeVar("T")


class DeckEditor(QObject):
    said = Signal(str)
    changed = Signal(str, str)  # the news, and the key of the deck to show if that is another

    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.shelf, self.key = shelf, shelf.first_key()
        self._worker = Worker(self)
        self._queue: deque[Callable[[], object]] = deque()

    @property
    def deck(self) -> Deck:
        """The current one."""
        return self.shelf.deck(self.key)

    @property
    def is_own(self) -> bool:
        return self.shelf.is_own(self.key)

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

        self.in_turn(lambda: self._worker.run(partial(work, self.shelf.deck(key)), finish))

    def commit(self, change: Callable[[], str | None], news: str) -> None:
        """Makes a change to the shelf, which may give the key of a deck to show."""
        try:
            key = change()
        except Unusable as error:
            self.said.emit(fault_text(error))
        else:
            self.changed.emit(news, key or "")

    def later(self, change: Callable[[], str | None], news: str) -> None:
        self.in_turn(partial(self.commit, change, news))

    def change(self, edit: Callable[[Deck], Deck], news: str) -> None:
        self.work_on(edit, lambda key, deck: self.commit(partial(self.shelf.save, key, deck, news), news))
