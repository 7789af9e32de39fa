"""One of the story's screens. They lie in a pile, and Esc takes off the top one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from partytable.app.story.list_stages import ROWS
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import View
from partytable.story.chronicle import Chronicle

if TYPE_CHECKING:
    from partytable.app.story.teller import Teller

T = TypeVar("T")
LEAP = 10  # pages


class StoryPage(ABC):
    is_tonight = False  # and so needs none of the older matches

    def __init__(self, teller: "Teller") -> None:
        self.teller = teller
        self.number = 0  # of the part of a long list that is shown

    @property
    def chronicle(self) -> Chronicle:
        assert self.teller.chronicle
        return self.teller.chronicle

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    def stands(self) -> bool:
        """Whether what it shows is still there."""
        return True

    def picture(self) -> View | None:
        """The result, if this page has one to save."""
        return None

    def picture_action(self) -> Action:
        return Action(
            "P", translate("Story", "Save a picture"), partial(self.teller.wants.emit, "shortcut Ctrl+P")
        )

    def part(self, items: Sequence[T]) -> list[tuple[str, T]]:
        """The rows that are shown, with their keys."""
        start = min(self.number, self._last(items)) * ROWS
        return [(str(key), item) for key, item in enumerate(items[start : start + ROWS], 1)]

    def position(self, items: Sequence[object]) -> str:
        last = self._last(items)
        text = translate("Story", "Page {number} of {count}")
        return text.format(number=min(self.number, last) + 1, count=last + 1) if last else ""

    @staticmethod
    def _last(items: Sequence[object]) -> int:
        return max(0, len(items) - 1) // ROWS

    def row_actions(self, items: Sequence[T], page: "Callable[[T], StoryPage] | None" = None) -> list[Action]:
        def enter(item: T) -> None:
            assert page
            self.teller.enter(page(item))

        def turn(by: int) -> None:
            self.number = min(max(0, number + by), last)

        last = self._last(items)
        number = min(self.number, last)
        rows = [
            Action(key, "", partial(enter, item), place="hidden") for key, item in self.part(items) if page
        ]
        leaps = {"PgUp": -LEAP, "PgDown": LEAP, "Home": -last, "End": last}
        turns = [
            Action("Up", translate("Story", "Previous"), partial(turn, -1), number > 0),
            Action("Down", translate("Story", "More"), partial(turn, 1), number < last),
            *(Action(key, "", partial(turn, by), place="hidden") for key, by in leaps.items()),
        ]
        return rows + turns if last else rows
