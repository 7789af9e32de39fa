"""The awards and the best sentences of Det Dårlige Selskab."""

from collections.abc import Iterator
from typing import Any

from partytable.cards.card import BLANK
from partytable.cards.sentence import answer_spans
from partytable.core.match import Step
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import bonus_in_force
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Highlight, Story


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
        if isinstance(played, Round) and ((sentence := (played.sentence or "").strip()) or played.photo):
            # A Bankruptcy is won by the worst answer.
            merit = (
                -1 if played.bonus == "bankruptcy" else len(played.stakes) + 2 * (step.after.phase == "over")
            )
            answers = answer_spans(played.card, sentence) if played.card and sentence else ()
            text = sentence or (played.card.text.replace(BLANK, "____") if played.card else "")
            yield Highlight("sentence", played.winner, text, merit, answers, played.photo)
