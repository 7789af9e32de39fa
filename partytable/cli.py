"""The `partytable` command: starts the app, or runs one command with no display."""

import argparse
import builtins
import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from partytable import __version__, system
from partytable.commands import Command, CommandError
from partytable.system_libraries import FOR_A_WINDOW, FOR_ANY_START, install_command, missing_packages

COMMANDS = ("replay", "render", "words", "deck", "say")
INTERRUPTED = 130


def import_qt() -> None:
    """Without its hook for `__feature__`, which reads each later import's source: a tenth of the start."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _start_qt(*, draws: bool = False) -> None:
    from PySide6.QtCore import QCoreApplication, qInstallMessageHandler

    from partytable.i18n import speak_system_language

    if QCoreApplication.instance() is None:
        # Under a locale that is not UTF-8, Qt would put four lines of advice before our one.
        qInstallMessageHandler(lambda *_: None)
        speak_system_language(draws=draws)
        qInstallMessageHandler(None)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


def _as_typed(text: str) -> str:
    """Under an ASCII locale, Python hands over Å, Ä and Ö as undecoded bytes."""
    return re.sub(
        "[\udc80-\udcff]+",
        lambda found: found[0].encode(errors="surrogateescape").decode(errors="replace"),
        text,
    )


def _command(name: str) -> Command:
    """Only the one that is wanted is imported."""
    command: Command
    match name:
        case "replay":
            from partytable.commands import replay as command
        case "render":
            from partytable.commands import render as command
        case "words":
            from partytable.commands import words as command
        case "deck":
            from partytable.commands import deck as command
        case "say":
            from partytable.commands import say as command
        case _:
            from partytable.commands import start as command
    return command


def _run(arguments: list[str]) -> int:
    import_qt()
    if arguments and arguments[0] in COMMANDS:
        name = arguments.pop(0)
        _start_qt(draws=name == "render")
        parser = _Parser(prog=f"partytable {name}")
    else:
        name = "start"
        parser = _Parser(prog="partytable", epilog=f"commands, each with --help: {', '.join(COMMANDS)}")
        parser.add_argument("--version", action="version", version=f"Partytable {__version__}")
    command = _command(name)
    parser.description = command.__doc__
    command.configure(parser)
    parsed = parser.parse_args(arguments)
    for field, value in vars(parsed).items():
        if isinstance(value, str):  # a path must stay as the system spells it
            setattr(parsed, field, _as_typed(value))
    code = command.run(parsed) or 0
    print(end="", flush=True)  # here, where a closed pipe is caught
    return code


def _reader_has_left(error: OSError) -> bool:
    """Such as `head`, once it has all it wants."""
    return error.errno in (errno.EPIPE, system.current.closed_pipe) and error.filename is None


def _mend_streams() -> None:
    """A Windows program with a window has none."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115 (for good)
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if arguments == ["--office-reader"]:
        from partytable.files.office_reader import answer

        return answer()
    is_start = not (arguments and arguments[0] in COMMANDS)
    # Whoever gives an option has a terminal, or is a program that a window would hold up.
    wants_window = is_start and (sys.stderr is None or not any(each.startswith("-") for each in arguments))
    _mend_streams()
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except CommandError as error:
        cause = str(error)
    except Exception as error:
        if isinstance(error, OSError) and not wants_window and _reader_has_left(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush complains
            return 0
        if isinstance(error, ImportError) and missing_packages(FOR_ANY_START):
            # In English, since it is Qt that translates.
            command = install_command(missing_packages(FOR_A_WINDOW))
            cause = f"Some system libraries are missing. On Debian or Ubuntu, run: {command}"
        elif is_start:
            from partytable.commands.failed_start import explained

            cause = explained(error)
        else:
            raise
    cause = " ".join(_as_typed(cause).split())
    print("partytable:", cause, file=sys.stderr, flush=True)
    if wants_window:
        from partytable.commands.failed_start import show

        show(cause)
    return 1
