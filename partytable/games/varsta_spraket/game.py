"""Värsta språket, as the app's catalogue lists it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from partytable.i18n import translate
from partytable.play.game import Game, GameDialog, Setting, Standalone
from partytable.scene.colours import GOLD, Palette

if TYPE_CHECKING:
    from partytable.play.controller import Controller
    from partytable.play.services import Services

PALETTE = Palette(GOLD, "#113059", "#06111f")


def _free_grid(services: "Services") -> "Controller":
    from partytable.games.varsta_spraket.free_grid import FreeGrid

    return FreeGrid(services)


class Spraket(Game):
    id = "varsta-spraket"
    title = "Värsta språket"
    palette = PALETTE
    emblem = "emblem-spraket"
    sample = (
        {"move": "dialect", "guessers": [2, 3, 5]},
        {"move": "word_stress", "winners": [3, 4]},
        {"move": "occupation", "guessers": [1, 4]},
        {"move": "duel", "opponent": 2, "winner": 4},
        {"move": "word_creator", "guesser": 1},
        {"move": "dialect", "guessers": [2, 3]},
    )

    def tagline(self) -> str:
        return translate("Spraket", "Dialects, duels and words against the hourglass.")

    def advice(self, seats: int, options: Mapping[str, Any]) -> list[str]:
        laying = translate(
            "Spraket", "With the box: tiles in the bag, 8 Duel cards in each holder, pieces on a corner."
        )
        if options.get("no_box"):
            laying = translate(
                "Spraket", "The app has the cards, the letters and a spinner. Bring pens and paper."
            )
        return [laying, translate("Spraket", "The oldest starts. The Language Police plays too.")]

    def suggests_teams(self, seats: int) -> bool:
        return seats > 4

    def settings(self, seats: int) -> list[Setting]:
        from partytable.games.varsta_spraket.cards.offers import card_settings, no_box_setting
        from partytable.games.varsta_spraket.referee.offers import word_settings

        return [
            no_box_setting(),
            Setting("first", translate("Spraket", "Who starts"), "seat"),
            Setting("police", translate("Spraket", "Language Police"), "seat"),
            Setting("target", translate("Spraket", "Letters to the final"), "number", 15),
            *word_settings(),
            *card_settings(),
        ]

    def tools(self) -> list[GameDialog]:
        from partytable.games.varsta_spraket.cards.offers import card_tools
        from partytable.games.varsta_spraket.referee.offers import word_tools

        return [*card_tools(), *word_tools()]

    def standalones(self) -> list[Standalone]:
        return [Standalone("G", translate("Grid", "Letter grid"), _free_grid)]
