"""The letter grid in words."""

from itertools import groupby
from typing import Any

from partytable.core.match import Step
from partytable.games.letter_grid.moves import CHILDS_SHORTEST, GridOptions
from partytable.games.letter_grid.rules import POINTS_BY_LENGTH, worth
from partytable.i18n import translate
from partytable.wording.moves import Wording, score_changes, seat_names, sentences


def scoring_rule(options: GridOptions, children: str = "") -> str:
    rule = translate("LetterGrid", "1 point for each word.")
    if options.scoring == "length":
        rule = translate("LetterGrid", "Longer words score more.")
    least = translate("LetterGrid", "At least %n letter(s).", "", options.shortest)
    if children:
        least = translate("LetterGrid", "At least {count} letters, or 2 for {names}.").format(
            count=options.shortest, names=children
        )
    shared = translate("LetterGrid", "Shared words score nothing.")
    return sentences(rule, least * (options.shortest > 2), shared * options.shared_words_cancel)


def scale(options: GridOptions) -> tuple[tuple[str, int], ...]:
    """Lengths, such as "3–4" and "8+", with their points."""
    lengths = range(options.shortest, max(options.shortest, *POINTS_BY_LENGTH) + 1)
    rows = []
    for points, alike in groupby(lengths, lambda letters: worth(letters, options)):
        first, *longer = alike
        is_last = points == worth(lengths[-1], options)
        rows.append((f"{first}+" if is_last else "–".join(map(str, [first, *longer[-1:]])), points))
    return tuple(rows)


def head_start_on_paper(options: GridOptions, names: str) -> str:
    """So that nobody leaves the short words out, or doubles twice."""
    short = translate("LetterGrid", "2 letters will do.") * (options.shortest > CHILDS_SHORTEST)
    both = sentences(short, translate("LetterGrid", "The app doubles.") * options.children_double)
    return f"{names}: {both}" if names and both else ""


def head_start(options: GridOptions) -> str:
    """What a child is told, on top of the rule."""
    double = translate("LetterGrid", "Your points count double!")
    short = translate("LetterGrid", "Words of two letters count for you.")
    return sentences(double * options.children_double, short * (options.shortest > CHILDS_SHORTEST))


class GridWording(Wording):
    def drama(self, step: Step[Any]) -> None:
        """The reveal is the big moment."""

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
