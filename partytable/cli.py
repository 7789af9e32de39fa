"""The `partytable` command: starts the app, or runs one command with no display."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from partytable import __version__
from partytable.commands import CommandError

COMMANDS = ("replay", "render", "words", "deck", "say")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        from partytable.i18n import speak_system_language

        name = arguments.pop(0)
        speak_system_language(draws=name == "render")
        parser = _Parser(prog=f"partytable {name}")
    else:
        name = "start"
        parser = _Parser(prog="partytable", epilog=f"commands, each with --help: {', '.join(COMMANDS)}")
        parser.add_argument("--version", action="version", version=f"Partytable {__version__}")
    command = import_module(f"partytable.commands.{name}")
    parser.description = command.__doc__
    command.configure(parser)
    return command.run(parser.parse_args(arguments)) or 0


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except CommandError as error:
        print("partytable:", *str(error).split(), file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
