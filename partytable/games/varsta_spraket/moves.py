"""The options and the moves of Värsta språket: one per kind of square, and the final."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StrictBool, model_validator

from partytable.core.languages import Language
from partytable.core.moves import Count, Ending, Play, Positive, SeatNumber
from partytable.core.table import Options
from partytable.games.varsta_spraket.card import KINDS, Card

SQUARES = ("dialect", "occupation", "duel", "examen", "word_stress", "word_creator")

Seats = tuple[SeatNumber, ...]
Grid = Annotated[str, Field(min_length=16, max_length=16)]
Words = dict[int, tuple[Annotated[str, Field(max_length=60)], ...]]  # approved, by seat, if they were typed


def cards_option(kind: str) -> str:
    """The option that makes the app deal for this kind of square."""
    return f"app_deals_{kind}"


_CARDS = tuple(map(cards_option, KINDS))
_IN_THE_BOX = ("app_holds_bag", "spinner", *_CARDS)
# The answers to the set-up's question, each with the options that it turns on.
BOXES = {"whole": (), "board": _CARDS, "none": _IN_THE_BOX, "quiet": ("quiet",)}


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
    quiet: StrictBool = False  # turns are not reported
    children: Seats = ()  # the seats that get the app's easier cards

    @model_validator(mode="before")
    @classmethod
    def _spell_out_the_box(cls, data: Any) -> Any:
        """`box` and `no_box` are short for what the app stands in for."""
        if not isinstance(data, dict):
            return data
        box, no_box = data.get("box"), data.get("no_box")
        if no_box is True or (no_box is False and all(data.get(name) for name in _IN_THE_BOX)):
            data = data | dict.fromkeys(_IN_THE_BOX, no_box)
        if not isinstance(box, str) or box not in BOXES:
            return data
        return data | {name: name in BOXES[box] for names in BOXES.values() for name in names}

    @property
    def box(self) -> str:
        """The answer that is nearest to these options."""
        on = {name for names in BOXES.values() for name in names if getattr(self, name)}
        return min(BOXES, key=lambda box: len(on ^ {*BOXES[box]})) if not self.quiet else "quiet"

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


class CallFinal(Ending):
    move: Literal["call_final"] = "call_final"


class Final(Play):
    PHASE: ClassVar[str] = "final"
    ENDS_MATCH: ClassVar[bool] = True

    move: Literal["final"] = "final"
    counts: dict[int, Count]
    tiles: dict[int, Count] | None = None  # in place of the scores, where nobody has kept them
    words: Words | None = None
    racks: dict[int, Annotated[str, Field(max_length=200)]] | None = None
