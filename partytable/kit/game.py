"""What the app needs to know about a game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from partytable.core.rules import Rules
from partytable.kit.colours import Palette
from partytable.wording.moves import Wording

if TYPE_CHECKING:
    from partytable.kit.session import Session


@dataclass(frozen=True)
class Setting:
    """One of a match's options, as the set-up and the table's menu offer it."""

    name: str
    label: str
    kind: Literal["number", "switch", "seat", "choice"]
    default: Any = None
    choices: tuple[tuple[Any, str], ...] = ()
    unset_label: str = ""  # for a number that may be left out
    at_setup: bool = True  # a house rule is never asked there
    remembered: bool = False  # for the next match


class Game(ABC):
    title: str
    rules: Rules[Any]
    wording: Wording
    palette: Palette
    emblem: str  # in resources/art
    sample: tuple[dict[str, Any], ...]  # moves for five seats, to show the game off

    @property
    def id(self) -> str:
        return self.rules.id

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def advice(self, seats: int) -> list[str]:
        """How to lay the table, for this many seats."""

    @abstractmethod
    def settings(self, seats: int) -> list[Setting]: ...

    def suggests_teams(self, seats: int) -> bool:
        return False

    def warning(self, seats: int) -> str:
        """About a count outside the game's range, which is allowed all the same."""
        return ""

    @abstractmethod
    def session_type(self) -> "type[Session[Any, Any]]":
        """Imported late: replaying a record, or starting the app, needs no game's screens."""
