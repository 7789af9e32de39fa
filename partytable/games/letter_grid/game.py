"""The letter grid, as the app's catalogue lists it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from partytable.core.languages import LANGUAGE_NAMES
from partytable.games.letter_grid.colours import PALETTE
from partytable.i18n import interface_language, translate
from partytable.play.game import Game, GameDialog, Parts
from partytable.play.settings import Setting
from partytable.play.state import Env

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget


def _word_lists(env: Env, parent: "QWidget") -> "QDialog":
    from partytable.words.dialog import WordsDialog

    return WordsDialog(env.documents, parent)


class LetterGridGame(Game):
    id = "letter-grid"
    palette = PALETTE
    emblem = "emblem-grid"
    decides_cups = True
    round_seconds = 210
    sample = (
        {"move": "round", "points": {"1": 4, "2": 6, "3": 2, "4": 5, "5": 3}},
        {
            "move": "round",
            "words": {"1": ["late", "tale"], "3": ["tale", "steal", "least"]},
            "points": {"2": 2, "4": 1},
        },
    )

    @property
    def title(self) -> str:
        return translate("Grid", "Letter grid")

    def first_rules(self) -> Mapping[str, Any]:
        """Good words beat fast thumbs."""
        return {"scoring": "length", "shortest": 3}

    def tagline(self) -> str:
        return translate("LetterGrid", "Find the best words before the sand is out. No box needed.")

    def advice(self, seats: int, options: Mapping[str, Any]) -> list[str]:
        return [translate("LetterGrid", "Everyone needs a pen and paper, or a phone.")]

    def settings(self, seats: int) -> list[Setting]:
        scorings = (
            ("words", translate("LetterGrid", "per word")),
            ("length", translate("LetterGrid", "by length")),
        )
        languages, lengths = tuple(LANGUAGE_NAMES.items()), tuple((n, str(n)) for n in range(2, 6))
        return [
            Setting(
                "rounds",
                translate("History", "Rounds"),
                "number",
                5,
                unset_label=translate("LetterGrid", "no limit"),
            ),
            Setting("size", translate("LetterGrid", "Grid"), "choice", 4, ((4, "4 × 4"), (5, "5 × 5"))),
            Setting("seconds", translate("Settings", "Seconds in the hourglass"), "number", 90, step=15),
            Setting("scoring", translate("LetterGrid", "Points"), "choice", "words", scorings),
            Setting("shortest", translate("LetterGrid", "Shortest word"), "choice", 2, lengths),
            Setting(
                "letters", translate("LetterGrid", "Words in"), "choice", interface_language(), languages
            ),
            Setting("police", translate("Spraket", "Language Police"), "seat", at_setup=False),
            Setting(
                "shared_words_cancel",
                translate("Referee", "Shared words cancel"),
                "switch",
                False,
                at_setup=False,
            ),
            Setting(
                "children_double",
                translate("LetterGrid", "A child's points count double"),
                "switch",
                True,
                at_setup=False,
            ),
        ]

    def usual_rounds(self, seats: int, options: Mapping[str, Any]) -> float:
        return options["rounds"] or 8

    def dialogs(self) -> list[GameDialog]:
        return [GameDialog(translate("Referee", "Word lists…"), _word_lists)]

    def standalone(self) -> str:
        return translate("LetterGrid", "Quick &grid")

    def load(self) -> Parts:
        from partytable.games.letter_grid import editor, flow, lessons, quick_grid, rules, story, wording

        parts = rules.RULES, wording.WORDING, flow.GridFlow(), editor.GridEditor(), story.GridStory()
        return Parts(*parts, lessons.lessons, standalone=(quick_grid.QuickGrid(), quick_grid.QuickRound()))
