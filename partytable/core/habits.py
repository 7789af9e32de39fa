"""What the app has learnt from a household's matches: how fast it plays, and when it last began one."""

from typing import Annotated, ClassVar, Self

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.model import Frozen

MEMORY = 60  # rounds; older ones fade
LONGEST_SETBACK_SECONDS = 12 * 3600  # a clock that was further ahead than that was simply wrong


class Pace(Frozen):
    seconds: Annotated[float, Field(ge=0, le=1e9)] = 0  # that `rounds` rounds took
    rounds: Annotated[float, Field(ge=0, le=1e6)] = 0

    def after(self, later: "Pace") -> "Pace":
        share = min(1, MEMORY / (self.rounds or 1))
        return Pace(seconds=self.seconds * share + later.seconds, rounds=self.rounds * share + later.rounds)


class Habits(Document):
    STEM: ClassVar[str] = "habits"

    paces: dict[str, Pace] = Field(default_factory=dict)  # of each game that has been played to its end
    latest_start: int = 0  # in Unix time
    on_tv: str = ""  # the game whose match had it last

    def order_at(self, now: int) -> int:
        """A time for a new match that comes after the latest one's, even if the clock has been set back."""
        return self.latest_start + 1 if 0 <= self.latest_start - now < LONGEST_SETBACK_SECONDS else now

    def merged(self, restored: Self) -> Self:
        return self.but(paces=restored.paces | self.paces)
