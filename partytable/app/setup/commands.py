"""What can be done in the set-up, by its form or from a phone."""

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


class StartMatch(Command): ...
