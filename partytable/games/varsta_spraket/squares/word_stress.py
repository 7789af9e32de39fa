"""Word Stress: everyone finds words in the grid."""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.grid_scene import COUNTDOWN_SECONDS, letter_grid
from partytable.games.varsta_spraket.moves import WordStress
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.kit.actions import Action
from partytable.kit.view import Stage
from partytable.wording.moves import Line
from partytable.words.bag import deal_grid


class WordStressSquare(Square):
    kind, key = "word_stress", "W"

    def shows_glass(self) -> bool:
        return True

    def open(self) -> None:
        super().open()
        if self.draft.words.grid is None:
            self._deal()

    def _deal(self) -> None:
        self.session.timer.reset()
        grid = deal_grid(self.session.letters, self.session.services.rng)
        self.session.edit(words=self.draft.words.but(grid=grid))

    def reopened(self, move: Play) -> Draft:
        assert isinstance(move, WordStress)
        if move.grid:
            self.session.timer.finish()
        return super().reopened(move)

    def parties(self) -> tuple[int, ...]:
        return ()

    def move(self) -> WordStress:
        shown = self.session.timer.state != "ready"
        return WordStress(winners=self.draft.picks, grid=self.draft.words.grid if shown else None)

    def stage(self) -> Stage:
        return letter_grid(self.draft.words.grid, self.session.timer)

    def instruction(self) -> Line:
        if self.session.timer.state == "done" or self.draft.picks:
            how = translate("Squares", "Their numbers, then Enter.")
            return Line(translate("Squares", "Who found the most words?"), how)
        return Line(todo=translate("Squares", "1 letter for the most words, and to each in a tie."))

    def actions(self) -> list[Action]:
        session, picks = self.session, self.draft.picks
        timer = session.timer
        label = (
            translate("Squares", "Hand out letters") if picks else translate("Squares", "Nobody found a word")
        )
        start = timer.actions(COUNTDOWN_SECONDS) if self.draft.words.grid else []
        return [
            *session.seat_actions(self.toggle, self.table.in_play, picks),
            *start,
            self.confirm(label, enabled=bool(picks) or not timer.active),
            Action("N", translate("Grid", "New tiles"), self._deal, not timer.active),
        ]
