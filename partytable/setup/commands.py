"""What can be done in the set-up alone, on the laptop or from a phone."""

from partytable.play.commands import Command, Text


class Choose(Command):
    option: str
    value: object


class ChooseNumber(Text):
    option: str


class EnterName(Text):
    """With none, the match starts."""


class DrawLots(Command): ...


class Mark(Command):
    key: str


class ShowBench(Command):
    start: int


class StartMatch(Command): ...
