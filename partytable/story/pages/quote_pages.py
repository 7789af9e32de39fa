"""The quote book: all of it, the starred ones, by evening and by person, and one quote."""

from collections import Counter
from dataclasses import replace
from datetime import date

from partytable.core.quotes import MAX_QUOTE_LENGTH, Quote
from partytable.i18n import translate
from partytable.play import photos
from partytable.play.commands import Command, Text
from partytable.play.offers import Field, Offer, keyed
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import Stage, View
from partytable.story import wording
from partytable.story.pages import scenes
from partytable.story.pages.page import Source, StoryPage, tab_offers, tabbed
from partytable.story.people import Player
from partytable.story.stages.list_stages import Listing, Row, star_key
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


def _count(count: int) -> str:
    return translate("Quotes", "%n quote(s)", "", count)


class QuotePage(StoryPage):
    id: str
    evening: date

    def evening_in(self, source: Source) -> date:
        return self.evening

    def _quote(self, source: Source) -> Quote | None:
        return next((quote for quote in source.quotes if quote.id == self.id), None)

    def view(self, source: Source) -> View:
        if not (quote := self._quote(source)):
            return View(HOME, _title())
        is_held_back = source.holds_back(quote.photo) and source.album.has(quote.photo)
        photo = None if is_held_back else source.album.snapshot(quote.photo)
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
        night = source.chronicle.nights.get(quote.evening)
        people = (
            [person for match in night.matches for person in match.players]
            if night
            else source.chronicle.careers
        )
        credited = [quote.but(by=one.name, people=(one.id,)) for one in dict.fromkeys(people)][:MOST_PEOPLE]
        nobody = keyed(translate("Quotes", "&Nobody special"), KeepQuote(quote.but(by="", people=())))
        offers = [*(Offer(one.by, KeepQuote(one)) for one in credited), nobody]
        return [offer.but(group=translate("Quotes", "Who said it?")) for offer in offers]


def _page_of(quote: Quote) -> QuotePage:
    return QuotePage(quote.id, quote.evening)


class QuoteList(StoryPage):
    evening: date | None = None
    person: Player | None = None
    only_starred: bool = False

    def evening_in(self, source: Source) -> date | None:
        return self.evening

    def quotes(self, source: Source) -> list[Quote]:
        return [
            quote
            for quote in source.quotes
            if self.evening in (None, quote.evening) and quote.starred >= self.only_starred
            if not self.person or self.person.id in quote.people
        ]

    def stage(self, source: Source) -> Stage:
        def row(key: str, quote: Quote) -> Row:
            photo = translate("Quotes", "with a photo") * bool(quote.text and source.album.has(quote.photo))
            detail = " · ".join(filter(None, (quote.by, wording.long_date(quote.evening), photo)))
            return Row(
                key, "", wording.quoted(quote, IN_A_ROW), wording.brief(detail, IN_A_ROW), quote.starred
            )

        if rows := tuple(row(key, quote) for key, quote in self.part(self.quotes(source))):
            return Listing(rows)
        how = translate("Quotes", "After any round, keep what the room laughed at: on the laptop or a phone.")
        return Poster("quote", translate("Quotes", "Nothing here yet"), (how,))

    def view(self, source: Source) -> View:
        quotes, name = self.quotes(source), self.person.name if self.person else ""
        subtitle = wording.long_date(self.evening) if self.evening else name
        line = Line(translate("Quotes", "Give some a star, and the ceremony shows those.") if quotes else "")
        return View(HOME, _title(), subtitle, self.position(quotes), self.stage(source), line=line)

    def offers(self, source: Source) -> list[Offer]:
        return [*self.row_offers(self.quotes(source), _page_of), *self.star_offers(source)]

    def star_offers(self, source: Source) -> list[Offer]:
        return [
            Offer(
                ("★ " if quote.starred else "☆ ") + wording.quoted(quote, ON_A_PHONE),
                KeepQuote(quote.but(starred=not quote.starred)),
                chosen=quote.starred,
                role="option",
                spot=star_key(key),
            )
            for key, quote in self.part(self.quotes(source))
        ]


class QuoteBook(StoryPage):
    tab: str = "latest"

    @staticmethod
    def _tabs() -> dict[str, str]:
        return {
            "latest": translate("Quotes", "&Latest"),
            "starred": translate("Quotes", "&Starred"),
            "evenings": translate("Story", "&Evenings"),
            "people": translate("Quotes", "&People"),
        }

    def _groups(self, source: Source) -> list[tuple[str, int, QuoteList]]:
        if self.tab == "evenings":
            days = Counter(quote.evening for quote in source.quotes)
            return [(wording.long_date(day), count, QuoteList(evening=day)) for day, count in days.items()]
        players = source.chronicle.players if self.tab == "people" else {}
        people = Counter(players[one] for quote in source.quotes for one in quote.people if one in players)
        return [(player.name, count, QuoteList(person=player)) for player, count in people.most_common()]

    def _list(self) -> QuoteList:
        return QuoteList(only_starred=self.tab == "starred", number=self.number)

    def view(self, source: Source) -> View:
        view, groups = self._list().view(source), self._groups(source)
        stage = self._list().stage(source)
        if groups:
            rows = (Row(key, "quote", name, _count(count)) for key, (name, count, _) in self.part(groups))
            stage, view = Listing(tuple(rows)), replace(view, corner=self.position(groups), line=Line())
        return replace(view, subtitle=_count(len(source.quotes)), stage=tabbed(self._tabs(), self.tab, stage))

    def offers(self, source: Source) -> list[Offer]:
        tabs = tab_offers(self._tabs(), self.tab, QuoteBook)
        if groups := self._groups(source):
            return [*tabs, *self.row_offers(groups, lambda group: group[2])]
        listed = self._list()
        return [*tabs, *self.row_offers(listed.quotes(source), _page_of), *listed.star_offers(source)]
