"""The awards and the lies of Cowardly Bat."""

from collections.abc import Iterator
from typing import Any

from partytable.core.match import Step
from partytable.games.cowardly_bat.moves import Round
from partytable.games.cowardly_bat.rules import liars, losers
from partytable.i18n import translate
from partytable.play.story import Award, Deed, Feat, Story, Telling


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
                goes_to="teased",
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
            yield from (Deed("liar", seat, weight=int(seat not in lost)) for seat in liars(played))
            yield from (Deed("loser", seat) for seat in lost)

    def feats(self, step: Step[Any]) -> Iterator[Feat]:
        """The greatest lie is one that scored while many lost. A face-up card deceives nobody."""
        if isinstance(played := step.move, Round) and played.cards:
            lost = losers(played)
            for seat in liars(played):
                if seat not in played.face_up:
                    told = f"{played.calls[seat]} {played.cards[seat]}"
                    yield Feat("lie", seat, 0 if seat in lost else 1 + len(lost), detail=told)

    def telling(self, feat: Feat) -> Telling:
        deeds = {
            "beast bird": translate("Feats", "Said Beast, played a Bird"),
            "beast bat": translate("Feats", "Said Beast, played a Bat"),
            "bird beast": translate("Feats", "Said Bird, played a Beast"),
            "bird bat": translate("Feats", "Said Bird, played a Bat"),
        }
        return Telling(feat.detail.split()[1], translate("Feats", "The big lie"), deeds[feat.detail])
