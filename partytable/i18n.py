"""Translation into the interface's language, or for a while into a viewer's own."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from partytable import system
from partytable.assets import TRANSLATIONS
from partytable.core.languages import LANGUAGES, Language

_Arguments = ParamSpec("_Arguments")
_Texts = TypeVar("_Texts")
_interface: Language = "en"
_viewer: ContextVar[Language | None] = ContextVar("viewer", default=None)


@cache
def _translator(name: str, language: Language, folder: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"{name}_{language}", folder)
    return translator


def _ours(language: Language) -> QTranslator:
    return _translator("partytable", language, str(TRANSLATIONS))


def _qts_own(language: Language) -> QTranslator:
    return _translator("qtbase", language, QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))


@lru_cache(maxsize=2048)
def _translated(language: Language, context: str, text: str, count: int) -> str:
    found = _ours(language).translate(context, text, None, count) or text
    return found if count < 0 else found.replace("%n", str(count))


def translate(context: str, text: str, comment: str = "", count: int = -1) -> str:
    """lupdate finds calls by this name and these arguments, when the context and the text are literals."""
    return _translated(current_language(), context, text, count)


def per_language(make: Callable[_Arguments, _Texts]) -> Callable[_Arguments, _Texts]:
    """Keeps what a function makes of our own texts, for one that every key would otherwise call."""
    made = cache(lambda _, *arguments, **named: make(*arguments, **named))
    return wraps(make)(lambda *arguments, **named: made(current_language(), *arguments, **named))


@contextmanager
def speaking(language: Language | None) -> Iterator[None]:
    """`None` is the interface's language."""
    token = _viewer.set(language)
    try:
        yield
    finally:
        _viewer.reset(token)


def system_language() -> Language:
    for tag in QLocale.system().uiLanguages():
        for language in LANGUAGES:
            if tag.partition("-")[0] == language:
                return language
    return "en"


def interface_language() -> Language:
    return _interface


def current_language() -> Language:
    """That of whoever is being spoken to. Never a default for the table."""
    return _viewer.get() or _interface


def current_locale() -> QLocale:
    language = current_language()
    return QLocale("en_GB" if language == "en" else language)


def set_language(language: Language) -> None:
    """The interface's. Needs a running QCoreApplication."""
    global _interface
    QCoreApplication.removeTranslator(_qts_own(_interface))
    _interface = language
    QLocale.setDefault(current_locale())
    QCoreApplication.installTranslator(_qts_own(language))
    _ours(language)  # here, so that no worker thread is the one to make it


def speak_system_language(*, draws: bool = False) -> None:
    """For a command, which has no window: starts as little of Qt as it needs."""
    if QCoreApplication.instance() is None:
        if draws:
            from PySide6.QtGui import QGuiApplication

            QGuiApplication(["partytable", "-platform", system.current.windowless_platform])
        else:
            QCoreApplication(["partytable"])
        set_language(system_language())


def listed(items: Iterable[str]) -> str:
    """As in "Åsa, Bo and Cai". QLocale would do it, but takes a %1 in a name for a placeholder."""
    *first, last = list(items) or [""]
    if not first:
        return last
    return translate("List", "{first} and {last}").format(first=", ".join(first), last=last)
