"""How a past round can be changed: rows of choices, each carrying the move that it would make."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from partytable.core.moves import Move, Play
from partytable.core.table import Table
from partytable.i18n import translate
from partytable.play.picks import repicked
from partytable.wording.moves import seat_label, seat_name


@dataclass(frozen=True)
class Choice:
    label: str
    move: Move
    chosen: bool = False
    seat: int | None = None
    key: str = ""  # if it has one elsewhere in the game
    text: str = ""  # in its field to begin with
    typing: Callable[[str], Move] | None = None  # with this it opens a field, whose text makes the move
    digits: int = 0  # that field takes a number of at most so many


@dataclass(frozen=True)
class Row:
    label: str
    choices: list[Choice]
    is_one_seats: bool = False  # there is a row like it for every seat
    seat: int | None = None  # whose it is, if a digit is to choose it


class Editor(ABC):
    @abstractmethod
    def rows(self, table: Table[Any], move: Play) -> list[Row]:
        """For a move that is made at `table`."""

    def reminder(self, table: Table[Any], move: Play) -> str:
        """What the table can recognise the round by."""
        turn = translate("Editor", "{name} had the turn.").format(name=seat_name(table, table.turn))
        return "" if table.phase == "final" else turn

    def fitted(self, table: Table[Any], move: Play) -> Play:
        """The move less whatever an earlier change has made impossible, where that leaves its point."""
        return move


def toggled(seats: Iterable[int], seat: int) -> tuple[int, ...]:
    return tuple(sorted(repicked(tuple(seats), seat)))


def seat_choices(
    table: Table[Any], seats: Iterable[int], chosen: Iterable[int | None], move: Callable[[int], Play]
) -> list[Choice]:
    picked = set(chosen)
    return [Choice(seat_label(table, seat), move(seat), seat in picked, seat) for seat in sorted(seats)]
