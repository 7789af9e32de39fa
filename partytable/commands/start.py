"""Starts the app, with a match record open in it if one is given."""

import argparse
import gc
import os
import sys
from pathlib import Path

from partytable.commands import CommandError
from partytable.i18n import speak_system_language, translate
from partytable.system_libraries import FOR_A_WINDOW, missing_packages
from partytable.wording.arguments import missing_libraries


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", help="a match record")


def _check_display() -> None:
    """Qt would abort with a page of plugin names."""
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if sys.platform != "linux" or platform != "xcb":
        return
    if not os.environ.get("DISPLAY"):
        speak_system_language()
        raise CommandError(translate("Main", "There is no screen to open a window on: DISPLAY is not set."))
    if packages := missing_packages(FOR_A_WINDOW):
        speak_system_language()
        raise CommandError(missing_libraries(packages))


def run(arguments: argparse.Namespace) -> int:
    _check_display()
    gc.disable()  # imports leave next to no garbage, and `widgets.collector` takes over from here
    from partytable.app.main import CannotStartError, run_app

    try:
        return run_app(arguments.file)
    except CannotStartError as error:
        raise CommandError(error) from error
