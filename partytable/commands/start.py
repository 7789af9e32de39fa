"""Starts the app, with a match record open in it if one is given."""

import argparse
import gc
import os
import re
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from partytable import system
from partytable.commands import CommandError
from partytable.i18n import speak_system_language, translate
from partytable.system_libraries import FOR_A_WINDOW, install_command, missing_packages


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", help="a match record")
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS[:PORT]",
        help="turn phones on, and print their link; port 0 is any free one",
    )


def _address_and_port(text: str) -> tuple[str, int | None]:
    name, colon, port = text.partition(":")
    name = "127.0.0.1" if name == "localhost" else name
    with suppress(ValueError):
        address = IPv4Address(name) if name else None
        is_many = address and (address.is_unspecified or address.is_multicast or address.is_reserved)
        if not is_many and (not colon or (port.isascii() and port.isdigit() and int(port) <= 65535)):
            return name, int(port) if colon else None
    speak_system_language()
    trouble = translate(
        "Main", "--phones takes one IPv4 address, and maybe a port, as in 192.168.1.20:8642. Not: {value}"
    )
    raise CommandError(trouble.format(value=text))


def file_and_phones(arguments: argparse.Namespace) -> tuple[Path | None, tuple[str, int | None] | None]:
    """What follows --phones is the file, unless it looks like an address."""
    file, phones = arguments.file, arguments.phones
    if phones is None:
        return file, None
    if file is None and not re.fullmatch(r"(localhost|[0-9.]*)(:.*)?", phones):
        return Path(phones), ("", None)
    return file, _address_and_port(phones)


def _check_display() -> None:
    """Qt would abort with a page of plugin names."""
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if system.current is not system.LINUX or platform != "xcb":
        return
    if not os.environ.get("DISPLAY"):
        speak_system_language()
        raise CommandError(translate("Main", "There is no screen to open a window on: DISPLAY is not set."))
    if packages := missing_packages(FOR_A_WINDOW):
        speak_system_language()
        text = translate("Main", "Some system libraries are missing. On Debian or Ubuntu, run: {command}")
        raise CommandError(text.format(command=install_command(packages)))


def run(arguments: argparse.Namespace) -> int:
    file, phones = file_and_phones(arguments)
    _check_display()
    gc.disable()  # imports leave next to no garbage, and `widgets.collector` takes over from here
    from partytable.app.main import CannotStartError, PhonesAt, run_app

    try:
        return run_app(file, phones and PhonesAt(*phones))
    except CannotStartError as error:
        raise CommandError(error) from error
