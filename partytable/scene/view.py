"""The public view: all that the room may know, and all that a scene is given."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from partytable.core.hourglass import Hourglass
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
    glass: Hourglass | None = None
    flights: tuple[Transfer, ...] = ()
    beat: int = 0  # tells one move's flights from the next one's
