"""The Language Police's desk: one round's tiles and words, and what is being done with them."""

from dataclasses import replace
from functools import lru_cache, partial
from operator import is_not

from PySide6.QtCore import QObject

from partytable.core.languages import Language
from partytable.games.varsta_spraket.grid_scene import COUNTDOWN_SECONDS
from partytable.games.varsta_spraket.referee.draft import Sheet
from partytable.games.varsta_spraket.referee.source import WordSource
from partytable.games.varsta_spraket.referee.task import Task
from partytable.games.varsta_spraket.referee.tile_scene import Board, GridBoard, RackBoard, Trace
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.controller import Controller
from partytable.play.scribe import SavedGlass
from partytable.scene.keys import UNDO_KEY
from partytable.wording.moves import sentences
from partytable.wording.words import describe_error
from partytable.words.errors import WordsError
from partytable.words.grid import Grid
from partytable.words.letters import SHORTEST_WORD
from partytable.words.rack import Rack
from partytable.words.referee import Referee
from partytable.words.scoring import Scores, score_lists


@lru_cache(maxsize=32)
def _parsed(text: str, language: Language, *, rack: bool) -> Grid | Rack | None:
    """A record from elsewhere can hold anything."""
    try:
        return (Rack if rack else Grid).parse(text, language)
    except WordsError:
        return None


class Desk(QObject):
    """A match and the stand-alone grid each say where the sheet is kept and who plays."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller = controller
        self.timer = controller.timer
        self.source = WordSource(controller.services, self)
        self.task: Task | None = None
        self.checked: set[str] = set()  # disputed words, which nobody has missed
        self.lists_are_in = False
        self._replaced: Sheet | None = None
        self._scored: tuple[tuple[object, ...], Scores] | None = None
        self.source.opened.connect(controller.refresh)
        self.timer.changed.connect(self._follow_sand)

    # What a subclass supplies

    @property
    def sheet(self) -> Sheet:
        raise NotImplementedError

    def keep(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def letters(self) -> Language:
        raise NotImplementedError

    def seats(self) -> tuple[int, ...]:
        raise NotImplementedError

    def name(self, seat: int) -> str:
        raise NotImplementedError

    def grounds(self) -> tuple[object, ...]:
        """All that the scores depend on, apart from the word list."""
        return self.sheet, self.letters()

    def judge(self, seat: int | None) -> str:
        """The name of whoever decides on that seat's words, if there is a Police."""
        return ""

    def plays_grid(self) -> bool:
        return True

    def in_final(self) -> bool:
        return False

    def cancelling(self) -> bool:
        return False

    def held_racks(self) -> dict[int, str] | None:
        """`None` if the tiles are physical."""
        return None

    def tile_count(self, seat: int) -> int:
        """In the final."""
        return 0

    # The tiles and the words

    @property
    def language(self) -> Language:
        return self.sheet.dealt_in or self.letters()

    @property
    def referee(self) -> Referee | None:
        return self.source.referee(self.language)

    def racks(self) -> dict[int, str]:
        held = self.held_racks()
        return self.sheet.racks if held is None else held

    def tiles(self, seat: int | None) -> Grid | Rack | None:
        text = self.racks().get(seat or 0) if self.in_final() else self.sheet.grid
        return _parsed(text, self.language, rack=self.in_final()) if text else None

    def lacks_tiles(self, seat: int) -> bool:
        """The app holds the seat's tiles in the final, and they are too few for any word."""
        return self.in_final() and self.held_racks() is not None and self.tile_count(seat) < SHORTEST_WORD

    def board(self, seat: int | None, trace: Trace | None = None) -> Board:
        if self.in_final() and seat:
            return RackBoard(self.racks().get(seat, ""), seat, self.name(seat), trace)
        return GridBoard(self.sheet.grid or "", trace)

    def scores(self) -> Scores:
        """Asked for many times in each view, so it is kept for as long as its grounds are the very same."""
        referee, lists = self.referee, self.sheet.lists
        grounds = (referee, *self.grounds())
        if self._scored is None or any(map(is_not, grounds, self._scored[0])):
            tiles = {seat: found for seat in self.seats() if seat in lists and (found := self.tiles(seat))}
            claims = {seat: lists[seat] for seat in tiles}
            scores = (
                score_lists(referee, claims, tiles, cancelling=self.cancelling()) if referee else Scores()
            )
            self._scored = (grounds, scores)
        return self._scored[1]

    def write(self, **changes: object) -> None:
        self._replaced = None
        self.keep(self.sheet.but(**changes))

    def turn_to(self, task: Task | None) -> None:
        self.task = task
        self.controller.refresh()

    def clear(self) -> None:
        """The round is over, or its tiles are gone."""
        self.task, self.checked, self.lists_are_in = None, set(), False

    def trouble(self) -> str:
        """Why words are not judged by the list that the household expects."""
        error = self.source.trouble(self.language)
        if error is None:
            return "" if self.referee else translate("Referee", "Opening the word list…")
        instead = translate("Referee", "The app's word list is used instead.") if self.referee else ""
        return sentences(describe_error(error), instead)

    # The hourglass

    def _follow_sand(self) -> None:
        state, sheet = self.timer.state, self.sheet
        if state != "done" and self.task:
            self.turn_to(None)
        if state == "done":
            self._replaced = None
        # Dealt only now, so that there is nothing to leak, and the lists have had the 3-2-1 to open.
        if state == "running" and self.plays_grid() and not sheet.grid and not sheet.on_board:
            self.keep(sheet.but(grid=self.source.deal(self.language), dealt_in=self.language))

    def parked(self) -> Sheet:
        """The sheet, with the hourglass as it stands."""
        return self.sheet.but(glass=SavedGlass.of(self.timer))

    def take_up(self, sheet: Sheet) -> None:
        self._replaced = None
        self.keep(sheet.but(glass=None))
        if sheet.glass:
            self.timer.restore(sheet.glass.seconds, sheet.glass.left)
        else:
            self.timer.reset()

    def keep_way_back(self, sheet: Sheet | None, what: str = "") -> None:
        """One slip of a key must cost neither tiles, words nor time."""
        self._replaced = sheet
        if what:
            self.controller.say(what, translate("Referee", "⌫ takes it back."))

    def way_back(self) -> list[Action]:
        if self._replaced is None:
            return []
        return [Action(UNDO_KEY, "", partial(self.take_up, self._replaced), place="hidden")]

    def _restart(self) -> None:
        before = (self.timer.state == "countdown" and self._replaced) or self.parked()
        self.timer.restart(COUNTDOWN_SECONDS)
        self.keep_way_back(before, translate("Referee", "The hourglass starts again."))

    def end_time(self, what: str = "") -> None:
        if self.timer.state != "done":
            before = self.parked()
            self.timer.finish()
            self.keep_way_back(before, what)

    def glass_actions(self, *, physical: bool) -> list[Action]:
        """A table with physical tiles may have used the box's hourglass too."""
        actions = [
            replace(action, run=self._restart) if action.key == "T" else action
            for action in self.timer.actions(COUNTDOWN_SECONDS)
        ]
        state, glass = self.timer.state, self.timer.glass
        begun = state == "running" or (state == "paused" and glass.held != glass.seconds)
        if begun or (physical and state in ("ready", "paused")):
            stop = partial(self.end_time, translate("Referee", "The hourglass is stopped."))
            actions.append(Action("P", translate("Referee", "Time is up"), stop))
        return actions
