"""The options and the moves of Cowardly Bat."""

from typing import Literal

from pydantic import Field, StrictBool

from partytable.core.moves import Count, Play, Positive, SeatNumber, Upkeep
from partytable.core.table import Options

Kind = Literal["beast", "bat", "bird"]
KINDS: tuple[Kind, ...] = ("beast", "bat", "bird")
Side = Literal["beast", "bird"]
SIDES: tuple[Side, ...] = ("beast", "bird")


class BatOptions(Options):
    rounds: Positive | None = None
    no_box: StrictBool = False


class Round(Play):
    move: Literal["round"] = "round"
    cards: dict[int, Kind] | None = None
    losers: tuple[SeatNumber, ...] | None = None
    # Without the box
    calls: dict[int, Side] = Field(default_factory=dict)
    face_up: tuple[SeatNumber, ...] = ()


class Deal(Upkeep):
    """How many of each kind are added to each seat's hand."""

    move: Literal["deal"] = "deal"
    hands: dict[int, dict[Kind, Count]]
