"""The options and the one move of Det Dårlige Selskab."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from partytable.core.moves import Play, Positive, SeatNumber
from partytable.core.table import Options
from partytable.decks.card import Bonus, Card


class SelskabOptions(Options):
    target: Positive | None = None
    secret_guest: StrictBool = False
    guest_goes_bankrupt: StrictBool = False
    bankruptcy_returns_stakes: StrictBool = False


class Round(Play):
    move: Literal["round"] = "round"
    winner: SeatNumber
    stakes: tuple[SeatNumber, ...] = ()
    bonus: Bonus | None = None
    victim: SeatNumber | None = None
    card: Card | None = None  # when it was on the screen
    sentence: Annotated[str, Field(max_length=4000)] | None = None  # the card with the winning answer
