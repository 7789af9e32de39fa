"""Word Stress: everyone finds words in the grid."""

from functools import cached_property

from partytable.core.moves import Play
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.moves import WordStress
from partytable.games.varsta_spraket.referee.grid_round import (
    grid_actions,
    grid_stage,
    shows_glass,
    shows_lists,
)
from partytable.games.varsta_spraket.referee.match_desk import MatchDesk
from partytable.games.varsta_spraket.referee.review import undecided_line
from partytable.games.varsta_spraket.referee.task import task_actions
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line, seat_names


class WordStressSquare(Square):
    kind, key = "word_stress", "W"

    @cached_property
    def desk(self) -> MatchDesk:
        return MatchDesk.of(self.session)

    def shows_glass(self) -> bool:
        return shows_glass(self.desk)

    def open(self) -> None:
        super().open()
        self.desk.take_up(self.desk.sheet)
        if self.session.timer.state == "ready" and self.desk.sheet.lists:
            self.session.timer.finish()

    def reopened(self, move: Play) -> Draft:
        assert isinstance(move, WordStress)
        if move.grid:
            self.session.timer.finish()
        return super().reopened(move)

    def step_back(self) -> bool:
        """Leaving puts the round aside: its tiles, words and time come back with the square."""
        desk, timer = self.desk, self.session.timer
        if desk.task:
            desk.task.close()
        elif timer.active and not self.draft.picks:
            timer.pause()
        else:
            if not self.draft.picks:
                desk.keep(desk.parked())
            super().step_back()
        return True

    def parties(self) -> tuple[int, ...]:
        task = self.desk.task
        return (task.seat,) if task and task.seat else ()

    def _by_lists(self) -> bool:
        """Seats that the table names outrank the lists."""
        return not self.draft.picks and shows_lists(self.desk)

    def _leaders(self) -> tuple[int, ...]:
        counts = self.desk.scores().counts
        return tuple(seat for seat, count in counts.items() if count and count == max(counts.values()))

    def chosen(self) -> tuple[int, ...]:
        if self.desk.task:
            return self.parties()
        return self._leaders() if self._by_lists() else self.draft.picks

    def seat_note(self, seat: int) -> str:
        return self.desk.words_note(seat)

    def move(self) -> WordStress | None:
        desk = self.desk
        if desk.task:
            return None
        grid = desk.sheet.grid if self.session.timer.state != "ready" else None
        scores = desk.scores()
        if self._by_lists():
            return WordStress(counts=scores.counts, grid=grid, words=scores.approved or None)
        return WordStress(winners=self.draft.picks, grid=grid, words=scores.approved or None)

    def stage(self) -> Stage:
        return grid_stage(self.desk)

    def instruction(self) -> Line:
        desk = self.desk
        if desk.task:
            return desk.task.line()
        if self._by_lists():
            leaders = self._leaders()
            text = translate("Referee", "Most words: {names}.").format(names=seat_names(self.table, leaders))
            todo = undecided_line(desk) or translate("Referee", "Enter pays out.")
            return Line(text if leaders else translate("Referee", "No word counts."), todo)
        if self.session.timer.state == "done" or self.draft.picks:
            how = translate("Squares", "Their numbers, then Enter.")
            return Line(translate("Squares", "Who found the most words?"), how)
        return Line(todo=translate("Squares", "1 letter for the most words. In a tie, 1 each."))

    def actions(self) -> list[Action]:
        session, desk, picks = self.session, self.desk, self.draft.picks
        if desk.task:
            return task_actions(desk.task)
        pays = bool(picks) or (self._by_lists() and bool(self._leaders()))
        label = translate("Referee", "Pay out") if pays else translate("Squares", "Nobody found a word")
        # Typed lists cannot be scored until the word list is open.
        waiting = session.timer.active or (any(desk.sheet.lists.values()) and not desk.referee)
        return [
            *session.seat_actions(self.toggle, self.table.in_play, picks),
            *grid_actions(desk, winner_named=bool(picks)),
            self.confirm(label, enabled=bool(picks) or not waiting),
            *([] if picks else desk.way_back()),
        ]
