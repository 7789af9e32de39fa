"""Word Creator: a secret word, described with made-up ones."""

from dataclasses import replace
from functools import partial

from partytable.games.varsta_spraket.moves import WordCreator
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line


class WordCreatorSquare(Square):
    kind, key = "word_creator", "K"

    def shows_glass(self) -> bool:
        return True

    def move(self) -> WordCreator:
        return WordCreator(guesser=self.draft.picks[0] if self.draft.picks else None, card=self.card)

    def _guessed(self, seat: int) -> None:
        self.session.timer.pause()
        self.session.edit(picks=() if seat in self.draft.picks else (seat,))

    def stage(self) -> Stage:
        steps = (
            translate("Squares", "{name} says 1–6, then draws."),
            translate("Squares", "Describe the word with made-up or compound words."),
            translate("Squares", "No sentences, and no part of the word."),
        )
        return self.steps(
            steps, translate("Squares", "1 letter to the first right guess, and 1 to the creator.")
        )

    def instruction(self) -> Line:
        return Line(
            translate("Squares", "Who guessed it first?"), translate("Squares", "Their number, then Enter.")
        )

    def guess_actions(self) -> list[Action]:
        return self.session.seat_actions(self._guessed, self.opponents, self.draft.picks)

    def verdict(self) -> Action:
        if self.draft.picks:
            return self.confirm(translate("Squares", "Hand out letters"))
        return self.confirm(translate("Squares", "Nobody was right"))

    def slip(self) -> Action:
        fine = partial(self.session.make, WordCreator(slip=True, card=self.card))
        return Action("X", translate("Squares", "Said part of it: costs 1"), fine)

    def actions(self) -> list[Action]:
        glass = self.session.timer.actions()
        glass = [replace(a, place="hidden") if a.key in ("Up", "Down") else a for a in glass]  # no room
        return [*self.guess_actions(), *glass, self.verdict(), self.slip()]
