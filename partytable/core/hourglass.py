"""An hourglass as a deadline. The caller brings the time, so slow painting cannot make it drift."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field

from partytable.core.model import Frozen

DEFAULT_SECONDS = 30
MIN_SECONDS = 5
MAX_SECONDS = 600
WARNING_SECONDS = 5

Seconds = Annotated[int, Field(ge=MIN_SECONDS, le=MAX_SECONDS)]
SandState = Literal["ready", "countdown", "running", "paused", "done"]


def on_the_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds >= 60 else str(seconds)


@dataclass(frozen=True)
class Hourglass:
    seconds: int = DEFAULT_SECONDS
    held: float | None = None  # the time that was left at the latest start or pause
    deadline: float | None = None

    def __post_init__(self) -> None:
        if not MIN_SECONDS <= self.seconds <= MAX_SECONDS:
            raise ValueError(f"an hourglass holds {MIN_SECONDS} to {MAX_SECONDS} seconds")

    def left(self, now: float) -> float:
        held = self.seconds if self.held is None else self.held
        return held if self.deadline is None else max(0.0, min(held, self.deadline - now))

    def lead(self, now: float) -> float:
        """What remains of the 3-2-1."""
        if self.deadline is None or self.held is None:
            return 0.0
        return max(0.0, self.deadline - self.held - now)

    def state(self, now: float) -> SandState:
        if self.held is None:
            return "ready"
        if self.left(now) <= 0:
            return "done"
        if self.deadline is None:
            return "paused"
        return "countdown" if self.lead(now) > 1e-6 else "running"

    def started(self, now: float, lead: float = 0) -> Self:
        left = self.left(now)
        return replace(self, held=left, deadline=now + lead + left)

    def paused(self, now: float) -> Self:
        return self if self.deadline is None else replace(self, held=self.left(now), deadline=None)


class SavedHourglass(Frozen):
    seconds: Seconds
    left: float = Field(ge=0, le=MAX_SECONDS)

    @classmethod
    def of(cls, hourglass: Hourglass, now: float) -> Self:
        return cls(seconds=hourglass.seconds, left=round(hourglass.left(now), 3))

    def paused(self) -> Hourglass:
        return Hourglass(self.seconds, min(self.left, self.seconds))
