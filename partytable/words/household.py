"""The words that the Language Police has accepted or struck, and the household's own lists."""

from pathlib import PureWindowsPath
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
    """A word list of the household's own. The file stays where it is, and the household keeps a copy."""

    language: Language
    path: str
    count: int
    replaces: bool = True
    """Otherwise it adds to our list. Lists that were chosen before there was a choice replace it."""

    @property
    def name(self) -> str:
        """Whichever system the path is from."""
        return PureWindowsPath(self.path).name


class HouseholdWords(Document):
    STEM: ClassVar[str] = "words"

    rulings: tuple[Ruling, ...] = ()
    files: tuple[ListFile, ...] = ()

    def __hash__(self) -> int:
        """Quick however many the rulings are: a referee is looked up by its household at every key."""
        return hash((len(self.rulings), self.rulings[-1:], self.files))

    def file(self, language: Language) -> ListFile | None:
        return next((file for file in self.files if file.language == language), None)

    def with_file(self, language: Language, file: ListFile | None) -> Self:
        """`None` goes back to our list."""
        others = tuple(old for old in self.files if old.language != language)
        return self.but(files=(*others, file) if file else others)

    def ruling(self, language: Language, word: str) -> bool | None:
        return next((one.good for one in self.rulings if (one.language, one.word) == (language, word)), None)

    def accepted(self, language: Language) -> list[str]:
        return self._words(language, good=True)

    def struck(self, language: Language) -> list[str]:
        return self._words(language, good=False)

    def ruled(self, language: Language, *words: str, good: bool) -> Self:
        """With the words accepted or struck, whatever was said of them before."""
        new = (Ruling(language=language, word=word, good=good) for word in dict.fromkeys(map(spelled, words)))
        return self.but(rulings=(*self.forgotten(language, *words).rulings, *new))

    def forgotten(self, language: Language, *words: str) -> Self:
        """With the words left to the list again."""
        keys = {(language, spelled(word)) for word in words}
        return self.but(rulings=tuple(old for old in self.rulings if (old.language, old.word) not in keys))

    def merged(self, restored: Self) -> Self:
        known = {(ruling.language, ruling.word) for ruling in self.rulings}
        new = (ruling for ruling in restored.rulings if (ruling.language, ruling.word) not in known)
        files = (file for file in restored.files if not self.file(file.language))
        return self.but(rulings=(*self.rulings, *new), files=(*self.files, *files))

    def _words(self, language: Language, *, good: bool) -> list[str]:
        words = (ruling.word for ruling in self.rulings if (ruling.language, ruling.good) == (language, good))
        return alphabetical(words, language)
