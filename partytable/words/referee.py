"""Judges claimed words, and finds those that the table missed."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from itertools import islice

from partytable.core.model import Frozen
from partytable.words.household import HouseholdWords
from partytable.words.letters import SHORTEST_WORD, spelled
from partytable.words.lexicon import Lexicon
from partytable.words.tiles import Route, Tiles


class Verdict(StrEnum):
    GOOD = auto()
    UNLISTED = auto()
    NOT_THERE = auto()
    STRUCK = auto()
    TOO_SHORT = auto()


class Judgement(Frozen):
    word: str
    verdict: Verdict
    path: Route
    """For a word that is not there, as far as it gets."""
    by_household: bool = False

    @property
    def stuck_at(self) -> str:
        """The first letter that no tile gives, or nothing."""
        return self.word[len(self.path) :][:1].upper()

    @property
    def jokers(self) -> tuple[str, ...]:
        """What the jokers stand for, in the word's order."""
        return tuple(step.letter for step in self.path if step.joker)


class Missed(Frozen):
    total: int
    """All the good words that the tiles hold."""
    found: int
    """Those of them that somebody claimed."""
    longest: Judgement | None
    """The longest missed word, if it is longer than all in `best`."""
    best: tuple[Judgement, ...]
    """Missed everyday words, the longest first."""


class Referee:
    """Never changes, so threads can share one. After a new ruling, make a new referee: it is cheap."""

    def __init__(self, lexicon: Lexicon, household: HouseholdWords | None = None) -> None:
        self.lexicon = lexicon
        rulings = household.rulings if household else ()
        self._ruled = {ruling.word: ruling.good for ruling in rulings if ruling.language == lexicon.language}

    def judge(self, claim: str, tiles: Tiles) -> Judgement:
        word = spelled(claim)
        path = tiles.trace(word)
        if len(word) < SHORTEST_WORD:
            return Judgement(word=word, verdict=Verdict.TOO_SHORT, path=path)
        if len(path) < len(word):
            return Judgement(word=word, verdict=Verdict.NOT_THERE, path=path)
        ruled = word in self._ruled
        refusal = Verdict.STRUCK if ruled else Verdict.UNLISTED
        verdict = Verdict.GOOD if self._is_good(word) else refusal
        return Judgement(word=word, verdict=verdict, path=path, by_household=ruled)

    def words(self, tiles: Tiles) -> set[str]:
        """Every good word, the offensive ones too: for counting, not for showing."""
        accepted = (word for word, good in self._ruled.items() if good)
        there = {word for word in accepted if self.judge(word, tiles).verdict is Verdict.GOOD}
        return (tiles.words(self.lexicon.words) - self._ruled.keys()) | there

    def missed(self, tiles: Tiles, claimed: Iterable[str] = (), count: int = 5) -> Missed:
        words = self.words(tiles)
        left = words - set(map(spelled, claimed))
        everyday = tiles.words(self.lexicon.everyday) & left
        best = tuple(islice(_varied(self._ranked(everyday, tiles)), count))
        to_beat = len(best[0].word) if best else 0
        longest = next(self._ranked({word for word in left if len(word) > to_beat}, tiles), None)
        return Missed(total=len(words), found=len(words) - len(left), longest=longest, best=best)

    def best_missed(self, tiles: Tiles, claimed: Iterable[str] = ()) -> Judgement | None:
        """The longest everyday word not claimed, or failing that a rarer one. Quick even for a large rack."""
        taken = set(map(spelled, claimed))
        for graph in (self.lexicon.everyday, self.lexicon.words):
            if best := next(self._ranked(tiles.words(graph) - taken, tiles), None):
                return best
        return None

    def _is_good(self, word: str) -> bool:
        return self._ruled.get(word, word in self.lexicon.words)

    def _ranked(self, words: set[str], tiles: Tiles) -> Iterator[Judgement]:
        """The words fit to show: long before short, then those that need fewer jokers."""
        for length in sorted(set(map(len, words)), reverse=True):
            group = (word for word in words if len(word) == length)
            fit = [word for word in group if self._is_good(word) and self.lexicon.may_volunteer(word)]
            judged = (self.judge(word, tiles) for word in fit)
            yield from sorted(judged, key=lambda judgement: (len(judgement.jokers), judgement.word))


def _varied(judgements: Iterable[Judgement]) -> Iterator[Judgement]:
    """Leaves out what looks like another form of a word already given, such as KAMEL after KAMELER."""
    given: list[str] = []
    for judgement in judgements:
        start = judgement.word[: max(3, len(judgement.word) - 2)]
        if not any(word.startswith(start) for word in given):
            given.append(judgement.word)
            yield judgement
