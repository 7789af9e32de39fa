"""Where a game keeps the household's cards, as the manager sees it. Each change can be undone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from partytable.cards.deck import Deck
from partytable.core.documents import DocumentStore
from partytable.core.languages import Language


class Shelf(ABC):
    """The `news` of a change says what it was, in the user's words."""

    def __init__(self, documents: DocumentStore, interface: Language) -> None:
        self.documents = documents
        self._interface = interface
        self._done: list[tuple[str, str, Callable[[], object]]] = []

    @abstractmethod
    def deck_keys(self) -> list[str]: ...

    @abstractmethod
    def deck(self, key: str) -> Deck: ...

    @abstractmethod
    def first_key(self) -> str:
        """Of the deck to show at first."""

    @abstractmethod
    def deal_next(self, key: str, kind: str, text: str) -> None: ...

    @abstractmethod
    def _store(self, key: str, deck: Deck) -> None: ...

    def is_own(self, key: str) -> bool:
        """Whether it can be changed."""
        return True

    def save(self, key: str, deck: Deck, news: str) -> None:
        """Raises Unusable if there is no room."""
        if deck != (before := self.deck(key)):
            self._store(key, deck)
            self._remember(news, key, partial(self._store, key, before))

    def write(self, key: str, deck: Deck, news: str) -> str:
        """Adds the cards of `deck` to that of `key`, and gives the key of the deck where they went."""
        joined = self.deck(key)
        for stack in deck.stacks:
            joined = joined.with_lines(stack.kind, stack.listed, stack.name)
        self.save(key, joined, news)
        return key

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    def undo(self) -> tuple[str, str]:
        """The news of what was undone, and its deck's key."""
        news, key, take_back = self._done.pop()
        take_back()
        return news, key

    def _remember(self, news: str, key: str, take_back: Callable[[], object]) -> None:
        self._done.append((news, key, take_back))
