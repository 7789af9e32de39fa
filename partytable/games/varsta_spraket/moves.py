"""The options and the moves of Värsta språket: one per kind of square, and the final."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictBool

from partytable.core.languages import Language
from partytable.core.moves import Count, Play, Positive, SeatNumber
from partytable.core.table import Options

Seats = tuple[SeatNumber, ...]
Grid = Annotated[str, Field(min_length=16, max_length=16)]
Words = dict[int, tuple[Annotated[str, Field(max_length=60)], ...]]  # approved, by seat, if they were typed


class SpraketOptions(Options):
    target: Positive = 15
    police: SeatNumber = 1
    letters: Language | None = None  # the interface's language, if left out
    shared_words_cancel: StrictBool = False
    app_holds_bag: StrictBool = False


class Corner(Play):
    move: Literal["corner"] = "corner"


class Dialect(Play):
    move: Literal["dialect"] = "dialect"
    guessers: Seats | None = None
    refused: StrictBool = False


class Occupation(Play):
    move: Literal["occupation"] = "occupation"
    guessers: Seats


class Duel(Play):
    move: Literal["duel"] = "duel"
    opponent: SeatNumber
    winner: SeatNumber | None = None


class Examen(Play):
    move: Literal["examen"] = "examen"
    correct: StrictBool


class WordStress(Play):
    move: Literal["word_stress"] = "word_stress"
    winners: Seats | None = None
    counts: dict[int, Count] | None = None
    grid: Grid | None = None
    words: Words | None = None


class WordCreator(Play):
    move: Literal["word_creator"] = "word_creator"
    guesser: SeatNumber | None = None
    slip: StrictBool = False


class Final(Play):
    PHASE: ClassVar[str] = "final"
    ENDS_MATCH: ClassVar[bool] = True

    move: Literal["final"] = "final"
    counts: dict[int, Count]
    words: Words | None = None
    racks: dict[int, Annotated[str, Field(max_length=200)]] | None = None
