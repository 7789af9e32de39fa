"""One of the story's screens. They lie in a pile, and Esc takes off the top one."""

from collections.abc import Callable, Sequence
from dataclasses import field
from pathlib import Path
from typing import Any, TypeVar

from partytable.app.story.list_stages import ROWS
from partytable.core.match import Match
from partytable.core.model import Value
from partytable.i18n import translate
from partytable.play.commands import Chore, Command, Go
from partytable.play.effects import Effect
from partytable.play.navigation import Errand
from partytable.play.offers import Offer
from partytable.scene.view import View
from partytable.story.chronicle import Career, Chronicle
from partytable.story.people import Played

T = TypeVar("T")
LEAP = 10  # pages


class Source(Value):
    """What the pages are made of."""

    chronicle: Chronicle
    read: Callable[[Path], Match[Any]]  # raises `RecordError`


class StoryPage(Value):
    number: int = field(default=0, kw_only=True)  # of the part of a long list that is shown

    def view(self, source: Source) -> View:
        raise NotImplementedError

    def offers(self, source: Source) -> list[Offer]:
        raise NotImplementedError

    def arrival(self, source: Source) -> list[Effect]:
        """When it has been turned to."""
        return []

    @property
    def is_tonight(self) -> bool:
        """And so needs none of the older matches."""
        return False

    def stands(self, chronicle: Chronicle) -> bool:
        """Whether what it shows is still there."""
        return True

    def picture(self, source: Source) -> View | None:
        """The result, if this page has one to save."""
        return None

    def part(self, items: Sequence[T]) -> list[tuple[str, T]]:
        """The rows that are shown, with their keys."""
        start = min(self.number, _last(items)) * ROWS
        return [(str(key), item) for key, item in enumerate(items[start : start + ROWS], 1)]

    def position(self, items: Sequence[object]) -> str:
        last, text = _last(items), translate("Story", "Page {number} of {count}")
        return text.format(number=min(self.number, last) + 1, count=last + 1) if last else ""

    def row_offers(self, items: Sequence[T], page: "Callable[[T], StoryPage] | None" = None) -> list[Offer]:
        last = _last(items)
        number = min(self.number, last)

        def turn(by: int) -> Turn:
            return Turn(self.but(number=min(max(0, number + by), last)))

        rows = [Offer(key, "", Enter(page(item)), place="hidden") for key, item in self.part(items) if page]
        leaps = {"PgUp": -LEAP, "PgDown": LEAP, "Home": -last, "End": last}
        turns = [
            Offer("Up", translate("Story", "Previous"), turn(-1), number > 0),
            Offer("Down", translate("Story", "More"), turn(1), number < last),
            *(Offer(key, "", turn(by), place="hidden") for key, by in leaps.items()),
        ]
        return rows + turns if last else rows


class Enter(Command):
    """On top of the pile."""

    page: StoryPage


class Turn(Command):
    """In the top one's place."""

    page: StoryPage


class Delete(Chore):
    what: Played | Career


def _last(items: Sequence[object]) -> int:
    return max(0, len(items) - 1) // ROWS


def picture_offer() -> Offer:
    return Offer("P", translate("Story", "Save a picture"), Go(Errand.SAVE_PICTURE))
