"""All time: the table of wins, past evenings, and one player."""

from collections.abc import Sequence

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.offers import Offer, keyed
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import Stage, View
from partytable.story import wording
from partytable.story.chronicle import Career, Chronicle
from partytable.story.night import Night
from partytable.story.pages.night_pages import NightPage
from partytable.story.pages.page import Delete, Enter, Source, StoryPage, tab_offers, tabbed
from partytable.story.pages.quote_pages import QuoteBook
from partytable.story.pages.skipped import skipped_line, skipped_offers
from partytable.story.people import Player
from partytable.story.stages.chart_stages import Bar, Bars, Profile
from partytable.story.stages.list_stages import Listing, Row
from partytable.wording.moves import Line


def _figures(career: Career) -> dict[str, int]:
    return {
        translate("Story", "Wins"): career.wins,
        translate("Story", "Matches"): career.matches,
        translate("Story", "Best streak"): career.best_streak,
        translate("Story", "Streak now"): career.streak,
        translate("Story", "Evenings won"): career.crowns,
    }


class PlayerPage(StoryPage):
    person: Player

    def stands(self, source: Source) -> bool:
        return self.person in source.chronicle.careers

    def view(self, source: Source) -> View:
        career = source.chronicle.careers[self.person]
        stage = Profile(tuple((str(figure), label) for label, figure in _figures(career).items()))
        line = Line("" if career.matches else translate("Story", "No finished match yet."))
        return View(HOME, career.person.name, translate("Story", "All time"), stage=stage, line=line)

    def offers(self, source: Source) -> list[Offer]:
        delete = Delete(source.chronicle.careers[self.person])
        return [keyed(translate("Story", "&Delete the player"), delete)]


def _careers(chronicle: Chronicle) -> list[Career]:
    return list(chronicle.careers.values())


def _nights(chronicle: Chronicle) -> list[Night]:
    return list(reversed(chronicle.nights.values()))


class AllTime(StoryPage):
    tab: str = "wins"

    @staticmethod
    def _tabs() -> dict[str, str]:
        return {
            "wins": translate("Story", "&Wins"),
            "evenings": translate("Story", "&Evenings"),
        }

    def _items(self, chronicle: Chronicle) -> Sequence[object]:
        return _careers(chronicle) if self.tab == "wins" else _nights(chronicle)

    def _wins(self, chronicle: Chronicle) -> Bars:
        bars = []
        for key, career in self.part(_careers(chronicle)):
            figures = tuple(map(str, _figures(career).values()))[:-1]
            bars.append(
                Bar(key, career.person.name, tuple(career.wins_by_game[game] for game in GAMES), figures)
            )
        legend = tuple((game.title, game.palette.accent) for game in GAMES.values())
        best = _careers(chronicle)[0]
        return Bars(tuple(bars), legend, tuple(_figures(best))[:-1], best.wins)

    @staticmethod
    def _night_row(key: str, night: Night) -> Row:
        champions = wording.some_names(map(wording.name_of, night.champions))
        detail = " · ".join(filter(None, (champions, wording.matches(len(night.matches)))))
        return Row(key, "trophy" if champions else "", wording.long_date(night.day), detail)

    def _stage(self, chronicle: Chronicle) -> tuple[Stage, str]:
        if self.tab == "wins" and _careers(chronicle):
            return self._wins(chronicle), translate("Story", "Pick a player to see more.")
        if self.tab == "evenings" and _nights(chronicle):
            rows = tuple(self._night_row(key, night) for key, night in self.part(_nights(chronicle)))
            return Listing(rows), translate("Story", "Pick an evening to see its matches.")
        promise = translate("Story", "Every finished match is counted here.")
        return Poster("trophy", translate("Story", "The cup is waiting"), (promise,)), ""

    def view(self, source: Source) -> View:
        chronicle = source.chronicle
        stage, hint = self._stage(chronicle)
        return View(
            HOME,
            translate("Story", "All time"),
            wording.matches(sum(len(night.finished) for night in _nights(chronicle))),
            self.position(self._items(chronicle)),
            tabbed(self._tabs(), self.tab, stage),
            line=skipped_line(chronicle) or Line(hint),
        )

    def offers(self, source: Source) -> list[Offer]:
        chronicle = source.chronicle
        if self.tab == "wins":
            rows = self.row_offers(_careers(chronicle), lambda career: PlayerPage(career.person))
        else:
            rows = self.row_offers(_nights(chronicle), lambda night: NightPage(night.day))
        return [
            *tab_offers(self._tabs(), self.tab, AllTime),
            keyed(translate("Home", "&Quote book"), Enter(QuoteBook())),
            *rows,
            *skipped_offers(chronicle),
        ]
