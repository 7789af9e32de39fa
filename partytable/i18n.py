"""The interface's language. It can be switched at any time."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from partytable.assets import TRANSLATIONS
from partytable.core.languages import LANGUAGES, Language

# lupdate finds calls by this name, when the context and the text are literals.
translate = QCoreApplication.translate

_translators: list[QTranslator] = []
_current: Language = "en"


def system_language() -> Language:
    for tag in QLocale.system().uiLanguages():
        for language in LANGUAGES:
            if tag.partition("-")[0] == language:
                return language
    return "en"


def current_language() -> Language:
    return _current


def set_language(language: Language) -> None:
    """Needs a running QCoreApplication."""
    global _current
    _current = language
    QLocale.setDefault(QLocale("en_GB" if language == "en" else language))
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("partytable", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)


def speak_system_language(*, draws: bool = False) -> None:
    """For a command, which has no window: starts as little of Qt as it needs."""
    if QCoreApplication.instance() is None:
        if draws:
            from PySide6.QtGui import QGuiApplication

            QGuiApplication(["partytable", "-platform", "offscreen"])
        else:
            QCoreApplication(["partytable"])
        set_language(system_language())


def listed(items: Iterable[str]) -> str:
    """As in "Åsa, Bo and Cai". QLocale would do it, but takes a %1 in a name for a placeholder."""
    *first, last = list(items) or [""]
    if not first:
        return last
    return translate("List", "{first} and {last}").format(first=", ".join(first), last=last)
