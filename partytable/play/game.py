"""What the app needs to know about a game."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from partytable.core.documents import Document
from partytable.core.hourglass import DEFAULT_SECONDS
from partytable.core.match import Step
from partytable.core.moves import SetOptions
from partytable.core.rules import Rules
from partytable.i18n import translate
from partytable.play.flow import Flow
from partytable.play.settings import Setting
from partytable.play.state import Env
from partytable.scene.colours import Palette
from partytable.wording.moves import Line, Wording, sentences

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget

    from partytable.play.editor import Editor
    from partytable.play.steps import GameFlow
    from partytable.play.story import Story
    from partytable.scene.lesson import Lesson


@dataclass(frozen=True)
class GameDialog:
    """A dialog of the game's own. Its first one is what `Errand.CARDS` opens."""

    label: str
    make: Callable[[Env, QWidget], QDialog]


@dataclass(frozen=True)
class Parts:
    """All of a game that the start screen does without."""

    rules: Rules[Any]
    wording: Wording
    flow: GameFlow[Any, Any]
    editor: Editor
    story: Story
    lessons: Callable[[], list[Lesson]]  # the first few are the game in brief
    documents: tuple[type[Document], ...] = ()  # the kinds that only this game stores
    standalone: tuple[Flow[Any], Any] | None = None  # with its first draft


def rounds_to_reach(target: int, seats: int) -> float:
    """About how many points are dealt at random before one of the seats has `target` of them."""
    luck = 0.7 * math.sqrt(2 * math.log(max(2, seats)) * target)  # the leader's edge over the average
    return max(target, seats * (target - luck + 0.5))


class Game(ABC):
    id: str  # as its rules and its records have it
    palette: Palette
    emblem: str  # in resources/art
    round_seconds: int  # until the household's own pace is known
    sample: tuple[dict[str, Any], ...]  # moves for five seats, to show the game off
    decides_cups = False  # one round of it suits any number of seats, and needs no box

    def __repr__(self) -> str:
        """Part of an offer's id, which must outlast a restart."""
        return self.id

    @property
    @abstractmethod
    def title(self) -> str: ...

    def first_rules(self) -> Mapping[str, Any]:
        """What a new household's set-up starts with, where that is not a record's default."""
        return {}

    def remembered(self, stored: Mapping[str, Any]) -> Mapping[str, Any]:
        """The house rules that an earlier release may have stored, by today's settings."""
        return stored

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def advice(self, seats: int, options: Mapping[str, Any]) -> list[str]:
        """How to lay the table."""

    @abstractmethod
    def settings(self, seats: int) -> list[Setting]: ...

    @abstractmethod
    def usual_rounds(self, seats: int, options: Mapping[str, Any]) -> float:
        """About how many a match has."""

    def equipment(self, env: Env) -> str:
        """What its first dialog has set up for the next match, in a few words."""
        return ""

    @abstractmethod
    def load(self) -> Parts:
        """Its imports stand inside it, which keeps them out of the app's start."""

    @cached_property
    def parts(self) -> Parts:
        return self.load()

    def all_settings(self, seats: int) -> list[Setting]:
        """With those that every game has."""
        label = translate("Settings", "Seconds in the hourglass")
        seconds = Setting("seconds", label, "number", DEFAULT_SECONDS, at_setup=False)
        own = self.settings(seats)
        return own if any(setting.name == seconds.name for setting in own) else [*own, seconds]

    def line(self, step: Step[Any]) -> Line:
        """The wording's, except that a changed rule is named."""
        line, move, table = self.parts.wording.line(step), step.move, step.after
        if not isinstance(move, SetOptions):
            return line
        named = [f"{s.text(table)}." for s in self.all_settings(len(table.in_play)) if s.name in move.options]
        return line._replace(why=sentences(*named) or line.why)

    def deals_hands(self, options: Mapping[str, Any]) -> bool:
        """To the phones, so the set-up says who has none."""
        return False

    def suggests_teams(self, seats: int) -> bool:
        return False

    def warning(self, seats: int) -> str:
        """About a count outside the game's range, which is allowed all the same."""
        return ""

    def dialogs(self) -> list[GameDialog]:
        return []

    def standalone(self) -> str | None:
        """The keyed label of a part of the game that the start screen offers with no match."""
        return None
