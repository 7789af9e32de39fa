"""The options and the one move of Cowardly Bat."""

from typing import Literal

from partytable.core.moves import Play, Positive, SeatNumber
from partytable.core.table import Options

Kind = Literal["beast", "bat", "bird"]
KINDS: tuple[Kind, ...] = ("beast", "bat", "bird")


class BatOptions(Options):
    rounds: Positive | None = None


class Round(Play):
    move: Literal["round"] = "round"
    cards: dict[int, Kind] | None = None
    losers: tuple[SeatNumber, ...] | None = None
