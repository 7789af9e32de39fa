"""An evening, one of its matches, and its closing ceremony."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from partytable.app.story import scenes, words
from partytable.app.story.ceremony_stages import Champion, Prizes
from partytable.app.story.list_stages import Overview, Row
from partytable.app.story.page import StoryPage
from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.colours import HOME
from partytable.scene.keys import UNDO_KEY
from partytable.scene.stages import Poster
from partytable.scene.view import View
from partytable.sound.speaker import Cue
from partytable.story.night import Night
from partytable.story.people import Played
from partytable.wording.moves import Line

if TYPE_CHECKING:
    from partytable.app.story.teller import Teller

RACES_REPLAYED = 6


class MatchPage(StoryPage):
    def __init__(self, teller: "Teller", path: Path) -> None:
        super().__init__(teller)
        self.path = path

    def stands(self) -> bool:
        return self.path in self.chronicle.matches

    def picture(self) -> View:
        return self.teller.match_view(self.chronicle.matches[self.path])

    def view(self) -> View:
        return self.picture()

    def actions(self) -> list[Action]:
        played = self.chronicle.matches[self.path]
        label = translate("Story", "Open") if played.summary.finished else translate("Story", "Play on")
        return [
            Action("O", label, partial(self.teller.games.open_file, self.path)),
            self.picture_action(),
            Action("D", translate("Story", "Delete the match"), partial(self.teller.delete_match, played)),
        ]


class NightPage(StoryPage):
    """Without a day it is tonight, or the latest evening if nothing has been played tonight."""

    def __init__(self, teller: "Teller", day: date | None = None) -> None:
        super().__init__(teller)
        self._day = day
        self.is_tonight = day is None

    @property
    def night(self) -> Night:
        nights, tonight = self.chronicle.nights, words.tonight()
        day = self._day or max((day for day in nights if day <= tonight), default=tonight)
        return nights.get(day) or Night(day, ())

    def stands(self) -> bool:
        return self._day is None or bool(self.night.matches)

    def picture(self) -> View | None:
        return scenes.champion_view(self.night) if self.night.standings else None

    def _plain(self) -> View:
        day = self.night.day
        title = (
            translate("Story", "Tonight")
            if day == words.tonight()
            else translate("Story", "An earlier evening")
        )
        return View(HOME, title, words.long_date(day))

    def view(self) -> View:
        night = self.night
        if not night.matches:
            promise = translate("Story", "Play a match, and the story of the evening starts here.")
            return replace(
                self._plain(), stage=Poster("trophy", translate("Story", "The cup is waiting"), (promise,))
            )
        rows = tuple(self._row(key, match) for key, match in self.part(night.matches))
        headings = translate("Story", "Standings"), words.matches(len(night.matches))
        no_ranks = translate("Story", "A match counts here once it is finished.")
        stage = Overview(headings, scenes.ranks(night), rows, no_ranks)
        line = self.teller.skipped_line() or Line(words.placing_rule())
        return replace(self._plain(), corner=self.position(night.matches), stage=stage, line=line)

    @staticmethod
    def _row(key: str, match: Played) -> Row:
        game = GAMES[match.summary.game]
        return Row(key, game.emblem, words.outcome(match), f"{match.summary.started:%H:%M} · {game.title}")

    def actions(self) -> list[Action]:
        night, teller = self.night, self.teller
        actions = self.row_actions(night.matches, lambda match: MatchPage(teller, match.path))
        if night.matches:
            start = partial(teller.enter, Ceremony(teller, night.day))
            actions.insert(0, Action("Space", translate("Story", "Closing ceremony"), start))
        if night.standings:
            actions.append(self.picture_action())
        if self.is_tonight:
            actions.append(
                Action("F6", translate("Story", "All time"), partial(teller.wants.emit, "shortcut F6"))
            )
        return actions + teller.skipped_actions()


class Ceremony(NightPage):
    def _programme(self) -> list[Callable[[], View]]:
        """A match's record is read only when its turn comes."""
        night = self.night
        replay = partial(self.teller.match_view, seconds=scenes.REPLAY_SECONDS)
        programme: list[Callable[[], View]] = [self._opening]
        programme += [partial(replay, match) for match in night.finished[-RACES_REPLAYED:]]
        programme += [partial(replace, view) for view in scenes.highlight_views(night)]
        return [*programme, partial(scenes.champion_view, night)] if night.standings else programme

    def _opening(self) -> View:
        night = self.night
        people = {person for match in night.matches for person in match.everyone}
        rounds = sum(match.summary.rounds for match in night.matches)
        counts = (
            translate("Story", "%n player(s)", "", len(people)),
            words.matches(len(night.matches)),
            translate("Story", "%n round(s)", "", rounds),
        )
        lines = (words.long_date(night.day), " · ".join(counts))
        unfinished = len(night.matches) - len(night.finished)
        note = translate("Story", "%n unfinished match(es) will not count for the cup.", "", unfinished)
        stage = Poster("trophy", translate("Story", "The story of the evening"), lines)
        return View(HOME, "", stage=stage, line=Line(note if unfinished else ""))

    def view(self) -> View:
        if not self.night.matches:
            return super().view()
        programme = self._programme()
        number = min(self.number, len(programme) - 1)
        scene = programme[number]()
        subtitle = scene.title if scene.palette != HOME else ""
        title, corner = translate("Story", "Closing ceremony"), f"{number + 1} / {len(programme)}"
        return replace(scene, title=title, subtitle=subtitle, corner=corner)

    def _go(self, number: int) -> None:
        self.number = number
        self.teller.guard_key()
        stage = self.view().stage
        if isinstance(stage, Champion | Prizes):
            self.teller.services.speaker.cue(Cue.VICTORY if isinstance(stage, Champion) else Cue.POINT)

    def actions(self) -> list[Action]:
        last = len(self._programme()) - 1
        number = min(self.number, last)
        onward = Action("Space", translate("Story", "Next"), partial(self._go, number + 1))
        back = Action("Left", translate("Story", "Previous"), partial(self._go, number - 1), number > 0)
        actions = [back, replace(back, key=UNDO_KEY, place="hidden")] if last else []
        if number < last:
            actions = [onward, replace(onward, key="Right", place="hidden"), *actions]
        if self.night.standings:
            skip = Action("Enter", translate("Story", "To the champion"), partial(self._go, last))
            actions.append(skip if number < last else self.picture_action())
        return actions
