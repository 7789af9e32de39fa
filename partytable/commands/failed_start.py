"""Tells why the app could not start, also to someone who has no terminal. Qt itself may be what is broken."""

import os
import sys
import traceback
from contextlib import suppress

from partytable import system
from partytable.disk import home_folder, log_error

_IN_ENGLISH = "Partytable could not start. Install it again: your matches are kept. The cause: {cause}"


def explained(error: Exception) -> str:
    cause = f"{type(error).__name__}: {error}"[:300]
    with suppress(ImportError):
        log = log_error(home_folder(), "".join(traceback.format_exception(error)))
        from partytable.i18n import speak_system_language, translate

        speak_system_language()
        text = translate(
            "Main",
            "Partytable could not start. Start it again, and if that fails, install it again: "
            "your matches are kept. The cause is written in {path}: {cause}",
        )
        return text.format(path=log, cause=cause)
    return _IN_ENGLISH.format(cause=cause)


def show(text: str) -> None:
    if not system.has_screen() or os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "minimal")):
        return  # nobody could close it
    with suppress(Exception):  # the system's window is there for whatever goes wrong with ours
        widgets = sys.modules["PySide6.QtWidgets"]
        if isinstance(widgets.QApplication.instance(), widgets.QApplication):
            from partytable.app.dialogs.cannot_start import CannotStartDialog

            CannotStartDialog(text).exec()
            return
    system.alert(text)
