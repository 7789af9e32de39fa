"""The awards and the best sentences of Det Dårlige Selskab."""

import re
from collections.abc import Iterator
from typing import Any

from partytable.core.languages import LANGUAGES
from partytable.core.match import Step
from partytable.decks.sentence import answer_spans
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import bonus_in_force
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Highlight, Story
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled

LONGEST_SENTENCE = 900


def _has_slur(sentence: str) -> bool:
    """Judged in the sentence's own language: an everyday word in one is a slur in another."""
    words = re.findall(r"[^\W\d_]+", spelled(sentence))
    lexicons = [bundled(language) for language in LANGUAGES]
    marked = [any(word in lexicon.offensive for word in words) for lexicon in lexicons]
    if not any(marked):
        return False
    listed = [sum(word in lexicon.words for word in words) for lexicon in lexicons]
    return any(slur and count == max(listed) for slur, count in zip(marked, listed, strict=True))


class SelskabStory(Story):
    def awards(self) -> list[Award]:
        return [
            Award(
                "favourite",
                translate("Awards", "The judge's favourite"),
                "award-favourite",
                lambda n: translate("Awards", "Gave the best answer %n time(s)", "", n),
            ),
            Award(
                "bankrupt",
                translate("Awards", "Most bankrupt"),
                "bonus-bankruptcy",
                lambda n: translate("Awards", "Went bankrupt %n time(s)", "", n),
            ),
            Award(
                "gambler",
                translate("Awards", "Boldest gambler"),
                "award-gambler",
                lambda n: translate("Awards", "Staked %n point(s)", "", n),
            ),
            Award(
                "thief",
                translate("Awards", "Lightest fingers"),
                "bonus-pickpocket",
                lambda n: translate("Awards", "Stole %n point(s)", "", n),
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        if not isinstance(played := step.move, Round):
            return
        if bonus_in_force(step.before, played) == "bankruptcy":
            yield Deed("bankrupt", played.winner, weight=step.before.seat(played.winner).score)
        else:
            yield Deed("favourite", played.winner)
        yield from (Deed("gambler", seat, weight=int(seat == played.winner)) for seat in played.stakes)
        if played.victim is not None:
            yield Deed("thief", played.winner)

    def highlights(self, step: Step[Any]) -> Iterator[Highlight]:
        played = step.move
        # A Bankruptcy is won by the worst answer.
        if isinstance(played, Round) and played.bonus != "bankruptcy":
            sentence = (played.sentence or "").strip()
            if 0 < len(sentence) <= LONGEST_SENTENCE and not _has_slur(sentence):
                merit = len(played.stakes) + 2 * (step.after.phase == "over")
                answers = answer_spans(played.card, sentence) if played.card else ()
                yield Highlight("sentence", played.winner, sentence, merit, answers)
