"""All time: the table of wins, and the past evenings."""

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.offers import Offer, keyed
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import Stage, View
from partytable.story import wording
from partytable.story.chronicle import Career
from partytable.story.night import Night
from partytable.story.pages.night_pages import NightPage
from partytable.story.pages.page import Delete, Enter, Source, StoryPage
from partytable.story.pages.skipped import skipped_line, skipped_offers
from partytable.story.stages.chart_stages import Bar, Bars
from partytable.story.stages.list_stages import Listing, Row
from partytable.wording.moves import Line


def _figures(career: Career) -> dict[str, int]:
    return {
        translate("Story", "Wins"): career.wins,
        translate("Story", "Matches"): career.matches,
        translate("Story", "Best streak"): career.best_streak,
        translate("Story", "Streak now"): career.streak,
    }


def _title() -> str:
    return translate("Story", "All time")


class Evenings(StoryPage):
    def stands(self, source: Source) -> bool:
        return bool(source.chronicle.nights)

    @staticmethod
    def _nights(source: Source) -> list[Night]:
        return list(reversed(source.chronicle.nights.values()))

    @staticmethod
    def _row(key: str, night: Night) -> Row:
        champions = wording.some_names(map(wording.name_of, night.champions))
        detail = " · ".join(filter(None, (champions, wording.matches(len(night.matches)))))
        return Row(key, "trophy" if champions else "", wording.long_date(night.day), detail)

    def view(self, source: Source) -> View:
        nights = self._nights(source)
        stage = Listing(tuple(self._row(key, night) for key, night in self.part(nights)))
        line = Line(translate("Story", "Pick an evening to see its matches."))
        return View(HOME, _title(), corner=self.position(nights), stage=stage, line=line)

    def offers(self, source: Source) -> list[Offer]:
        return self.row_offers(self._nights(source), lambda night: NightPage(night.day))


class AllTime(StoryPage):
    def _stage(self, careers: list[Career]) -> Stage:
        if not careers:
            promise = translate("Story", "Every finished match is counted here.")
            return Poster("trophy", translate("Story", "The cup is waiting"), (promise,))
        bars = tuple(
            Bar(one.person.name, tuple(one.wins_by_game[game] for game in GAMES), (*_figures(one).values(),))
            for _, one in self.part(careers)
        )
        legend = tuple((game.title, game.palette.accent) for game in GAMES.values())
        return Bars(bars, legend, tuple(_figures(careers[0])), careers[0].wins)

    def view(self, source: Source) -> View:
        chronicle, careers = source.chronicle, list(source.chronicle.careers.values())
        count = wording.matches(sum(match.summary.finished for match in chronicle.matches.values()))
        line = skipped_line(chronicle) or Line()
        return View(HOME, _title(), count, self.position(careers), self._stage(careers), line=line)

    def offers(self, source: Source) -> list[Offer]:
        chronicle, careers = source.chronicle, list(source.chronicle.careers.values())
        deleting = translate("Story", "Delete a player")
        return [
            keyed(translate("Story", "&Evenings"), Enter(Evenings()), enabled=bool(chronicle.nights)),
            *self.row_offers(careers),
            *(Offer(one.person.name, Delete(one), group=deleting) for _, one in self.part(careers)),
            *skipped_offers(chronicle),
        ]
