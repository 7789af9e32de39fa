"""Cowardly Bat, as the app's catalogue lists it."""

from collections.abc import Mapping
from typing import Any

from partytable.games.cowardly_bat import USUAL_CARDS
from partytable.i18n import translate
from partytable.play.game import Game, Parts
from partytable.play.settings import Setting, box_setting
from partytable.scene.colours import Palette


class CowardlyBat(Game):
    id = "cowardly-bat"
    title = "Cowardly Bat"
    palette = Palette("#bba2ff", "#2b1d52", "#0d0a18")
    emblem = "emblem-bat"
    round_seconds = 120
    sample = (
        *({"move": "round", "losers": losers} for losers in ([2, 3], [5], [1, 2])),
        {"move": "round", "cards": {"1": "beast", "2": "bat", "3": "bird", "4": "beast", "5": "bat"}},
    )

    def tagline(self) -> str:
        return translate("Bat", "Beast or Bird? Bluff, and end up on the winning side.")

    def advice(self, seats: int, options: Mapping[str, Any]) -> list[str]:
        if self.deals_hands(options):
            return [
                translate(
                    "Bat",
                    "Each phone is dealt %n card(s), from a deck of our own.",
                    "",
                    options.get("rounds") or USUAL_CARDS,
                )
            ]
        return [
            translate("Bat", "Deal out all the cards."),
            translate("Bat", "Give the number of cards each, and the match ends by itself."),
        ]

    def deals_hands(self, options: Mapping[str, Any]) -> bool:
        return bool(options.get("no_box"))

    def warning(self, seats: int) -> str:
        return (
            ""
            if 4 <= seats <= 7
            else translate("Bat", "The game is made for 4 to 7 players, but you decide.")
        )

    def settings(self, seats: int) -> list[Setting]:
        usual = translate("Bat", "as usual")
        return [
            Setting("first", translate("Bat", "Starting player"), "seat"),
            Setting(
                "rounds", translate("Bat", "Cards each"), "number", unset_label=usual, unset_near=USUAL_CARDS
            ),
            box_setting(),
        ]

    def usual_rounds(self, seats: int, options: Mapping[str, Any]) -> float:
        usual = USUAL_CARDS if self.deals_hands(options) else 10  # which makes the box's twenty minutes
        return options.get("rounds") or usual

    def load(self) -> Parts:
        from partytable.games.cowardly_bat import editor, flow, lessons, rules, story, wording

        return Parts(
            rules.RULES,
            wording.WORDING,
            flow.BatFlow(),
            editor.BatEditor(),
            story.BatStory(),
            lessons.lessons,
        )
