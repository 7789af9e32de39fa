"""The awards and the best sentences of Det Dårlige Selskab."""

from collections.abc import Iterator
from typing import Any

from partytable.cards.card import BLANK
from partytable.cards.sentence import answer_spans
from partytable.core.match import Step
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import bonus_in_force
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Feat, Highlight, Story, Telling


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
                goes_to="teased",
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
            Award(
                "judge",
                translate("Awards", "Wise judge"),
                "emblem-selskab",
                lambda n: translate("Awards", "Judged %n round(s)", "", n),
                goes_to="last_resort",
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        if not isinstance(played := step.move, Round):
            return
        yield Deed("judge", step.before.turn)
        if bonus_in_force(step.before, played) == "bankruptcy":
            yield Deed("bankrupt", played.winner, weight=step.before.seat(played.winner).score)
        else:
            yield Deed("favourite", played.winner)
        yield from (Deed("gambler", seat, weight=int(seat == played.winner)) for seat in played.stakes)
        if played.victim is not None:
            yield Deed("thief", played.winner)

    def feats(self, step: Step[Any]) -> Iterator[Feat]:
        if not isinstance(played := step.move, Round):
            return
        if played.victim is not None:
            yield Feat("theft", played.winner, step.after.seat(played.winner).score, played.victim)
        if bonus_in_force(step.before, played) == "bankruptcy":
            if (fortune := step.before.seat(played.winner).score) > 1:
                yield Feat("bankruptcy", played.winner, fortune, is_mishap=True)
        elif (pot := sum(seat != played.winner for seat in played.stakes)) > 1:
            yield Feat("pot", played.winner, pot)

    def telling(self, feat: Feat) -> Telling:
        return {
            "theft": Telling(
                "bonus-pickpocket",
                translate("Feats", "Stop, thief!"),
                translate("Feats", "Stole a point"),
                translate("Feats", "Was robbed"),
            ),
            "bankruptcy": Telling(
                "bonus-bankruptcy",
                translate("Feats", "The great crash"),
                translate("Feats", "From {points} points to 1").format(points=feat.size),
            ),
            "pot": Telling(
                "award-gambler",
                translate("Feats", "The jackpot"),
                translate("Feats", "Took %n stake(s)", "", feat.size),
            ),
        }[feat.kind]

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
