"""The words that the Language Police has accepted or struck, remembered between evenings."""

from typing import ClassVar, Self

from partytable.core.cupboard import Document
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.words.letters import alphabetical, spelled


class Ruling(Frozen):
    language: Language
    word: str
    good: bool


class HouseholdWords(Document):
    STEM: ClassVar[str] = "words"

    rulings: tuple[Ruling, ...] = ()

    def accepted(self, language: Language) -> list[str]:
        return self._words(language, good=True)

    def struck(self, language: Language) -> list[str]:
        return self._words(language, good=False)

    def ruled(self, language: Language, word: str, *, good: bool) -> Self:
        """With the word accepted or struck, whatever was said of it before."""
        ruling = Ruling(language=language, word=spelled(word), good=good)
        return self.but(rulings=(*self.forgotten(language, word).rulings, ruling))

    def forgotten(self, language: Language, word: str) -> Self:
        """With the word left to the list again."""
        key = (language, spelled(word))
        return self.but(rulings=tuple(old for old in self.rulings if (old.language, old.word) != key))

    def merged(self, restored: Self) -> Self:
        known = {(ruling.language, ruling.word) for ruling in self.rulings}
        new = (ruling for ruling in restored.rulings if (ruling.language, ruling.word) not in known)
        return self.but(rulings=(*self.rulings, *new))

    def _words(self, language: Language, *, good: bool) -> list[str]:
        words = (ruling.word for ruling in self.rulings if (ruling.language, ruling.good) == (language, good))
        return alphabetical(words, language)
