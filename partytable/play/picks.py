"""The seats that a round in progress has named."""

from typing import Self

from partytable.play.commands import Command


def repicked(picks: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """With the seat added or taken out. The order stays, so that Backspace can take back the latest."""
    return tuple(other for other in picks if other != seat) if seat in picks else (*picks, seat)


class Pick(Command):
    """It says which way it goes, so the second of a double tap is not offered."""

    seat: int
    chosen: bool = True

    @classmethod
    def toggling(cls, picks: tuple[int, ...], seat: int) -> Self:
        return cls(seat, seat not in picks)

    def among(self, picks: tuple[int, ...]) -> tuple[int, ...]:
        return picks if (self.seat in picks) == self.chosen else repicked(picks, self.seat)
