"""The command line's commands."""

from argparse import ArgumentParser, Namespace
from typing import Protocol


class Command(Protocol):
    """Each module here is one."""

    def configure(self, parser: ArgumentParser) -> None: ...

    def run(self, arguments: Namespace) -> int | None: ...


class CommandError(Exception):
    """Bad input. The message is one line, in the user's language."""
