"""The awards of Cowardly Bat."""

from collections.abc import Iterator
from typing import Any

from partytable.core.match import Step
from partytable.games.cowardly_bat.moves import Round
from partytable.games.cowardly_bat.rules import liars, losers
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Story


class BatStory(Story):
    def awards(self) -> list[Award]:
        return [
            Award(
                "liar",
                translate("Awards", "Boldest liar"),
                "emblem-bat",
                lambda n: translate("Awards", "Told %n lie(s)", "", n),
            ),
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
            ),
        ]

    def marks(self, step: Step[Any]) -> Iterator[Deed]:
        if isinstance(played := step.move, Round):
            lost = losers(played)
            for seat, kind in (played.cards or {}).items():
                if kind == "bat":
                    yield Deed("bat", seat, weight=int(seat not in lost))
            yield from (Deed("liar", seat, weight=int(seat not in lost)) for seat in liars(played))
            yield from (Deed("loser", seat) for seat in lost)
