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
    # A title that says "most" is for the best. One that teases is too, and only for an adult who has won.
    goes_to: Literal["best", "teased", "anyone", "last_resort"] = "best"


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


class Feat(NamedTuple):
    """A moment that the ceremony may tell of."""

    kind: str
    seat: int
    size: int = 1  # among those of its kind
    other: int | None = None  # on the receiving end
    detail: str = ""  # a code, for its telling
    round: int = 0  # the summary fills it in
    is_mishap: bool = False  # so it is not told of a child


class Telling(NamedTuple):
    """A feat in words. They name nobody, since each stands under a name."""

    art: str
    title: str
    deed: str
    others_part: str = ""


class Story(ABC):
    """All but `awards` and `telling` run off the window's thread, and are the same in every language."""

    @abstractmethod
    def awards(self) -> list[Award]: ...

    @abstractmethod
    def marks(self, step: Step[Any]) -> Iterable[Deed]: ...

    def highlights(self, step: Step[Any]) -> Iterable[Highlight]:
        return ()

    def feats(self, step: Step[Any]) -> Iterable[Feat]:
        return ()

    def telling(self, feat: Feat) -> Telling:
        raise NotImplementedError
