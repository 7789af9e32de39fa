"""The state of a match: who sits where, the scores, and whose turn it is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, Self, TypeVar

from pydantic import StrictBool

from partytable.core.hourglass import DEFAULT_SECONDS, Seconds
from partytable.core.looks import Look
from partytable.core.model import Frozen
from partytable.core.moves import MAX_SEATS, SeatNumber
from partytable.core.refusal import Refusal

GUEST = 0
MIN_SEATS = 2
TEAM_JOINER = " & "

Phase = Literal["playing", "final", "over"]


def members(name: str) -> list[str]:
    """The players of a seat: a team's name is theirs, joined."""
    return [member.strip() for member in name.split(TEAM_JOINER) if member.strip()]


class Options(Frozen):
    first: SeatNumber = 1
    seconds: Seconds = DEFAULT_SECONDS  # in the hourglass
    tie_break: StrictBool = False  # it settles the match before it, and does not count by itself


OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    name: str
    look: Look
    score: int = 0
    out: bool = False
    people: tuple[str, ...] = ()  # an id for each of its members, or none if they go by name


@dataclass(frozen=True, slots=True)
class Transfer:
    """Points that move. `None` is the pile, the bag or the box."""

    source: int | None
    to: int | None
    why: str
    amount: int = 1


@dataclass(frozen=True)
class Table(Generic[OptionsT]):
    seats: tuple[Seat, ...]  # clockwise, with the Guest last
    options: OptionsT
    turn: int
    phase: Phase = "playing"
    rounds: int = 0
    closed: bool = False  # over for good, whatever the scores become
    is_ending: bool = False  # the last round, or the final, has been called
    holdings: Any = None  # the game's own, such as hands and piles, as its rules derive them

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Refusal("no_such_seat", number=number)

    @cached_property
    def scores(self) -> Mapping[int, int]:
        return {seat.number: seat.score for seat in self.seats}

    @property
    def looks(self) -> dict[int, Look]:
        return {seat.number: seat.look for seat in self.seats}

    @property
    def free_numbers(self) -> list[int]:
        return [number for number in range(1, MAX_SEATS + 1) if number not in self.scores]

    @property
    def top_score(self) -> int:
        return max(seat.score for seat in self.seats)

    @cached_property
    def chairs(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.number != GUEST)

    @cached_property
    def in_play(self) -> tuple[int, ...]:
        """The chairs that take part, clockwise."""
        return tuple(seat.number for seat in self.chairs if not seat.out)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "over":
            return ()
        return tuple(sorted(seat.number for seat in self.seats if seat.score == self.top_score))

    def after(self, number: int) -> tuple[int, ...]:
        """The other chairs in play, clockwise from this one."""
        place = self.seats.index(self.seat(number))
        ring = self.seats[place + 1 :] + self.seats[:place]
        return tuple(seat.number for seat in ring if seat.number != GUEST and not seat.out)

    def in_play_from(self, number: int) -> tuple[int, ...]:
        """Clockwise, starting with this one if it is in play."""
        return tuple(seat for seat in (number, *self.after(number)) if seat in self.in_play)

    def require_playing(self, numbers: Iterable[int]) -> None:
        """Each must be a seat that takes part, named once."""
        seen: set[int] = set()
        for number in numbers:
            if self.seat(number).out:
                raise Refusal("sits_out", seat=number)
            if number in seen:
                raise Refusal("named_twice", seat=number)
            seen.add(number)

    def with_seat(self, changed: Seat) -> Self:
        seats = tuple(changed if seat.number == changed.number else seat for seat in self.seats)
        return replace(self, seats=seats)

    def with_scores(self, scores: dict[int, int]) -> Self:
        seats = tuple(
            seat if scores[seat.number] == seat.score else replace(seat, score=scores[seat.number])
            for seat in self.seats
        )
        return replace(self, seats=seats)

    def paid(self, transfers: Iterable[Transfer]) -> Self:
        scores = dict(self.scores)
        for transfer in transfers:
            if transfer.source is not None:
                scores[transfer.source] -= transfer.amount
            if transfer.to is not None:
                scores[transfer.to] += transfer.amount
        return self.with_scores(scores)
