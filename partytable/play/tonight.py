"""The evening so far, as a phone tells it between games."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from partytable.core.looks import Look
from partytable.core.model import Value


class Side(NamedTuple):
    """A player, or a team that has lasted."""

    people: tuple[str, ...]
    name: str
    points: int
    look: Look


class Finish(NamedTuple):
    game: str
    place: int
    places: int


class Tonight(Value):
    sides: tuple[Side, ...] = ()  # the leader first
    finishes: Mapping[str, Finish] = field(default_factory=dict)  # each person's latest
