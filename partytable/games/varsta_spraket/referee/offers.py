"""The referee's options and dialogs."""

from typing import TYPE_CHECKING

from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import current_language, translate
from partytable.play.game import GameDialog, Setting

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget

    from partytable.play.services import Services


def word_settings() -> list[Setting]:
    languages = tuple(LANGUAGE_NAMES.items())
    bag, cancel = translate("Referee", "The app holds the bag"), translate("Referee", "Shared words cancel")
    return [
        Setting(
            "letters", translate("Spraket", "Letters and cards in"), "choice", current_language(), languages
        ),
        Setting("app_holds_bag", bag, "switch", False, at_setup=False, remembered=True),
        Setting("shared_words_cancel", cancel, "switch", False, at_setup=False, remembered=True),
    ]


def _words_dialog(services: "Services", parent: "QWidget") -> "QDialog":
    from partytable.games.varsta_spraket.referee.dialog import WordsDialog

    return WordsDialog(services, parent)


def word_tools() -> list[GameDialog]:
    return [GameDialog("words", translate("Referee", "Word lists…"), _words_dialog)]
