"""The quote book: an evening at a time, with everyone's quotes or one person's, and one quote."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from partytable.core.quotes import MAX_QUOTE_LENGTH, Quote
from partytable.i18n import translate
from partytable.play import photos
from partytable.play.commands import Command, Text
from partytable.play.offers import Field, Offer, Role, keyed
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import View
from partytable.story import wording
from partytable.story.pages import scenes
from partytable.story.pages.page import Source, StoryPage, Turn
from partytable.story.people import Player
from partytable.story.stages.list_stages import ROWS, Listing, Row, star_key
from partytable.wording.moves import Line

IN_A_ROW, ON_A_PHONE = 90, 50  # letters
MOST_PEOPLE = 20


class KeepQuote(Command):
    quote: Quote


class DeleteQuote(Command):
    quote: Quote


class DeletePhoto(Command):
    quote: Quote


class Reword(Text):
    quote: Quote


def _title() -> str:
    return translate("Quotes", "Quote book")


def _people(source: Source, evening: date) -> list[Player]:
    """That evening's, or the household's if it had no match."""
    night = source.chronicle.nights.get(evening)
    played = [person for match in night.matches for person in match.players] if night else []
    return list(dict.fromkeys(played or source.chronicle.careers))[:MOST_PEOPLE]


class QuotePage(StoryPage):
    id: str
    evening: date

    def evening_in(self, source: Source) -> date:
        return self.evening

    def _quote(self, source: Source) -> Quote | None:
        return next((quote for quote in source.quotes(self.evening) if quote.id == self.id), None)

    def view(self, source: Source) -> View:
        if not (quote := self._quote(source)):
            return View(HOME, _title())
        is_held_back = source.holds_back(quote.photo) and source.album.has(quote.photo)
        photo = (
            None if is_held_back else source.album.snapshot(quote.photo, source.book.prints.get(quote.photo))
        )
        stage = scenes.quote_card(quote, photo)
        star = "★ " + translate("Quotes", "Starred for the ceremony") if quote.starred else ""
        line = Line(photos.held_back() * is_held_back, star)
        return View(HOME, _title(), wording.long_date(quote.evening), stage=stage, line=line)

    def offers(self, source: Source) -> list[Offer]:
        if not (quote := self._quote(source)):
            return []
        star = (
            translate("Quotes", "Take the &star off")
            if quote.starred
            else translate("Quotes", "Give it a &star")
        )
        field = Field(
            max(MAX_QUOTE_LENGTH, len(quote.text)), prompt=translate("Quotes", "The quote"), text=quote.text
        )
        is_held_back = source.holds_back(quote.photo) and source.album.has(quote.photo)
        return [
            *[photos.letting_through(quote.photo)] * is_held_back,
            keyed(star, KeepQuote(quote.but(starred=not quote.starred)), chosen=quote.starred),
            keyed(translate("Quotes", "&Correct the text"), Reword(quote), field=field),
            *self._credits(source, quote),
            keyed(translate("Quotes", "&Delete the quote"), DeleteQuote(quote), laptop_only=True),
            *self._deleting_its_photo(source, quote),
        ]

    @staticmethod
    def _deleting_its_photo(source: Source, quote: Quote) -> list[Offer]:
        """One with no text goes with its photo. Deleting only the photo has no undo, so it asks twice."""
        if not source.album.has(quote.photo):
            return []
        delete = keyed(
            translate("Quotes", "&Yes, delete it for good"),
            DeletePhoto(quote),
            group=translate("Quotes", "Delete the photo"),
            laptop_only=True,
        )
        return [delete]

    @staticmethod
    def _credits(source: Source, quote: Quote) -> list[Offer]:
        credited = [quote.but(by=one.name, people=(one.id,)) for one in _people(source, quote.evening)]
        nobody = keyed(translate("Quotes", "&Nobody special"), KeepQuote(quote.but(by="", people=())))
        offers = [*(Offer(one.by, KeepQuote(one)) for one in credited), nobody]
        return [offer.but(group=translate("Quotes", "Who said it?")) for offer in offers]


class QuoteBook(StoryPage):
    """Without a day it is open at the latest evening that has a quote."""

    day: date | None = None
    person: Player | None = None

    def _quotes(self, source: Source, day: date) -> list[Quote]:
        return [quote for quote in source.quotes(day) if not self.person or self.person.id in quote.people]

    def _first(self, source: Source, days: Iterable[date]) -> date | None:
        return next((day for day in days if self._quotes(source, day)), None)

    def evening_in(self, source: Source) -> date:
        return self.day or self._first(source, source.chronicle.evenings(source.book)) or source.evening

    def view(self, source: Source) -> View:
        def row(key: str, quote: Quote) -> Row:
            photo = translate("Quotes", "with a photo") * bool(quote.text and source.album.has(quote.photo))
            detail = wording.brief(" · ".join(filter(None, (quote.by, photo))), IN_A_ROW)
            return Row(key, "", wording.quoted(quote, IN_A_ROW), detail, quote.starred)

        day = self.evening_in(source)
        quotes, title = self._quotes(source, day), self.person.name if self.person else _title()
        view = View(HOME, title, wording.long_date(day), self.position(quotes))
        if quotes:
            line = Line(translate("Quotes", "Give some a star, and the ceremony shows those."))
            rows = tuple(row(key, quote) for key, quote in self.part(quotes))
            return replace(view, stage=Listing(rows), line=line)
        how = translate("Quotes", "After any round, keep what the room laughed at: on the laptop or a phone.")
        return replace(view, stage=Poster("quote", translate("Quotes", "Nothing here yet"), (how,)))

    def offers(self, source: Source) -> list[Offer]:
        day = self.evening_in(source)
        quotes = self._quotes(source, day)
        stars = (
            Offer(
                ("★ " if quote.starred else "☆ ") + wording.quoted(quote, ON_A_PHONE),
                KeepQuote(quote.but(starred=not quote.starred)),
                chosen=quote.starred,
                role="option",
                spot=star_key(key),
            )
            for key, quote in self.part(quotes)
        )
        rows = self.row_offers(quotes, lambda quote: QuotePage(quote.id, day))
        return [*rows, *stars, *self._other_evenings(source, day), *self._other_people(source, day)]

    def _other_evenings(self, source: Source, day: date) -> list[Offer]:
        days = source.chronicle.evenings(source.book, self.person)
        earlier = self._first(source, (other for other in days if other < day))
        later = self._first(source, (other for other in reversed(days) if other > day))

        def turn(label: str, to: date | None, role: Role) -> Offer:
            return Offer(label, Turn(QuoteBook(to, self.person)), role, bool(to), laptop_only=True)

        return [
            turn(translate("Quotes", "Earlier evening"), earlier, "previous"),
            turn(translate("Quotes", "Later evening"), later, "next"),
        ] * bool(earlier or later)

    def _other_people(self, source: Source, day: date) -> list[Offer]:
        quoted = {person for quote in source.quotes(day) for person in quote.people}
        choices = {one.name: one for one in _people(source, day) if one.id in quoted and one != self.person}
        everyone = {translate("Quotes", "Everyone's"): None} if self.person else {}
        role: Role = "minor" if len(self._quotes(source, day)) > ROWS else "choice"  # the arrows come first
        return [
            Offer(name, Turn(QuoteBook(day, one)), role, group=translate("Quotes", "Whose quotes?"))
            for name, one in (everyone | choices).items()
        ]
