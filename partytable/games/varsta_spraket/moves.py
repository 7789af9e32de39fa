"""The options and the moves of Värsta språket: one per kind of square, and the final."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StrictBool, model_validator

from partytable.core.languages import Language
from partytable.core.moves import Count, Play, Positive, SeatNumber
from partytable.core.table import Options
from partytable.games.varsta_spraket.card import KINDS, Card

Seats = tuple[SeatNumber, ...]
Grid = Annotated[str, Field(min_length=16, max_length=16)]
Words = dict[int, tuple[Annotated[str, Field(max_length=60)], ...]]  # approved, by seat, if they were typed


def cards_option(kind: str) -> str:
    """The option that makes the app deal for this kind of square."""
    return f"app_deals_{kind}"


_IN_THE_BOX = ("app_holds_bag", "spinner", *map(cards_option, KINDS))


class SpraketOptions(Options):
    target: Positive = 15
    police: SeatNumber = 1
    letters: Language | None = None  # the interface's language, if left out
    shared_words_cancel: StrictBool = False
    app_holds_bag: StrictBool = False
    spinner: StrictBool = False  # in place of the board and the die
    app_deals_dialect: StrictBool = False
    app_deals_occupation: StrictBool = False
    app_deals_duel: StrictBool = False
    app_deals_examen: StrictBool = False
    app_deals_word_creator: StrictBool = False
    children: Seats = ()  # the seats that get the app's easier exam questions
    pass_laptop: StrictBool = False  # still read, but a laptop beside a TV always gets the secrets

    @model_validator(mode="before")
    @classmethod
    def _spell_out_no_box(cls, data: Any) -> Any:
        """`no_box` is short for all that the app can stand in for. Turning it off brings the box back."""
        if not isinstance(data, dict) or not isinstance(no_box := data.get("no_box"), bool):
            return data
        if no_box or all(data.get(name) for name in _IN_THE_BOX):
            return data | dict.fromkeys(_IN_THE_BOX, no_box)
        return data

    @property
    def no_box(self) -> bool:
        return all(getattr(self, name) for name in _IN_THE_BOX)

    def app_deals(self, kind: str) -> bool:
        return kind in KINDS and getattr(self, cards_option(kind))


class CardPlay(Play):
    card: Card | None = None  # if the app dealt it


class Corner(Play):
    move: Literal["corner"] = "corner"


class Dialect(CardPlay):
    move: Literal["dialect"] = "dialect"
    guessers: Seats | None = None
    refused: StrictBool = False


class Occupation(CardPlay):
    move: Literal["occupation"] = "occupation"
    guessers: Seats


class Duel(CardPlay):
    move: Literal["duel"] = "duel"
    opponent: SeatNumber
    winner: SeatNumber | None = None


class Examen(CardPlay):
    move: Literal["examen"] = "examen"
    correct: StrictBool


class WordStress(Play):
    move: Literal["word_stress"] = "word_stress"
    winners: Seats | None = None
    counts: dict[int, Count] | None = None
    grid: Grid | None = None
    words: Words | None = None


class WordCreator(CardPlay):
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
