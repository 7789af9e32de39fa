"""What a game adds to the story of an evening: its awards, and the moments worth showing again."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from partytable.core.match import Step


@dataclass(frozen=True)
class Award:
    name: str
    title: str
    art: str
    reason: Callable[[int], str]  # from the number of marks


class Deed(NamedTuple):
    """A deed that counts towards an award."""

    award: str
    seat: int
    times: int = 1
    weight: int = 0  # settles a tie


class Highlight(NamedTuple):
    kind: Literal["sentence", "word"]
    seat: int
    text: str
    merit: int  # among those of its kind
    answers: tuple[tuple[int, int], ...] = ()  # where in the text the seat's own words start and end
    photo: str = ""  # its name in the album; such a one may have no text


class Story(ABC):
    """All but `awards` run off the window's thread, and are the same in every language."""

    @abstractmethod
    def awards(self) -> list[Award]: ...

    @abstractmethod
    def marks(self, step: Step[Any]) -> Iterable[Deed]: ...

    def highlights(self, step: Step[Any]) -> Iterable[Highlight]:
        return ()
