"""What the app needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from partytable.core.rules import Rules
from partytable.kit.colours import Palette
from partytable.wording.moves import Wording

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget

    from partytable.kit.editor import Editor
    from partytable.kit.services import Services
    from partytable.kit.session import Session
    from partytable.kit.story import Story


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


@dataclass(frozen=True)
class Tool:
    """A dialog of the game's own. A session opens one by wanting "tool NAME"."""

    name: str
    label: str
    dialog: "Callable[[Services, QWidget], QDialog]"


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

    def tools(self) -> list[Tool]:
        return []

    # The rest is imported late: replaying a record, or starting the app, needs none of it.

    @abstractmethod
    def session_type(self) -> "type[Session[Any, Any]]": ...

    @abstractmethod
    def editor(self) -> "Editor": ...

    @abstractmethod
    def story(self) -> "Story": ...
