"""What the app needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, cast

from partytable.core.match import Step
from partytable.core.moves import SetOptions
from partytable.core.table import Table
from partytable.i18n import translate
from partytable.scene.colours import Palette
from partytable.wording.moves import Line, Wording, seat_name, sentences

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget

    from partytable.core.rules import Rules
    from partytable.play.controller import Controller
    from partytable.play.editor import Editor
    from partytable.play.services import Services
    from partytable.play.session import Session
    from partytable.play.story import Story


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

    def value(self, table: Table[Any]) -> Any:
        value = getattr(table.options, self.name)
        return self.default if value is None else value

    def text(self, table: Table[Any]) -> str:
        """With its value at this table."""
        value = self.value(table)
        shown = dict(self.choices).get(value) or str(value or self.unset_label)
        if self.kind == "switch":
            shown = translate("Table", "yes") if value else translate("Table", "no")
        elif self.kind == "seat":
            shown = seat_name(table, value)
        return f"{self.label}: {shown}"


@dataclass(frozen=True)
class GameDialog:
    """A dialog of the game's own. A session opens one by wanting "tool NAME"."""

    name: str
    label: str
    dialog: "Callable[[Services, QWidget], QDialog]"


@dataclass(frozen=True)
class Standalone:
    """A part of the game that the start screen offers with no match."""

    key: str
    label: str
    controller: "Callable[[Services], Controller]"


class Game(ABC):
    id: str  # as its rules and its records have it
    title: str
    palette: Palette
    emblem: str  # in resources/art
    sample: tuple[dict[str, Any], ...]  # moves for five seats, to show the game off

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def advice(self, seats: int, options: Mapping[str, Any]) -> list[str]:
        """How to lay the table."""

    @abstractmethod
    def settings(self, seats: int) -> list[Setting]: ...

    def line(self, step: Step[Any]) -> Line:
        """The wording's, except that a changed rule is named."""
        line, move, table = self.wording.line(step), step.move, step.after
        if not isinstance(move, SetOptions):
            return line
        named = [f"{s.text(table)}." for s in self.settings(len(table.in_play)) if s.name in move.options]
        return line._replace(why=sentences(*named) or line.why)

    def suggests_teams(self, seats: int) -> bool:
        return False

    def warning(self, seats: int) -> str:
        """About a count outside the game's range, which is allowed all the same."""
        return ""

    def tools(self) -> list[GameDialog]:
        return []

    def standalones(self) -> list[Standalone]:
        return []

    # The rest is imported from the game's folder when it is first needed. The start screen needs none of it.

    def _part(self, module: str, name: str) -> Any:
        folder = type(self).__module__.rpartition(".")[0]
        return getattr(import_module(f"{folder}.{module}"), name)

    @cached_property
    def rules(self) -> "Rules[Any]":
        return cast("Rules[Any]", self._part("rules", "RULES"))

    @cached_property
    def wording(self) -> Wording:
        return cast(Wording, self._part("wording", "WORDING"))

    def session_type(self) -> "type[Session[Any, Any]]":
        return cast("type[Session[Any, Any]]", self._part("session", "SESSION"))

    def editor(self) -> "Editor":
        return cast("Editor", self._part("editor", "EDITOR"))

    def story(self) -> "Story":
        return cast("Story", self._part("story", "STORY"))
