"""The options and the moves of Det Dårlige Selskab."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from partytable.cards.card import Bonus, Card
from partytable.core.languages import Language
from partytable.core.moves import Play, Positive, SeatNumber, Upkeep
from partytable.core.table import Options

MAX_SENTENCE_LENGTH = 4000
MAX_ANSWER_LENGTH = 200  # of a card that is dealt, so that ten hands fit a record's line
FULL_HAND = 13

Cards = dict[int, Annotated[tuple[str, ...], Field(max_length=FULL_HAND)]]  # answer cards, by seat


class SelskabOptions(Options):
    target: Positive | None = None
    secret_guest: StrictBool = False
    guest_goes_bankrupt: StrictBool = False
    winner_judges: StrictBool = False
    bankruptcy_returns_stakes: StrictBool = False
    no_box: StrictBool = False
    own_answers: StrictBool = True
    room_votes: StrictBool = False


class Round(Play):
    move: Literal["round"] = "round"
    winner: SeatNumber
    stakes: tuple[SeatNumber, ...] = ()
    bonus: Bonus | None = None
    victim: SeatNumber | None = None
    card: Card | None = None  # when it was on the screen
    sentence: Annotated[str, Field(max_length=MAX_SENTENCE_LENGTH)] | None = None  # with the winning answer
    photo: Annotated[str, Field(max_length=40)] = ""  # of the winning answer, by its name in the album
    card_id: Annotated[str, Field(max_length=16, pattern=r"^[\w-]*$")] = ""  # of a card that the app dealt
    language: Language | None = None  # likewise
    # Without the box
    spent: Cards = Field(default_factory=dict)
    drawn: Cards = Field(default_factory=dict)


class DealHands(Upkeep):
    """At the start, to a latecomer, or in a swap."""

    move: Literal["deal"] = "deal"
    spent: Cards = Field(default_factory=dict)
    drawn: Cards
