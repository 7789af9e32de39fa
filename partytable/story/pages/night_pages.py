"""An evening, and one of its matches."""

from datetime import date
from pathlib import Path

from partytable.catalog import GAMES
from partytable.core.players import evening_of
from partytable.i18n import translate
from partytable.play.commands import Go
from partytable.play.navigation import Errand, ToFile
from partytable.play.offers import Offer, keyed
from partytable.scene.colours import HOME
from partytable.scene.view import View
from partytable.story import wording
from partytable.story.bg_stats import handing_over
from partytable.story.pages import scenes
from partytable.story.pages.ceremony import Ceremony
from partytable.story.pages.page import Delete, Enter, EveningPage, Source, StoryPage, picture_offer
from partytable.story.pages.quote_pages import QuoteBook
from partytable.story.pages.skipped import skipped_line, skipped_offers
from partytable.story.people import Played
from partytable.story.stages.list_stages import Overview, Row
from partytable.wording.moves import Line


class MatchPage(StoryPage):
    path: Path

    def evening_in(self, source: Source) -> date:
        return evening_of(source.chronicle.matches[self.path].summary.started)

    def stands(self, source: Source) -> bool:
        return self.path in source.chronicle.matches

    def view(self, source: Source) -> View:
        chronicle = source.chronicle
        return scenes.match_view(chronicle.matches[self.path], chronicle.nights[self.evening_in(source)])

    def picture(self, source: Source) -> View:
        return self.view(source)

    def offers(self, source: Source) -> list[Offer]:
        played = source.chronicle.matches[self.path]
        label = translate("Story", "&Open") if played.summary.finished else translate("Story", "Play &on")
        delete = keyed(translate("Story", "&Delete the match"), Delete(played))
        link = keyed(translate("Story", "To &BG Stats"), handing_over(played), laptop_only=True)
        return [
            keyed(label, Go(ToFile(self.path))),
            picture_offer(),
            delete,
            *[link] * played.summary.finished,
        ]


class NightPage(EveningPage):
    def view(self, source: Source) -> View:
        night = self.night(source)
        if not night.matches:
            return scenes.empty_view(night)
        rows = tuple(self._row(key, match) for key, match in self.part(night.matches))
        headings = translate("Story", "Standings"), wording.matches(len(night.matches))
        no_ranks = translate("Story", "A match counts here once it is finished.")
        stage = Overview(headings, scenes.ranks(night), rows, no_ranks)
        line = skipped_line(source.chronicle) or Line(wording.placing_rule())
        title = (
            translate("Story", "Tonight")
            if night.day == source.evening
            else translate("Story", "An earlier evening")
        )
        return View(HOME, title, wording.long_date(night.day), self.position(night.matches), stage, line=line)

    @staticmethod
    def _row(key: str, match: Played) -> Row:
        game = GAMES[match.summary.game]
        return Row(key, game.emblem, wording.outcome(match), f"{match.summary.started:%H:%M} · {game.title}")

    def offers(self, source: Source) -> list[Offer]:
        night = self.night(source)
        offers = self.row_offers(night.matches, lambda match: MatchPage(match.path))
        if night.matches:
            offers.insert(
                0, Offer(translate("Story", "Closing ceremony"), Enter(Ceremony(night.day)), "main")
            )
        if night.standings:
            offers.append(picture_offer())
        offers.append(keyed(translate("Home", "&Quote book"), Enter(QuoteBook(night.day))))
        if self.is_tonight:
            offers.append(keyed(translate("Home", "&All time"), Go(Errand.ALL_TIME)))
        return offers + skipped_offers(source.chronicle)
