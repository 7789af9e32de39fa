"""The options and the one move of the letter grid."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictBool, StrictInt

from partytable.core.hourglass import Seconds
from partytable.core.languages import Language
from partytable.core.moves import MAX_NUMBER, Count, Play, Positive, SeatNumber
from partytable.core.table import Options

Word = Annotated[str, Field(max_length=60)]


class GridOptions(Options):
    NULLABLE: ClassVar[tuple[str, ...]] = ("rounds",)

    rounds: Positive | None = 5
    size: Literal[4, 5] = 4
    seconds: Seconds = 90
    shortest: Positive = 2
    shortest_by_seat: dict[int, Positive] = Field(default_factory=dict)
    scoring: Literal["words", "length"] = "words"
    shared_words_cancel: StrictBool = False
    letters: Language | None = None  # the interface's language, if left out
    police: SeatNumber = 1

    def shortest_for(self, seat: int) -> int:
        return self.shortest_by_seat.get(seat, self.shortest)


class Round(Play):
    move: Literal["round"] = "round"
    words: dict[int, tuple[Word, ...]] | None = None  # approved ones, whoever else has them
    points: dict[int, Count] | None = None  # of the seats that counted on paper
    corrected: dict[int, Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]] | None = None
    grid: Annotated[str, Field(max_length=100)] | None = None
