"""What can be done in the set-up alone, on the laptop or from a phone."""

from partytable.play.commands import Command


class DrawLots(Command): ...


class Mark(Command):
    key: str


class ShowBench(Command):
    start: int


class StartMatch(Command): ...
