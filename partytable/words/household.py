"""The words that the Language Police has accepted or struck, and the household's own lists."""

from typing import ClassVar, Self

from partytable.core.documents import Document
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.words.letters import alphabetical, spelled


class Ruling(Frozen):
    language: Language
    word: str
    good: bool


class ListFile(Frozen):
    """A word list of the household's own. The file stays where it is."""

    language: Language
    path: str
    count: int


class HouseholdWords(Document):
    STEM: ClassVar[str] = "words"

    rulings: tuple[Ruling, ...] = ()
    files: tuple[ListFile, ...] = ()

    def file(self, language: Language) -> ListFile | None:
        return next((file for file in self.files if file.language == language), None)

    def with_file(self, language: Language, file: ListFile | None) -> Self:
        """`None` goes back to our list."""
        others = tuple(old for old in self.files if old.language != language)
        return self.but(files=(*others, file) if file else others)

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
        files = (file for file in restored.files if not self.file(file.language))
        return self.but(rulings=(*self.rulings, *new), files=(*self.files, *files))

    def _words(self, language: Language, *, good: bool) -> list[str]:
        words = (ruling.word for ruling in self.rulings if (ruling.language, ruling.good) == (language, good))
        return alphabetical(words, language)
