"""The awards and the best words of Värsta språket."""

from collections.abc import Iterator
from typing import Any

from partytable.core.match import Step
from partytable.games.varsta_spraket.moves import Dialect, Duel, Examen, Final, Occupation, WordStress
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Highlight, Story
from partytable.words.letters import spelled


class SpraketStory(Story):
    def awards(self) -> list[Award]:
        return [
            Award(
                "duellist",
                translate("Awards", "Duel champion"),
                "square-duel",
                lambda n: translate("Awards", "Won %n duel(s)", "", n),
            ),
            Award(
                "mimic",
                translate("Awards", "Best mimic"),
                "square-dialect",
                lambda n: translate("Awards", "Was recognised %n time(s)", "", n),
            ),
            Award(
                "pen",
                translate("Awards", "Quickest pen"),
                "square-word_stress",
                lambda n: translate("Awards", "Found the most words %n time(s)", "", n),
            ),
            Award(
                "scholar",
                translate("Awards", "Top of the class"),
                "square-examen",
                lambda n: translate("Awards", "Knew %n answer(s)", "", n),
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        turn = step.before.turn
        match move := step.move:
            case Duel() if move.winner is not None:
                yield Deed("duellist", move.winner)
            case Dialect() | Occupation() if move.guessers:
                yield Deed("mimic", turn, len(move.guessers))
            case Examen(correct=True):
                yield Deed("scholar", turn)
            case WordStress():
                yield from (Deed("pen", prize.to) for prize in step.transfers if prize.to is not None)

    def highlights(self, step: Step[Any]) -> Iterator[Highlight]:
        if isinstance(step.move, WordStress | Final):
            for seat, words in (step.move.words or {}).items():
                for word in map(spelled, words):
                    if word and seat in step.after.scores:
                        yield Highlight("word", seat, word, len(word))
