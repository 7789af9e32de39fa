"""Changes to the household's cards, each of which can be undone."""

from partytable.core.documents import DocumentStore
from partytable.core.languages import Language
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS, OwnCards


class CardChanges:
    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        self._earlier: list[tuple[Language, OwnCards]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def own(self, language: Language) -> OwnCards:
        return self._documents.load(OwnCards, language)

    def save(self, own: OwnCards, language: Language) -> bool:
        """Whether there was room. A restore may have left too many, and those can still be made fewer."""
        before = self.own(language)
        if len(own.cards) > max(MAX_OWN_CARDS, len(before.cards)):
            return False
        self._earlier.append((language, before))
        self._documents.save(own, language)
        return True

    def undo(self) -> Language:
        language, own = self._earlier.pop()
        self._documents.save(own, language)
        return language
