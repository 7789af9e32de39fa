"""Starts the app."""

import errno
import signal
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from partytable.app.placing import unminimise
from partytable.app.single_instance import SingleInstance
from partytable.app.window import MainWindow
from partytable.disk import home_folder
from partytable.house.errors import catch_errors, never_fatal
from partytable.house.household import Household
from partytable.i18n import set_language, system_language, translate
from partytable.play.navigation import ToFile
from partytable.store.restoring import Restoring
from partytable.widgets.background import SWITCH_SECONDS
from partytable.widgets.collector import collect_when_idle
from partytable.widgets.controls import icon
from partytable.widgets.theme import STYLE_ARGUMENTS, apply_theme
from partytable.wording.moves import sentences
from partytable.wording.systems import how_to_end_it


class CannotStartError(Exception): ...


class PhonesAt(NamedTuple):
    """As the command line has it."""

    address: str = ""
    port: int | None = None


def open_window(household: Household, phones: PhonesAt | None = None) -> MainWindow:
    collect_when_idle()
    sys.setswitchinterval(SWITCH_SECONDS)
    preferences = household.services.preferences
    set_language(preferences.language or system_language())
    apply_theme(large_text=preferences.large_text)
    window = MainWindow(household)
    window.start()
    with never_fatal():
        if phones or preferences.use_phones:
            window.phones.listener.pin(*phones or PhonesAt())
            window.phones.resume()
    with never_fatal():
        if (unfinished := household.documents.load(Restoring)).backup:
            window.backups.finish_restore(unfinished)
    return window


def _answer_call(window: MainWindow, file: str) -> None:
    unminimise(window)
    window.front.raise_()
    window.front.activateWindow()
    if file:
        window.navigator.go(ToFile(Path(file)))


def _print_link(window: MainWindow, at: PhonesAt) -> None:
    if link := window.phones.link:
        print(link, flush=True)
        return
    error = window.phones.listener.error
    window.quit_unasked()
    if error is None:
        raise CannotStartError(translate("Main", "The laptop is on no network that a phone could reach."))
    text = translate("Main", "Partytable cannot listen on port {port}: it is taken, or not allowed.")
    if error.errno == errno.EADDRNOTAVAIL:
        text = translate("Main", "{address} is not one of this computer's addresses.")
    raise CannotStartError(text.format(address=at.address, port=at.port or window.phones.guests.book.port))


def run_app(file: Path | None, phones: PhonesAt | None = None) -> int:
    app = QApplication(["partytable", *STYLE_ARGUMENTS])
    app.setApplicationName("Partytable")
    app.setDesktopFileName("partytable")
    app.setWindowIcon(icon("partytable"))
    folder = home_folder()
    instance = SingleInstance(folder)
    if not instance.claim():
        set_language(system_language())
        if phones:
            raise CannotStartError(
                translate("Main", "Partytable is already running. Turn its phones on there.")
            )
        if (answer := instance.call_first(file)) == "answered":
            return 0
        if answer == "silent":
            silent = translate("Main", "Partytable is already running, but does not answer.")
            raise CannotStartError(sentences(silent, how_to_end_it()))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is on disk already
    catch_errors(folder, lambda message: window.tell(message))  # told once the event loop runs
    window = open_window(Household.open(folder), phones)
    instance.called.connect(lambda other: _answer_call(window, other))
    QTimer.singleShot(200, instance.listen)  # after the first paint
    if file:
        window.games.told.connect(lambda message: print("partytable:", message, file=sys.stderr))
        window.navigator.go(ToFile(file))
    try:
        if phones:
            _print_link(window, phones)
        return app.exec()
    finally:
        window.household.saver.finish()
        instance.release()
