"""The awards and the best words of Värsta språket."""

from collections.abc import Iterator
from typing import Any

from partytable.core.match import Step
from partytable.games.varsta_spraket.moves import (
    Dialect,
    Duel,
    Examen,
    Final,
    Occupation,
    WordCreator,
    WordStress,
)
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Feat, Highlight, Story, Telling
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
            Award(
                "guesser",
                translate("Awards", "Sharp ears"),
                "square-occupation",
                lambda n: translate("Awards", "Guessed right %n time(s)", "", n),
                goes_to="anyone",
            ),
            Award(
                "creator",
                translate("Awards", "Word inventor"),
                "square-word_creator",
                lambda n: translate("Awards", "Got %n word(s) across", "", n),
                goes_to="anyone",
            ),
            Award(
                "fighter",
                translate("Awards", "Brave heart"),
                "square-duel",
                lambda n: translate("Awards", "Fought %n duel(s)", "", n),
                goes_to="anyone",
            ),
            Award(
                "performer",
                translate("Awards", "Born performer"),
                "square-dialect",
                lambda n: translate("Awards", "Took the stage %n time(s)", "", n),
                goes_to="anyone",
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        turn = step.before.turn
        match move := step.move:
            case Duel():
                yield from (Deed("fighter", seat) for seat in (turn, move.opponent))
                if move.winner is not None:
                    yield Deed("duellist", move.winner)
            case Dialect(refused=False) | Occupation():
                yield Deed("performer", turn)
                yield from (Deed("guesser", seat) for seat in move.guessers or ())
                if move.guessers:
                    yield Deed("mimic", turn, len(move.guessers))
            case WordCreator() if move.guesser is not None:
                yield from (Deed("creator", turn), Deed("guesser", move.guesser))
            case Examen(correct=True):
                yield Deed("scholar", turn)
            case WordStress():
                yield from (Deed("pen", prize.to) for prize in step.transfers if prize.to is not None)

    def feats(self, step: Step[Any]) -> Iterator[Feat]:
        turn, scores = step.before.turn, step.before.scores
        match move := step.move:
            case Duel() if move.winner is not None:
                loser = move.opponent if move.winner == turn else turn
                yield Feat("duel", move.winner, scores[loser] - scores[move.winner], loser)  # the upset
            case Dialect() | Occupation() if move.guessers and len(move.guessers) > 1:
                yield Feat("imitation", turn, len(move.guessers))

    def telling(self, feat: Feat) -> Telling:
        if feat.kind == "duel":
            return Telling(
                "square-duel",
                translate("Feats", "The duel"),
                translate("Feats", "Had the last word"),
                translate("Feats", "Fought bravely"),
            )
        deed = translate("Feats", "{count} guessed right").format(count=feat.size)
        return Telling("emblem-spraket", translate("Feats", "Spot on"), deed)

    def highlights(self, step: Step[Any]) -> Iterator[Highlight]:
        if isinstance(step.move, WordStress | Final):
            for seat, words in (step.move.words or {}).items():
                for word in map(spelled, words):
                    if word and seat in step.after.scores:
                        yield Highlight("word", seat, word, len(word))
