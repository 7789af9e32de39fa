"""One of the story's screens. They lie in a pile, and Esc takes off the top one."""

from collections.abc import Callable, Sequence
from dataclasses import field
from datetime import date
from functools import cached_property
from typing import Self, TypeVar

from partytable.core.model import Value
from partytable.core.quotes import Quote, Quotes
from partytable.i18n import translate
from partytable.play.album import Album
from partytable.play.commands import Chore, Command, Go
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, keyed, spot
from partytable.play.state import Env
from partytable.scene.colours import HOME
from partytable.scene.view import View
from partytable.story.chronicle import Career, Chronicle
from partytable.story.night import Night
from partytable.story.pages import scenes
from partytable.story.people import Played
from partytable.story.recap import Recap
from partytable.story.stages.list_stages import ROWS

T = TypeVar("T")


class Source(Value):
    """What the pages are made of."""

    chronicle: Chronicle
    book: Quotes = field(default_factory=Quotes)
    family_filter: bool = False
    album: Album = field(default_factory=Album)
    evening: date = date.min  # that it is now
    phones: frozenset[str] = frozenset()  # the people who have one

    def following(self, env: Env) -> Self:
        """All that the story shows goes by the family filter as it is read here."""
        phones = env.invitation.people if env.invitation else frozenset()
        now = {
            "book": env.documents.load(Quotes),
            "family_filter": env.preferences.family_filter,
            "album": env.album,
            "evening": env.evening,
            "phones": phones,
        }
        return self if all(getattr(self, name) == value for name, value in now.items()) else self.but(**now)

    def holds_back(self, photo: str) -> bool:
        return self.book.holds_back(photo, family_filter=self.family_filter)

    @cached_property
    def _quotes(self) -> dict[date, tuple[Quote, ...]]:
        return {}

    def quotes(self, day: date) -> tuple[Quote, ...]:
        """Less those that were only a photo, which is missing."""
        if day not in self._quotes:
            quotes = self.chronicle.quotes(day, self.book, family_filter=self.family_filter)
            self._quotes[day] = tuple(quote for quote in quotes if quote.text or self.album.has(quote.photo))
        return self._quotes[day]

    @cached_property
    def _recaps(self) -> dict[date, Recap]:
        return {}

    def recap(self, night: Night) -> Recap:
        if night.day not in self._recaps:
            said = self.quotes(night.day)
            self._recaps[night.day] = Recap(night, said, self.album, self.family_filter, self.book)
        return self._recaps[night.day]


class StoryPage(Value):
    number: int = field(default=0, kw_only=True)  # of the part of a long list that is shown

    def view(self, source: Source) -> View:
        raise NotImplementedError

    def offers(self, source: Source) -> list[Offer]:
        raise NotImplementedError

    @property
    def is_tonight(self) -> bool:
        """And so needs none of the older matches."""
        return False

    def evening_in(self, source: Source) -> date | None:
        """The one that it tells of, unless it tells of several."""
        return None

    def stands(self, source: Source) -> bool:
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

        rows = [spot(key, Enter(page(item))) for key, item in self.part(items) if page]
        turns = [
            Offer(translate("Story", "Previous"), turn(-1), "up", number > 0),
            Offer(translate("Story", "Next"), turn(1), "down", number < last),
            spot("Home", turn(-last)),
            spot("End", turn(last)),
        ]
        return rows + turns if last else rows


class EveningPage(StoryPage):
    """Without a day it is tonight, or the latest evening if nothing has been played tonight."""

    day: date | None = None

    @property
    def is_tonight(self) -> bool:
        return self.day is None

    def night(self, source: Source) -> Night:
        nights, tonight = source.chronicle.nights, source.evening
        day = self.day or max((day for day in nights if day <= tonight), default=tonight)
        return nights.get(day) or Night(day, ())

    def evening_in(self, source: Source) -> date:
        return self.night(source).day

    def stands(self, source: Source) -> bool:
        return self.is_tonight or bool(self.night(source).matches)

    def picture(self, source: Source) -> View | None:
        recap = source.recap(self.night(source))
        return View(HOME, "", stage=scenes.keepsake(recap, recap.honours)) if recap.night.standings else None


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
    return keyed(translate("Story", "Save a &picture"), Go(Errand.SAVE_PICTURE))
