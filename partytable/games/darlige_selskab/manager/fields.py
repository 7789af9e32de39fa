"""Controls that the manager's dialogs share."""

from PySide6.QtWidgets import QComboBox, QLineEdit

from partytable.cards.importing import MAX_NAME_LENGTH
from partytable.core.languages import LANGUAGE_NAMES, LANGUAGES, Language
from partytable.i18n import translate


class LanguageBox(QComboBox):
    def __init__(self, name: str, unset: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.addItems([unset, *LANGUAGE_NAMES.values()])

    @property
    def language(self) -> Language | None:
        return (None, *LANGUAGES)[self.currentIndex()]

    def show_language(self, language: Language | None) -> None:
        self.setCurrentIndex((None, *LANGUAGES).index(language))


def deck_name_field() -> QLineEdit:
    field = QLineEdit(maxLength=MAX_NAME_LENGTH)
    field.setAccessibleName(translate("Decks", "The deck's name"))
    return field


def deck_language_box() -> LanguageBox:
    return LanguageBox(translate("Decks", "The deck's language"), translate("Decks", "No language given"))
