"""All that one viewer may know, and all that a scene is given."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from partytable.core.hourglass import Hourglass
from partytable.core.languages import Language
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
    note: str = ""
    tag: str = ""  # such as "Judge"
    out: bool = False
    chosen: bool = False
    progress: float | None = None  # towards the target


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
    language: Language | None = None  # of its texts, and of those that it paints by itself

    @property
    def beat(self) -> tuple[object, ...]:
        """Tells one move's flights from the next one's."""
        return self.flights, *(seat.score for seat in self.seats)
