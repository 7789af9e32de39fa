"""Guess the Dialect and Guess the Occupation: one reads, and the others guess."""

from functools import partial

from partytable.games.varsta_spraket.moves import Dialect, Occupation
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line


def swedish_dialects() -> list[tuple[str, str]]:
    """The eight in the box, with hints of our own."""
    return [
        ("skånska", translate("Dialects", "A throaty R, and vowels that glide")),
        ("stockholmska", translate("Dialects", "Quick and nasal, with ä close to e")),
        ("göteborgska", translate("Dialects", "A cheerful tune that rises at the end")),
        ("småländska", translate("Dialects", "R drops out: “kort” becomes “kott”")),
        ("norrländska", translate("Dialects", "Slow, a thick L, clipped endings")),
        ("östgötska", translate("Dialects", "Drawn-out, wide-open vowels; r like w")),
        ("värmländska", translate("Dialects", "Rolling, a thick L, e-endings")),
        ("gotländska", translate("Dialects", "Diphthongs: “sten” becomes “stain”")),
    ]


class Imitation(Square):
    def payout(self) -> str:
        return translate(
            "Squares", "1 letter for a right guess. The reader gets 1, or 2 if several are right."
        )

    def instruction(self) -> Line:
        return Line(
            translate("Squares", "Who guessed right?"), translate("Squares", "Their numbers, then Enter.")
        )

    def actions(self) -> list[Action]:
        picks = self.draft.picks
        label = (
            translate("Squares", "Hand out letters") if picks else translate("Squares", "Nobody was right")
        )
        return [*self.session.seat_actions(self.toggle, self.opponents, picks), self.confirm(label)]


class DialectSquare(Imitation):
    kind, key = "dialect", "D"

    def move(self) -> Dialect:
        return Dialect(guessers=self.draft.picks, card=self.card)

    def stage(self) -> Stage:
        steps = (
            translate("Squares", "{name} says 1–5, then draws."),
            translate(
                "Squares", "Read that sentence in its dialect. If it says “optional”, take any but your own."
            ),
            translate("Squares", "The others write a guess."),
        )
        return self.steps(steps, self.payout(), swedish_dialects())

    def refusal(self) -> Action:
        refuse = partial(self.session.make, Dialect(refused=True, card=self.card))
        return Action("X", translate("Squares", "Refuses: costs 1"), refuse)

    def actions(self) -> list[Action]:
        return [*super().actions(), self.refusal()]


class OccupationSquare(Imitation):
    kind, key = "occupation", "O"

    def move(self) -> Occupation:
        return Occupation(guessers=self.draft.picks, card=self.card)

    def stage(self) -> Stage:
        steps = (
            translate("Squares", "{name} says 1–5, then draws."),
            translate("Squares", "Read that text the way someone in the job would."),
            translate("Squares", "The others write a guess from the list."),
        )
        return self.steps(steps, self.payout())
