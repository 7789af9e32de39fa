"""One thing that a viewer may do now. It has a role, and each device gives that role a key or a place."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from partytable.core.model import Value
from partytable.i18n import translate
from partytable.play.commands import Command, Text
from partytable.play.state import AnyMatch
from partytable.wording.keys import split_key
from partytable.wording.teams import filled

CHOICES_IN_VIEW = 4

Role = Literal[
    "main",  # goes on, and decides nothing
    "confirm",  # gives a verdict, or sends what was typed
    "seat",
    "option",  # one of the things to pick from, which the stage shows
    "choice",  # a button beside those
    "hold",  # lasts until `Released`
    "minor",  # seldom needed, so it lies in the screen's menu
    "back",
    "undo",
    "redo",
    "help",
    "previous",
    "next",
    "up",
    "down",
    "seen",  # a phone sends it by itself, once it has shown the secret
    "silent",  # no button: a spot on the stage, or words that are on their way
    "tab",  # another of a phone's pages
]


class Field(Value):
    max_length: int = 100
    digits_only: bool = False
    suggestions: tuple[str, ...] = ()  # whole texts for what is typed so far, the best first
    known: tuple[str, ...] = ()  # on a phone, which suggests among them by itself
    prompt: str = ""  # beside it, if the offer's label will not do
    text: str = ""  # in it to begin with
    photo: Literal["", "card", "whole"] = (
        ""  # a phone's camera fills it, with the photo's name in the `Album`
    )

    def takes(self, text: str) -> bool:
        return len(text) <= self.max_length and not (self.digits_only and text.strip("0123456789"))


class Offer(Value):
    label: str  # what it does, and to what
    command: Command
    role: Role = "choice"
    enabled: bool = True
    excuse: str = ""  # said when it is pressed while disabled
    chosen: bool = False
    field: Field | None = None  # for a `Text`
    seat: int | None = None
    deed: str = ""  # of a seat's button, such as "{name} wins"
    letter: str = ""  # the one that its label marks
    spot: str = ""  # what the stage calls it
    group: str = ""  # the label of the button that it lies behind
    art: str = ""
    note: str = ""  # under the label, on a phone
    is_quick: bool = False  # honestly pressed several times in a row
    laptop_only: bool = False  # beyond a remote's reach
    question: str = ""  # it counts until the round ends, or until this changes

    @property
    def caption(self) -> str:
        return filled(self.deed, name=self.label) if self.deed else self.label

    def naming(self, **values: object) -> "Offer":
        """Fills in the label, so that a name's own `&` is no mark."""
        return self.but(label=filled(self.label, **values))

    def matches(self, command: Command) -> bool:
        if self.field and isinstance(command, Text):
            return command.but(text="") == self.command and self.field.takes(command.text)
        return command == self.command


def keyed(label: str, command: Command, role: Role = "choice", **more: Any) -> Offer:
    """`label` has `&` before its letter."""
    letter, label = split_key(label)
    return Offer(label, command, role, letter=letter, **more)


def back(command: Command) -> Offer:
    return Offer(translate("Keys", "Back"), command, "back")


def spot(name: str, command: Command, *, is_quick: bool = False) -> Offer:
    """Something on the stage to click, which has no button anywhere."""
    return Offer("", command, "silent", spot=name, is_quick=is_quick)


def seat_offers(
    state: AnyMatch,
    command: Callable[[int], Command],
    allowed: Iterable[int],
    chosen: Iterable[int] = (),
    deed: str = "",
) -> list[Offer]:
    """One for every seat at the table, so that the buttons keep their places."""
    allowed, chosen = set(allowed), set(chosen)
    return [
        Offer(
            state.label(n),
            command(n),
            "seat",
            n in allowed,
            seat=n,
            chosen=n in chosen,
            deed=deed * (n in allowed),
        )
        for n in state.table.scores
        if n in allowed or not state.table.seat(n).out
    ]
