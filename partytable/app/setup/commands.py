"""What can be done in the set-up, on the laptop or from a phone."""

from partytable.core.looks import Look
from partytable.play.commands import Command, Text


class AddSeat(Text): ...


class Regroup(Command):
    """New seats, each made of old ones by their index."""

    groups: tuple[tuple[int, ...], ...]


class SplitTeam(Command):
    index: int


class Choose(Command):
    option: str
    value: object


class ChooseNumber(Text):
    option: str


class EnterName(Text):
    """With none, the match starts."""


class ChooseLook(Command):
    index: int
    look: Look


class Respell(Text):
    index: int


class DrawLots(Command): ...


class Mark(Command):
    key: str


class ShowBench(Command):
    start: int


class StartMatch(Command): ...
