"""Starts the app, with a match record open in it if one is given."""

import argparse
import ctypes
import os
import sys
from pathlib import Path

from partytable.commands import CommandError

# What Qt's X11 plugin needs and a bare Debian lacks, each with its package.
X11_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", help="a match record")


def _missing(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return True
    return False


def _check_display() -> None:
    """Qt would abort with a page of plugin names."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return
    if os.environ.get("WAYLAND_DISPLAY"):
        return
    packages = [package for library, package in X11_LIBRARIES.items() if _missing(library)]
    if os.environ.get("DISPLAY") and not packages:
        return
    from partytable.i18n import speak_system_language, translate

    speak_system_language()
    if not os.environ.get("DISPLAY"):
        raise CommandError(translate("Main", "There is no screen to open a window on: DISPLAY is not set."))
    text = translate("Main", "Some system libraries are missing. On Debian or Ubuntu, run: {command}")
    raise CommandError(text.format(command="sudo apt install " + " ".join(packages)))


def run(arguments: argparse.Namespace) -> int:
    _check_display()
    from partytable.app.main import run_app

    return run_app(arguments.file)
