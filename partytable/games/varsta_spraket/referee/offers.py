"""The referee's options and dialogs."""

from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import current_language, translate
from partytable.kit.game import Setting, Tool


def word_settings() -> list[Setting]:
    languages = tuple(LANGUAGE_NAMES.items())
    label = translate("Spraket", "The letters' language")
    return [Setting("letters", label, "choice", current_language(), languages)]


def word_tools() -> list[Tool]:
    return []
