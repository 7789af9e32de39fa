"""The house rule by which the room picks the winner."""

from collections import Counter
from typing import Self

from pydantic import Field

from partytable.core.model import Frozen


class Poll(Frozen):
    """Answers go by their places on the table."""

    leaning: dict[int, int] = Field(default_factory=dict)  # by seat: tapped, and not yet cast
    votes: tuple[tuple[int, int], ...] = ()  # seats and answers, the latest last
    tied: tuple[int, ...] = ()  # for the judge to settle

    def casting(self, seat: int, answer: int) -> Self:
        return self.but(votes=(*(vote for vote in self.votes if vote[0] != seat), (seat, answer)))

    @property
    def leaders(self) -> tuple[int, ...]:
        counts = Counter(answer for _, answer in self.votes)
        return tuple(sorted(answer for answer, count in counts.items() if count == max(counts.values())))
