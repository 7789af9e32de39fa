"""All time: wins and streaks, head to head, the long race and past evenings; and one player."""

from bisect import bisect_right
from collections.abc import Sequence

from partytable.app.story import scenes, words
from partytable.app.story.chart_stages import Bar, Bars, Profile
from partytable.app.story.feats import feat_figures
from partytable.app.story.list_stages import Listing, Row
from partytable.app.story.night_pages import NightPage
from partytable.app.story.page import Delete, Enter, Source, StoryPage, tab_offers, tabbed
from partytable.app.story.quote_pages import QuoteBook
from partytable.app.story.race_stage import Lane, Race
from partytable.app.story.skipped import skipped_line, skipped_offers
from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.commands import Go, Mode, opening
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, Prompt, keyed
from partytable.scene.colours import DISABLED, GOLD, HOME, TEXT
from partytable.scene.stages import Poster
from partytable.scene.view import Stage, View
from partytable.story.chronicle import Career, Chronicle, Rivalry
from partytable.story.night import Night
from partytable.story.people import Player
from partytable.wording.moves import Line

RUNNERS = 7
DATES = 4  # under the long race


def _tugs(rivalries: Sequence[tuple[str, Rivalry]]) -> Bars:
    bars = (Bar("", r.person.name, (r.ahead, r.level, r.behind), (r.rival.name,)) for _, r in rivalries)
    legend = (
        (translate("Story", "Player on the left won"), GOLD),
        (translate("Story", "Level"), DISABLED),
        (translate("Story", "Player on the right won"), TEXT),
    )
    return Bars(tuple(bars), legend)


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

    def stands(self, chronicle: Chronicle) -> bool:
        return self.person in chronicle.careers

    def view(self, source: Source) -> View:
        career, rivals = source.chronicle.careers[self.person], source.chronicle.rivals_of(self.person)
        figures = tuple((str(figure), label) for label, figure in _figures(career).items())
        feats = source.chronicle.feats.get(self.person)
        in_words = tuple(feat_figures(feats, family_filter=source.family_filter)) if feats else ()
        stage = Profile(
            (figures, in_words) if feats else (figures,), _tugs(self.part(rivals)) if rivals else None
        )
        line = Line("" if career.matches else translate("Story", "No finished match yet."))
        return View(
            HOME, career.person.name, translate("Story", "All time"), self.position(rivals), stage, line=line
        )

    def offers(self, source: Source) -> list[Offer]:
        delete = Delete(source.chronicle.careers[self.person])
        turns = self.row_offers(source.chronicle.rivals_of(self.person))
        return [*turns, keyed(translate("Story", "&Delete the player"), delete)]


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
            "rivals": translate("Story", "&Head to head"),
            "race": translate("Story", "The long &race"),
            "evenings": translate("Story", "&Evenings"),
        }

    def _items(self, chronicle: Chronicle) -> Sequence[object]:
        lists: dict[str, Sequence[object]] = {
            "wins": _careers(chronicle),
            "rivals": chronicle.rivalries,
            "evenings": _nights(chronicle),
        }
        return lists.get(self.tab, ())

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

    def _race(self, chronicle: Chronicle, runners: list[Career]) -> Race:
        days = [day for day, night in chronicle.nights.items() if night.finished]
        steps, lanes = scenes.thinned(0, len(days)), []
        colours = scenes.colours_after(chronicle.nights[days[-1]], [career.person for career in runners])
        for career, colour in zip(runners, colours, strict=True):
            wins = tuple(bisect_right(career.won_on, days[step - 1]) if step else 0 for step in steps)
            lanes.append(Lane(career.person.name, colour, steps, wins))
        marked = sorted({1 + (len(days) - 1) * index // (DATES - 1) for index in range(DATES)})
        years = (days[-1] - days[0]).days > 300
        dates = {words.short_date(days[step - 1], year=years): step for step in reversed(marked)}
        ticks = tuple((step, date) for date, step in dates.items())
        return Race("", "", translate("Story", "Wins, evening by evening"), tuple(lanes), ticks, seconds=2)

    @staticmethod
    def _night_row(key: str, night: Night) -> Row:
        champions = words.some_names(map(words.name_of, night.champions))
        detail = " · ".join(filter(None, (champions, words.matches(len(night.matches)))))
        return Row(key, "trophy" if champions else "", words.long_date(night.day), detail)

    def _stage(self, chronicle: Chronicle) -> tuple[Stage, str]:
        if self.tab == "wins" and _careers(chronicle):
            return self._wins(chronicle), translate("Story", "Pick a player to see more.")
        if self.tab == "rivals" and (rivalries := chronicle.rivalries):
            return _tugs(self.part(rivalries)), translate("Story", "Who finishes ahead when both play?")
        if self.tab == "race" and (runners := [career for career in _careers(chronicle) if career.matches]):
            rest = len(runners[RUNNERS:])
            more = translate("Story", "+%n more, listed under Wins", "", rest) if rest else ""
            return self._race(chronicle, runners[:RUNNERS]), more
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
            words.matches(sum(len(night.finished) for night in _nights(chronicle))),
            self.position(self._items(chronicle)),
            tabbed(self._tabs(), self.tab, stage),
            line=skipped_line(chronicle) or Line(hint),
        )

    def offers(self, source: Source) -> list[Offer]:
        chronicle = source.chronicle
        rows = self.row_offers(self._items(chronicle))
        if self.tab == "wins":
            rows = self.row_offers(_careers(chronicle), lambda career: PlayerPage(career.person))
        elif self.tab == "evenings":
            rows = self.row_offers(_nights(chronicle), lambda night: NightPage(night.day))
        return [
            *tab_offers(self._tabs(), self.tab, AllTime),
            keyed(translate("Home", "&Quote book"), Enter(QuoteBook())),
            keyed(translate("Story", "&CSV and backup"), opening("files"), laptop_only=True),
            *rows,
            *skipped_offers(chronicle),
        ]

    def prompt(self, source: Source, mode: Mode) -> Prompt:
        answers = [
            keyed(translate("Story", "Save the matches as &CSV…"), Go(Errand.SAVE_CSV)),
            keyed(translate("Story", "&Back everything up…"), Go(Errand.BACK_UP)),
            keyed(translate("Story", "&Restore from a backup…"), Go(Errand.RESTORE)),
        ]
        return Prompt(
            translate("Story", "A restore adds to what is here, and removes nothing."), answers, menu=True
        )
