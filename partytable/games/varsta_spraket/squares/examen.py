"""Värsta Examen: one question, read by the next seat."""

from collections.abc import Callable
from functools import partial

from partytable.games.varsta_spraket.moves import Examen
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.keys import seat_key
from partytable.scene.view import Stage
from partytable.wording.moves import Line


def right_answer(run: Callable[[], object]) -> list[Action]:
    """J is for "ja"."""
    return [Action("Y", translate("Squares", "Right answer"), run), Action("J", "", run, place="hidden")]


class ExamenSquare(Square):
    kind, key = "examen", "E"

    def stage(self) -> Stage:
        steps = (
            translate("Squares", "{next} draws a card, and says how many questions it has."),
            translate("Squares", "{name} picks a number."),
            translate("Squares", "{next} reads the heading and the question."),
        )
        return self.steps(steps, translate("Squares", "1 letter for a right answer."))

    def instruction(self) -> Line:
        return Line(translate("Squares", "Did {name} get it right?").format(name=self.actor))

    def actions(self) -> list[Action]:
        right, wrong = (partial(self.session.make, Examen(correct=c, card=self.card)) for c in (True, False))
        return [
            *right_answer(right),
            Action("N", translate("Squares", "Wrong answer"), wrong),
            # As on the other squares, the seat that gets a letter can be named by its number.
            Action(seat_key(self.table.turn), "", right, place="hidden"),
        ]
