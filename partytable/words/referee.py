"""Judges claimed words, and finds those that the table missed."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from partytable.core.model import Frozen
from partytable.words.compounds import Parts, compound_parts
from partytable.words.graph import Graph
from partytable.words.grid import Grid
from partytable.words.household import HouseholdWords
from partytable.words.letters import SHORTEST_WORD, playable, spelled
from partytable.words.lexicon import Lexicon, bundled
from partytable.words.tiles import Route, Tiles


class Verdict(StrEnum):
    GOOD = auto()
    UNLISTED = auto()
    NOT_THERE = auto()
    STRUCK = auto()
    TOO_SHORT = auto()


class Judgement(Frozen):
    word: str
    """As the tiles spell it."""
    shown: str
    """As it is written, with any accents."""
    verdict: Verdict
    path: Route
    """For a word that is not there, as far as it gets."""
    by_household: bool = False
    parts: Parts = ()
    """Of an unlisted word that is likely a compound of listed ones."""

    @property
    def stuck_at(self) -> str:
        """The first letter that no tile gives, or nothing."""
        return self.word[len(self.path) :][:1].upper()

    @property
    def jokers(self) -> tuple[str, ...]:
        """What the jokers stand for, in the word's order."""
        return tuple(step.letter for step in self.path if step.joker)


class GridWord(NamedTuple):
    """Lighter than a `Judgement`, since a grid with jokers holds tens of thousands."""

    word: str
    shown: str
    path: Route
    everyday: bool


class Missed(Frozen):
    total: int
    """All the good words that the tiles hold."""
    found: int
    """Those of them that somebody claimed."""
    longest: Judgement | None
    """The longest missed everyday word, if it is longer than all in `best`."""
    best: tuple[Judgement, ...]
    """Other missed everyday words, the longest first."""


class Referee:
    """Never changes, so threads can share one. After a new ruling, make a new referee: it is cheap."""

    def __init__(self, lexicon: Lexicon, household: HouseholdWords | None = None) -> None:
        self.lexicon = lexicon
        rulings = household.rulings if household else ()
        self._ruled = {ruling.word: ruling.good for ruling in rulings if ruling.language == lexicon.language}
        self.judge = lru_cache(maxsize=4096)(self._judge)  # every list is marked again at each key

    def _judge(self, claim: str, tiles: Tiles) -> Judgement:
        word = spelled(claim)
        path = tiles.trace(word)
        verdict = self._verdict(word, path)
        return Judgement(
            word=word,
            shown=self.lexicon.shown(word),
            verdict=verdict,
            path=path,
            by_household=verdict in (Verdict.GOOD, Verdict.STRUCK) and word in self._ruled,
            parts=compound_parts(word, self.lexicon, self._is_good) if verdict is Verdict.UNLISTED else (),
        )

    def words(self, tiles: Tiles) -> set[str]:
        """Every good word, the offensive ones too: for counting, not for showing."""
        words = tiles.words(self.lexicon.words)
        for graph in (*self.lexicon.added, *self._accepted):
            words |= tiles.words(graph)
        words.difference_update(word for word, good in self._ruled.items() if not good)
        return words

    def volunteered(self, grid: Grid) -> tuple[GridWord, ...]:
        """Every good word that we have screened and may bring up: the longest first, then alphabetically."""
        lexicon, ours = self.lexicon, bundled(self.lexicon.language).words
        offensive, everyday = grid.words(lexicon.offensive), grid.words(lexicon.everyday)
        # Of our own list, only the rulings can take a word away.
        is_good = (lambda word: self._ruled.get(word, True)) if lexicon.words is ours else self._is_good
        return tuple(
            GridWord(word, lexicon.shown(word), path, word in everyday)
            for word, path in grid.routes(ours)
            if word not in offensive and is_good(word)
        )

    def missed(
        self, tiles: Tiles, claimed: Iterable[str] = (), count: int = 5, shortest: int = SHORTEST_WORD
    ) -> Missed:
        words = {word for word in self.words(tiles) if len(word) >= shortest}
        taken = set(map(spelled, claimed))
        ranked = takewhile(lambda one: len(one.word) >= shortest, self._ranked(tiles, taken))
        best = tuple(islice(_varied(ranked), count + 1))
        stands_out = len(best) > 1 and len(best[0].word) > len(best[1].word)
        longest, best = (best[0], best[1:]) if stands_out else (None, best[:count])
        return Missed(total=len(words), found=len(words & taken), longest=longest, best=best)

    def best_missed(self, tiles: Tiles, claimed: Iterable[str] = ()) -> Judgement | None:
        """The longest everyday word not claimed. Quick even for a large rack."""
        return next(self._ranked(tiles, set(map(spelled, claimed))), None)

    @cached_property
    def _accepted(self) -> tuple[Graph, ...]:
        """As a graph, if there are any: a household may have pasted thousands."""
        from partytable.words.arrays import build_graph

        language = self.lexicon.language
        lines = "".join(
            f"{word}\n" for word, good in self._ruled.items() if good and playable(word, language)
        )
        return (build_graph(lines.encode("latin-1"), language, lambda: False)[0],) if lines else ()

    def _verdict(self, word: str, path: Route) -> Verdict:
        if len(word) < SHORTEST_WORD:
            return Verdict.TOO_SHORT
        if len(path) < len(word):
            return Verdict.NOT_THERE
        if self._is_good(word):
            return Verdict.GOOD
        return Verdict.STRUCK if word in self._ruled else Verdict.UNLISTED

    def _is_good(self, word: str) -> bool:
        return self._ruled.get(word, word in self.lexicon)

    def _ranked(self, tiles: Tiles, taken: set[str]) -> Iterator[Judgement]:
        """The everyday words that are left: long before short, then those that need fewer jokers."""
        words = tiles.words(self.lexicon.everyday) - taken
        for length in sorted(set(map(len, words)), reverse=True):
            judged = (
                self.judge(word, tiles) for word in words if len(word) == length and self._is_good(word)
            )
            yield from sorted(judged, key=lambda judgement: (len(judgement.jokers), judgement.word))


def _varied(judgements: Iterable[Judgement]) -> Iterator[Judgement]:
    """Leaves out what looks like another form of a word already given, such as KAMEL after KAMELER."""
    given: list[str] = []
    for judgement in judgements:
        start = judgement.word[: max(3, len(judgement.word) - 2)]
        if not any(word.startswith(start) for word in given):
            given.append(judgement.word)
            yield judgement
