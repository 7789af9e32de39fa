"""Värsta språket, as the app's catalogue lists it."""

from typing import TYPE_CHECKING

from partytable.games.varsta_spraket.cards.offers import card_settings, card_tools, no_box_setting
from partytable.games.varsta_spraket.referee.offers import word_settings, word_tools
from partytable.games.varsta_spraket.rules import RULES
from partytable.games.varsta_spraket.wording import SpraketWording
from partytable.i18n import translate
from partytable.kit.colours import GOLD, Palette
from partytable.kit.game import Game, Setting, Tool

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.session import SpraketSession
    from partytable.kit.editor import Editor
    from partytable.kit.story import Story

PALETTE = Palette(GOLD, "#113059", "#06111f")


class Spraket(Game):
    title = "Värsta språket"
    rules = RULES
    wording = SpraketWording()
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

    def advice(self, seats: int) -> list[str]:
        start = translate("Spraket", "The oldest starts. The Language Police plays too.")
        if self.suggests_teams(seats):
            start = translate("Spraket", "The oldest starts. The Police plays too. Try teams!")
        return [
            translate(
                "Spraket", "With the box: tiles in the bag, 8 Duel cards in each holder, pieces on a corner."
            ),
            start,
        ]

    def suggests_teams(self, seats: int) -> bool:
        return seats > 4

    def settings(self, seats: int) -> list[Setting]:
        return [
            no_box_setting(),
            Setting("first", translate("Spraket", "Who starts"), "seat"),
            Setting("police", translate("Spraket", "Language Police"), "seat"),
            Setting("target", translate("Spraket", "Letters to the final"), "number", 15),
            *word_settings(),
            *card_settings(),
        ]

    def tools(self) -> list[Tool]:
        return [*card_tools(), *word_tools()]

    def session_type(self) -> "type[SpraketSession]":
        from partytable.games.varsta_spraket.session import SpraketSession

        return SpraketSession

    def editor(self) -> "Editor":
        from partytable.games.varsta_spraket.editor import EDITOR

        return EDITOR

    def story(self) -> "Story":
        from partytable.games.varsta_spraket.story import STORY

        return STORY
