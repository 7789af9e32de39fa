"""Värsta språket, as the app's catalogue lists it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from partytable.games.varsta_spraket.colours import PALETTE
from partytable.i18n import translate
from partytable.play.game import Game, GameDialog, Parts, rounds_to_reach
from partytable.play.settings import Setting
from partytable.play.state import Env

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget


class Spraket(Game):
    id = "varsta-spraket"
    title = "Värsta språket"
    palette = PALETTE
    emblem = "emblem-spraket"
    round_seconds = 100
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
        if options.get("box") == "none":
            laying = translate(
                "Spraket", "The app has the cards, the letters and a spinner. Bring pens and paper."
            )
        if options.get("box") == "quiet":
            return [
                laying,
                translate("Spraket", "Keep your own turns and tiles, and call up a square when you want it."),
            ]
        return [laying, translate("Spraket", "The oldest starts. The Language Police plays too.")]

    def suggests_teams(self, seats: int) -> bool:
        return seats > 4

    def settings(self, seats: int) -> list[Setting]:
        from partytable.games.varsta_spraket.settings import settings

        return settings()

    def remembered(self, stored: Mapping[str, Any]) -> Mapping[str, Any]:
        """There was a switch for each part of the box."""
        from partytable.games.varsta_spraket.moves import SpraketOptions

        switches = {
            name: True
            for name, value in stored.items()
            if value is True and name.startswith(("no_", "app_", "spin"))
        }
        return {"box": SpraketOptions.model_validate(switches).box, **stored}

    def usual_rounds(self, seats: int, options: Mapping[str, Any]) -> float:
        letters_a_turn = 0.9 + 0.12 * seats
        return rounds_to_reach(options["target"], seats) / letters_a_turn

    def dialogs(self) -> list[GameDialog]:
        def own_cards(env: Env, parent: "QWidget") -> "QDialog":
            from partytable.cards.manager.dialog import CardManager
            from partytable.games.varsta_spraket.cards.kinds import game_cards

            return CardManager(game_cards(env.documents), env.rng, parent)

        return [
            GameDialog(translate("OwnCards", "Your own cards for Värsta språket"), own_cards),
        ]

    def load(self) -> Parts:
        from partytable.games.varsta_spraket import editor, flow, lessons, rules, story, wording
        from partytable.games.varsta_spraket.cards.own import OwnCards

        return Parts(
            rules.RULES,
            wording.WORDING,
            flow.SpraketFlow(),
            editor.SpraketEditor(),
            story.SpraketStory(),
            lessons.lessons,
            documents=(OwnCards,),
        )
