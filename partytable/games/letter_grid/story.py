"""The awards and the best words in the letter grid."""

from collections.abc import Iterator
from typing import Any

from partytable.core.match import Step
from partytable.games.letter_grid.moves import Round
from partytable.games.letter_grid.rules import finds
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Highlight, Story
from partytable.wording.moves import score_changes


class GridStory(Story):
    def awards(self) -> list[Award]:
        return [
            Award(
                "searcher",
                translate("Awards", "Sharpest eyes"),
                "emblem-grid",
                lambda n: translate("Awards", "Was best in %n round(s)", "", n),
            ),
            Award(
                "original",
                translate("Awards", "A mind of one's own"),
                "square-word_creator",
                lambda n: translate("Awards", "Found %n word(s) that nobody else did", "", n),
            ),
            Award(
                "collector",
                translate("Awards", "Word collector"),
                "square-word_stress",
                lambda n: translate("Awards", "Found %n word(s) in the grid", "", n),
                goes_to="anyone",
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        if not isinstance(played := step.move, Round):
            return
        gains = score_changes(step.before, step.after)
        yield from (
            Deed("searcher", seat, weight=gain) for seat, gain in gains.items() if gain == max(gains.values())
        )
        found = finds(played, step.before.options)
        yield from (Deed("collector", seat) for find in found for seat in find.points)
        if len(played.words or ()) > 1 and not any((played.points or {}).values()):  # paper may have them too
            alone = (find.points for find in found if len(find.points) == 1)
            yield from (Deed("original", seat) for points in alone for seat in points if points[seat])

    def highlights(self, step: Step[Any]) -> Iterator[Highlight]:
        for find in finds(step.move, step.before.options) if isinstance(step.move, Round) else ():
            yield from (Highlight("word", seat, find.word.lower(), len(find.word)) for seat in find.points)
