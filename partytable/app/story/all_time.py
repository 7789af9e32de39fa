"""All time: wins and streaks, head to head, the long race and past evenings; and one player."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from partytable.app.story import scenes, words
from partytable.app.story.chart_stages import Bar, Bars, Profile, Tabbed
from partytable.app.story.list_stages import Listing, Row
from partytable.app.story.night_pages import NightPage
from partytable.app.story.page import StoryPage
from partytable.app.story.race_stage import Lane, Race
from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.actions import Action, Question
from partytable.scene.colours import DISABLED, GOLD, HOME, TEXT
from partytable.scene.stages import Poster
from partytable.scene.view import Stage, View
from partytable.story.chronicle import Career, Rivalry
from partytable.story.night import Night
from partytable.story.people import Person
from partytable.wording.moves import Line

if TYPE_CHECKING:
    from partytable.app.story.teller import Teller

RUNNERS = 7
DATES = 4  # under the long race


def _tugs(rivalries: Sequence[tuple[str, Rivalry]]) -> Bars:
    bars = (Bar("", r.person.name, (r.ahead, r.level, r.behind), (r.rival.name,)) for _, r in rivalries)
    legend = (
        (translate("Story", "The left name ahead"), GOLD),
        (translate("Story", "Level"), DISABLED),
        (translate("Story", "The right name ahead"), TEXT),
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
    def __init__(self, teller: "Teller", person: Person) -> None:
        super().__init__(teller)
        self.person = person

    def stands(self) -> bool:
        return self.person in self.chronicle.careers

    def view(self) -> View:
        career, rivals = self.chronicle.careers[self.person], self.chronicle.rivals_of(self.person)
        figures = tuple((str(figure), label) for label, figure in _figures(career).items())
        stage = Profile(figures, _tugs(self.part(rivals)) if rivals else None)
        line = Line("" if career.matches else translate("Story", "No finished match yet."))
        return View(
            HOME, career.person.name, translate("Story", "All time"), self.position(rivals), stage, line=line
        )

    def actions(self) -> list[Action]:
        delete = partial(self.teller.delete_player, self.chronicle.careers[self.person])
        turns = self.row_actions(self.chronicle.rivals_of(self.person))
        return [*turns, Action("D", translate("Story", "Delete the player"), delete)]


class AllTime(StoryPage):
    def __init__(self, teller: "Teller") -> None:
        super().__init__(teller)
        self.tab = "W"

    @staticmethod
    def _tabs() -> dict[str, str]:
        return {
            "W": translate("Story", "Wins"),
            "H": translate("Story", "Head to head"),
            "R": translate("Story", "The long race"),
            "E": translate("Story", "Evenings"),
        }

    @property
    def _careers(self) -> list[Career]:
        return list(self.chronicle.careers.values())

    @property
    def _nights(self) -> list[Night]:
        return list(reversed(self.chronicle.nights.values()))

    def _items(self) -> Sequence[object]:
        lists: dict[str, Sequence[object]] = {
            "W": self._careers,
            "H": self.chronicle.rivalries,
            "E": self._nights,
        }
        return lists.get(self.tab, ())

    def _wins(self) -> Bars:
        bars = []
        for key, career in self.part(self._careers):
            figures = tuple(map(str, _figures(career).values()))[:-1]
            bars.append(
                Bar(key, career.person.name, tuple(career.wins_by_game[game] for game in GAMES), figures)
            )
        legend = tuple((game.title, game.palette.accent) for game in GAMES.values())
        best = self._careers[0]
        return Bars(tuple(bars), legend, tuple(_figures(best))[:-1], best.wins)

    def _race(self, runners: list[Career]) -> Race:
        days = [day for day, night in self.chronicle.nights.items() if night.finished]
        steps, lanes = scenes.thinned(0, len(days)), []
        colours = scenes.colours_after(self.chronicle.nights[days[-1]], [career.person for career in runners])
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

    def _stage(self) -> tuple[Stage, str]:
        if self.tab == "W" and self._careers:
            return self._wins(), translate("Story", "Press a player's number to see more.")
        if self.tab == "H" and (rivalries := self.chronicle.rivalries):
            return _tugs(self.part(rivalries)), translate("Story", "Who finishes ahead when both play?")
        if self.tab == "R" and (runners := [career for career in self._careers if career.matches]):
            rest = len(runners[RUNNERS:])
            more = translate("Story", "+%n more, listed under Wins", "", rest) if rest else ""
            return self._race(runners[:RUNNERS]), more
        if self.tab == "E" and self._nights:
            rows = tuple(self._night_row(key, night) for key, night in self.part(self._nights))
            return Listing(rows), translate("Story", "Press an evening's number to see its matches.")
        promise = translate("Story", "Every finished match is counted here.")
        return Poster("trophy", translate("Story", "The cup is waiting"), (promise,)), ""

    def view(self) -> View:
        stage, hint = self._stage()
        return View(
            HOME,
            translate("Story", "All time"),
            words.matches(sum(len(night.finished) for night in self._nights)),
            self.position(self._items()),
            Tabbed(tuple(self._tabs().items()), self.tab, stage),
            line=self.teller.skipped_line() or Line(hint),
        )

    def _choose(self, tab: str) -> None:
        self.tab, self.number = tab, 0

    def _files(self) -> Question:
        labels = {
            "C": (translate("Story", "Save the matches as CSV…"), "Ctrl+E"),
            "B": (translate("Story", "Back everything up…"), "Ctrl+B"),
            "R": (translate("Story", "Restore from a backup…"), "Ctrl+R"),
        }
        want = partial(partial, self.teller.wants.emit)
        answers = [
            Action(key, label, want(f"shortcut {shortcut}")) for key, (label, shortcut) in labels.items()
        ]
        return Question(
            translate("Story", "A restore adds to what is here, and removes nothing."), answers, menu=True
        )

    def actions(self) -> list[Action]:
        teller, keys = self.teller, list(self._tabs())
        tabs = [
            Action(key, label, partial(self._choose, key), place="hidden")
            for key, label in self._tabs().items()
        ]
        before, after = (keys[(keys.index(self.tab) + by) % len(keys)] for by in (-1, 1))
        onward = Action("Right", self._tabs()[after], partial(self._choose, after))
        if self.tab == "W":
            rows = self.row_actions(self._careers, lambda career: PlayerPage(teller, career.person))
        elif self.tab == "E":
            rows = self.row_actions(self._nights, lambda night: NightPage(teller, night.day))
        else:
            rows = self.row_actions(self._items())
        return [
            *tabs,
            Action("Left", self._tabs()[before], partial(self._choose, before), place="hidden"),
            onward,
            replace(onward, key="Space", place="hidden"),
            *rows,
            Action("F", translate("Story", "CSV and backup"), partial(teller.ask, self._files)),
            *teller.skipped_actions(),
        ]
