"""What the host can do right now. One list feeds the keys, the buttons and the hints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Action:
    key: str
    label: str
    run: Callable[[], object] = field(compare=False)
    enabled: bool = True
    excuse: str = ""  # said when a disabled action's key is pressed
    seat: int | None = None
    chosen: bool = False
    held: bool = False  # lasts from `press` to `release`, also by mouse
    # A "choice" is shown by the scene itself, and a "toolbar" action by the window, so neither is repeated.
    place: Literal["bar", "choice", "toolbar", "hidden"] = "bar"


@dataclass(frozen=True, eq=False)
class Prompt:
    """A request for a line of text. The keys are off while it is open."""

    label: Callable[[], str]
    accept: Callable[[str], object]
    text: str = ""
    max_length: int = 100
    digits_only: bool = False
    typed: Callable[[str], object] | None = None
    cancel: Callable[[], object] | None = None
    suggest: Callable[[str], Sequence[str]] | None = None  # whole texts for what is typed, the best first


@dataclass(frozen=True)
class Question:
    """A step that takes over the keys until it is answered, or left with Esc."""

    text: str
    answers: list[Action]
    menu: bool = False  # the scene lists the answers
