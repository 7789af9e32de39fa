"""Starts the app."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from partytable.app.errors import catch_errors
from partytable.app.household import Household
from partytable.app.single_instance import SingleInstance
from partytable.app.window import MainWindow
from partytable.i18n import set_language, system_language, translate
from partytable.store.disk import home_folder
from partytable.widgets.collector import collect_when_idle
from partytable.widgets.controls import icon
from partytable.widgets.theme import STYLE_ARGUMENTS, apply_theme


class CannotStartError(Exception): ...


def open_window(household: Household) -> MainWindow:
    collect_when_idle()
    preferences = household.services.preferences
    set_language(preferences.language or system_language())
    apply_theme(large_text=preferences.large_text)
    window = MainWindow(household)
    window.start()
    return window


def _answer_call(window: MainWindow, file: str) -> None:
    if window.isMinimized():
        window.showNormal()
    window.front.raise_()
    window.front.activateWindow()
    if file:
        window.games.open_file(Path(file))


def run_app(file: Path | None) -> int:
    app = QApplication(["partytable", *STYLE_ARGUMENTS])
    app.setApplicationName("Partytable")
    app.setDesktopFileName("partytable")
    app.setWindowIcon(icon("partytable"))
    folder = home_folder()
    instance = SingleInstance(folder)
    if not instance.claim():
        if instance.call_first(file):
            return 0
        set_language(system_language())
        raise CannotStartError(translate("Main", "Partytable is already running, but does not answer."))

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is on disk already
    catch_errors(folder, lambda message: window.tell(message))  # told once the event loop runs
    window = open_window(Household.open(folder))
    instance.called.connect(lambda other: _answer_call(window, other))
    QTimer.singleShot(200, instance.listen)  # after the first paint
    if file:
        window.games.told.connect(lambda message: print("partytable:", message, file=sys.stderr))
        window.games.open_file(file)
    try:
        return app.exec()
    finally:
        instance.release()
