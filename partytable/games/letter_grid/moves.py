"""The options and the one move of the letter grid."""

from collections.abc import Container
from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictBool, StrictInt

from partytable.core.hourglass import Seconds
from partytable.core.languages import Language
from partytable.core.moves import MAX_NUMBER, Count, Play, Positive, SeatNumber
from partytable.core.table import Options

Word = Annotated[str, Field(max_length=60)]
CHILDS_SHORTEST = 2


class GridOptions(Options):
    NULLABLE: ClassVar[tuple[str, ...]] = ("rounds",)

    rounds: Positive | None = 5
    size: Literal[4, 5] = 4
    seconds: Seconds = 90
    shortest: Positive = 2
    shortest_by_seat: dict[int, Positive] = Field(default_factory=dict)
    scoring: Literal["words", "length"] = "words"
    shared_words_cancel: StrictBool = False
    children_double: StrictBool = True
    letters: Language | None = None  # the interface's language, if left out
    police: SeatNumber = 1

    def shortest_for(self, seat: int, children: Container[int]) -> int:
        shortest = self.shortest_by_seat.get(seat, self.shortest)
        return min(shortest, CHILDS_SHORTEST) if seat in children else shortest

    def factor_for(self, seat: int, children: Container[int]) -> int:
        return 2 if self.children_double and seat in children else 1


class Round(Play):
    move: Literal["round"] = "round"
    words: dict[int, tuple[Word, ...]] | None = None  # approved ones, whoever else has them
    points: dict[int, Count] | None = None  # of the seats that counted on paper
    corrected: dict[int, Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]] | None = None
    grid: Annotated[str, Field(max_length=100)] | None = None
    children: tuple[SeatNumber, ...] = ()  # the seats with a head start, whoever is marked later
