"""Marks and counts the seats' word lists."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from pydantic import Field

from partytable.core.model import Frozen
from partytable.words.referee import Judgement, Referee, Verdict
from partytable.words.tiles import Tiles


class Mark(Frozen):
    judgement: Judgement
    repeat: bool = False
    """The word is further up on the same list."""
    cancelled: bool = False
    """Another seat has it too, and the house rule is on."""

    @property
    def counts(self) -> bool:
        return self.judgement.verdict is Verdict.GOOD and not self.repeat and not self.cancelled


class Scores(Frozen):
    marks: dict[int, tuple[Mark, ...]] = Field(default_factory=dict)
    """By seat, one for each claim and in the same order."""

    @cached_property
    def approved(self) -> dict[int, tuple[str, ...]]:
        """The words that count, for the seats that have any."""
        words = {
            seat: tuple(m.judgement.word for m in marks if m.counts) for seat, marks in self.marks.items()
        }
        return {seat: found for seat, found in words.items() if found}

    @cached_property
    def counts(self) -> dict[int, int]:
        """As the moves `word_stress` and `final` take them."""
        return {seat: len(self.approved.get(seat, ())) for seat in self.marks}


def score_lists(
    referee: Referee,
    lists: Mapping[int, Iterable[str]],
    tiles: Mapping[int, Tiles],
    *,
    cancelling: bool = False,
    shortest: Mapping[int, int] | None = None,
) -> Scores:
    def judge(seat: int, claim: str) -> Judgement:
        judgement = referee.judge(claim, tiles[seat])
        is_short = len(judgement.word) < (shortest or {}).get(seat, 0)
        return judgement.but(verdict=Verdict.TOO_SHORT) if is_short else judgement

    judged = {seat: [judge(seat, claim) for claim in claims] for seat, claims in lists.items()}
    finders = Counter(
        word
        for judgements in judged.values()
        for word in {one.word for one in judgements if one.verdict is Verdict.GOOD}
    )

    def marked(judgements: list[Judgement]) -> Iterable[Mark]:
        seen = set()
        for one in judgements:
            shared = one.verdict is Verdict.GOOD and finders[one.word] > 1
            yield Mark(judgement=one, repeat=one.word in seen, cancelled=cancelling and shared)
            seen.add(one.word)

    return Scores(marks={seat: tuple(marked(judgements)) for seat, judgements in judged.items()})
