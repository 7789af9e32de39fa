"""The letter grid in words."""

from typing import Any

from partytable.core.match import Step
from partytable.games.letter_grid.moves import CHILDS_SHORTEST, GridOptions
from partytable.i18n import translate
from partytable.wording.moves import Wording, score_changes, seat_names, sentences


def scoring_rule(options: GridOptions) -> str:
    rule = translate("LetterGrid", "1 point for each word.")
    if options.scoring == "length":
        rule = translate("LetterGrid", "Longer words score more.")
    least = translate("LetterGrid", "At least %n letter(s).", "", options.shortest)
    shared = translate("LetterGrid", "Shared words score nothing.")
    return sentences(rule, least * (options.shortest > 2), shared * options.shared_words_cancel)


def head_start(options: GridOptions) -> str:
    """What a child is told, on top of the rule."""
    double = translate("LetterGrid", "Your points count double!")
    short = translate("LetterGrid", "Words of two letters count for you.")
    return sentences(double * options.children_double, short * (options.shortest > CHILDS_SHORTEST))


class GridWording(Wording):
    def play(self, step: Step[Any]) -> str:
        gains = score_changes(step.before, step.after)
        if not gains:
            return translate("LetterGrid", "Nobody scored.")
        most = max(gains.values())
        best = seat_names(step.before, (seat for seat, gain in gains.items() if gain == most))
        return translate("LetterGrid", "Best in the round: {names}, with %n point(s).", "", most).format(
            names=best
        )

    def refusals(self) -> dict[str, str]:
        return {}


WORDING = GridWording()
