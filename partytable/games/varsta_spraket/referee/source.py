"""Gives a screen its referee, with the lists opened off the window's thread."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from partytable.core.languages import Language
from partytable.play.services import Services
from partytable.widgets.background import in_background
from partytable.words.bag import deal_grid, draw_tiles
from partytable.words.errors import WordsError
from partytable.words.grid import GRID_TILES
from partytable.words.household import HouseholdWords, ListFile
from partytable.words.lexicon import Lexicon, bundled
from partytable.words.own_list import read_own_list
from partytable.words.referee import Judgement, Referee
from partytable.words.tiles import Tiles


class _RememberingReferee(Referee):
    """Every list is marked again at each key, so a word is judged only once."""

    def __init__(self, lexicon: Lexicon, household: HouseholdWords) -> None:
        super().__init__(lexicon, household)
        self.rulings = household.rulings
        self._judged = lru_cache(maxsize=4096)(Referee(lexicon, household).judge)

    def judge(self, claim: str, tiles: Tiles) -> Judgement:
        return self._judged(claim, tiles)


@dataclass(frozen=True)
class _Opened:
    lexicon: Lexicon | None = None
    trouble: WordsError | None = None


def _open(language: Language, file: ListFile | None) -> _Opened:
    lexicon = None
    try:
        lexicon = bundled(language)
        deal_grid(language, random.Random())  # imports numpy, and brings the lists in from the disk
        return _Opened(read_own_list(Path(file.path), language).lexicon if file else lexicon)
    except WordsError as error:
        return _Opened(lexicon, error)


class WordSource(QObject):
    opened = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._lists: dict[Language, tuple[ListFile | None, _Opened]] = {}
        self._referee: _RememberingReferee | None = None

    @property
    def household(self) -> HouseholdWords:
        return self._services.documents.load(HouseholdWords)

    def warm_up(self, language: Language) -> None:
        self._list(language, self.household)

    def _arrived(self, language: Language, file: ListFile | None, result: Callable[[], _Opened]) -> None:
        if self._lists[language][0] == file:
            self._lists[language] = (file, result())
            self.opened.emit()

    def _list(self, language: Language, household: HouseholdWords) -> _Opened:
        file = household.file(language)
        if language not in self._lists or self._lists[language][0] != file:
            self._lists[language] = (file, _Opened())
            in_background(self, partial(_open, language, file), partial(self._arrived, language, file))
        return self._lists[language][1]

    def trouble(self, language: Language) -> WordsError | None:
        return self._list(language, self.household).trouble

    def referee(self, language: Language) -> Referee | None:
        """`None` until the list is open. Ours stands in for an own list that cannot be read."""
        household, known = self.household, self._referee
        lexicon = self._list(language, household).lexicon
        if lexicon is None:
            return None
        if known is None or known.lexicon is not lexicon or known.rulings is not household.rulings:
            self._referee = _RememberingReferee(lexicon, household)
        return self._referee

    def deal(self, language: Language) -> str:
        try:
            return deal_grid(language, self._services.rng, self._list(language, self.household).lexicon)
        except WordsError:  # a damaged list must not stop the game
            return draw_tiles(language, self._services.rng, GRID_TILES)
