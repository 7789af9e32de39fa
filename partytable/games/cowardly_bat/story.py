"""The awards of Cowardly Bat."""

from collections.abc import Iterator
from typing import Any

from partytable.core.match import Step
from partytable.games.cowardly_bat.moves import Round
from partytable.games.cowardly_bat.rules import losers
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Story


class BatStory(Story):
    def awards(self) -> list[Award]:
        return [
            Award(
                "bat",
                translate("Awards", "Most cowardly bat"),
                "bat",
                lambda n: translate("Awards", "Played %n Bat(s)", "", n),
            ),
            Award(
                "loser",
                translate("Awards", "Friend of lost causes"),
                "bird",
                lambda n: translate("Awards", "On the losing side %n time(s)", "", n),
                goes_to="teased",
            ),
            Award(
                "beast",
                translate("Awards", "Wild at heart"),
                "beast",
                lambda n: translate("Awards", "Played %n Beast(s)", "", n),
                goes_to="anyone",
            ),
            Award(
                "bird",
                translate("Awards", "Free as a bird"),
                "bird",
                lambda n: translate("Awards", "Played %n Bird(s)", "", n),
                goes_to="anyone",
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        if isinstance(played := step.move, Round):
            lost = losers(played)
            for seat, kind in (played.cards or {}).items():
                yield Deed(kind, seat, weight=int(seat not in lost))
            yield from (Deed("loser", seat) for seat in lost)
