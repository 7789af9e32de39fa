"""All that one viewer may know, and all that a scene is given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from partytable.core.hourglass import Hourglass
from partytable.core.languages import Language
from partytable.core.looks import Look
from partytable.core.table import Transfer
from partytable.scene.colours import Palette
from partytable.wording.moves import Line

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF

    from partytable.scene.canvas import Canvas


class Stage(Protocol):
    """The middle of a scene: a frozen dataclass of public facts that can draw itself."""

    def paint(self, canvas: "Canvas", rect: "QRectF") -> None: ...


@dataclass(frozen=True)
class SeatView:
    number: int
    name: str
    score: int | None = None
    note: str = ""  # the strip has it only while the seat is chosen
    tag: str = ""  # such as "Judge"
    out: bool = False
    chosen: bool = False
    marks: int = 0  # one for each word that it has sent


@dataclass(frozen=True)
class Track:
    """What a game's race looks like."""

    length: int
    # It paints a point, given which of its kinds that is. With none, the points are a bar.
    token: Callable[["Canvas", "QRectF", int], None] | None = None
    shape: float = 1  # a token's width, for a height of 1
    goal: str = ""  # the art in the last place
    footer: float = 0  # the height of the stage under the lanes; with no seats, the stage has their room too
    rounding: float = 0.18  # of an empty place, as a share of its side
    variety: int = 1  # how many kinds of token there are


@dataclass(frozen=True)
class Call:
    """The TV's remark on the match. The name in it takes its seat's colour."""

    text: str
    name: str = ""
    seat: int | None = None
    is_news: bool = True  # or it only says how things stand, which the race alone has room for
    delay: float = 0  # seconds, so that it does not give away what the stage is about to show


@dataclass(frozen=True)
class Splash:
    """What has just happened, large and for a moment."""

    text: str
    seat: int
    art: str = ""  # in place of the seat's emblem
    move: int = 0


@dataclass(frozen=True)
class View:
    palette: Palette
    title: str
    subtitle: str = ""
    corner: str = ""
    stage: Stage | None = None
    seats: tuple[SeatView, ...] = ()
    line: Line = field(default_factory=Line)
    hourglass: Hourglass | None = None
    flights: tuple[Transfer, ...] = ()
    looks: Mapping[int, Look] = field(default_factory=dict)
    track: Track | None = None  # with one, the seats are the lanes of a race, above the stage
    is_tall: bool = False  # the stage has the whole height, with the seats beside it
    call: Call | None = None  # above the race
    headline: Call | None = None  # above any other stage
    splash: Splash | None = None
    keys: Mapping[str, str] = field(default_factory=dict)  # the laptop's, by the spots on the stage
    language: Language | None = None  # of its texts, and of those that it paints by itself

    @property
    def beat(self) -> tuple[object, ...]:
        """Tells one move's flights from the next one's."""
        return self.flights, *(seat.score for seat in self.seats)
