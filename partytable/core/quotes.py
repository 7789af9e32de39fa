"""What the room has laughed at."""

from datetime import date
from hashlib import blake2s
from typing import ClassVar, Self

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.model import Frozen
from partytable.core.moves import PersonId

MAX_QUOTE_LENGTH = 300  # as it is typed; a finished point card may be longer
QUOTES_FROM_A_PHONE = 30  # in an evening

Frame = tuple[float, float, float, float]  # left, top, right and bottom, as shares of a photo
WHOLE: Frame = (0, 0, 1, 1)


class Quote(Frozen):
    id: str
    evening: date
    text: str  # A deleted one has neither this nor a photo, so that no record or backup brings it back.
    by: str = ""  # a seat's name, as it was then
    people: tuple[PersonId, ...] = ()  # that seat's, or none if they go by name
    photo: str = ""  # its name in the album; such a quote may have no text
    starred: bool = False
    crowned: bool = False  # the joke of its evening
    answers: tuple[tuple[int, int], ...] = ()  # where in a point card's text the answers start and end
    jotter: str = ""  # stands for who wrote it down and in which round, until they have said whose it is
    sender: str = ""  # stands for the phone that it came from, on that evening

    @property
    def stands(self) -> bool:
        return bool(self.text or self.photo)


def quote_id(*origin: object) -> str:
    return blake2s(repr(origin).encode(errors="replace"), digest_size=8).hexdigest()


class Quotes(Document):
    """A winning answer is in its match's record, and comes here when it is starred, changed or deleted."""

    STEM: ClassVar[str] = "quotes"

    quotes: tuple[Quote, ...] = ()
    passed: tuple[str, ...] = ()  # the photos that the family filter lets through
    erased: tuple[str, ...] = ()  # the photos that were deleted, so that no backup brings them back
    prints: dict[str, Frame] = Field(default_factory=dict)  # where in a photo the reader has found it

    def find(self, wanted: str) -> Quote | None:
        return next((quote for quote in self.quotes if quote.id == wanted), None)

    def keeping(self, changed: Quote) -> Self:
        quotes = {quote.id: quote for quote in (*self.quotes, changed)}
        erased = tuple(photo for photo in self.erased if photo != changed.photo)
        return self.but(quotes=tuple(quotes.values()), erased=erased)

    def passing(self, photo: str) -> Self:
        return self if photo in self.passed else self.but(passed=(*self.passed, photo))

    def holds_back(self, photo: str, *, family_filter: bool) -> bool:
        return bool(photo and family_filter and photo not in self.passed)

    def erasing(self, *photos: str) -> Self:
        return self.but(erased=tuple(dict.fromkeys((*self.erased, *filter(None, photos)))))

    def crowning(self, best: Quote) -> Self:
        """An evening has one."""
        others = (one.but(crowned=False) if one.evening == best.evening else one for one in self.quotes)
        return self.but(quotes=tuple(others)).keeping(best.but(crowned=True))

    def sent_by(self, sender: str) -> list[Quote]:
        return [quote for quote in self.quotes if sender and quote.sender == sender and quote.stands]

    def deleting(self, *quotes: Quote) -> Self:
        gone = {quote.id: Quote(id=quote.id, evening=quote.evening, text="") for quote in quotes}
        return self.but(quotes=tuple(({quote.id: quote for quote in self.quotes} | gone).values()))

    def merged(self, restored: Self) -> Self:
        return self.but(
            quotes=tuple({quote.id: quote for quote in (*restored.quotes, *self.quotes)}.values()),
            passed=tuple(dict.fromkeys((*self.passed, *restored.passed))),
            erased=tuple(dict.fromkeys((*self.erased, *restored.erased))),
            prints=restored.prints | self.prints,
        )
