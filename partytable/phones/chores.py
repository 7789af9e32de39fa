"""What a phone or the laptop can ask for that is about phones, and not about a game."""

from typing import Literal

from partytable.core.languages import Language
from partytable.core.people import Person
from partytable.play.commands import Chore, Text
from partytable.play.navigation import Destination

Page = Literal["pad", "remote", "phones", "requests", "self", "who"]


class PhoneChore(Chore): ...


# About the phone that sends it


class TurnTo(PhoneChore):
    page: Page


class Speak(PhoneChore):
    language: Language


class Be(PhoneChore):
    person: Person  # someone new has no id


class TypeName(PhoneChore, Text):
    is_new_name: bool = False  # for the person that it has


class Rename(PhoneChore):
    name: str


class Withdraw(PhoneChore):
    """Takes its request back."""


class GoHome(PhoneChore): ...


class Lend(PhoneChore):
    to: str | None  # or it is given back


class Uncover(PhoneChore):
    """The borrower has the phone, and may be shown their hand."""


# From the laptop or a remote


class Answer(PhoneChore):
    number: int  # of the phone that asks
    person: Person
    yes: bool


class Remove(PhoneChore):
    number: int


class SetRemote(PhoneChore):
    number: int
    is_remote: bool


class NewCode(PhoneChore): ...


class Visit(PhoneChore):
    to: Destination


class ShowCode(PhoneChore):
    is_shown: bool


# From the laptop alone


class DoWithoutRemote(PhoneChore): ...


class TakeUp(PhoneChore):
    """Lets the phones play on in a match from an earlier evening."""


class ThrowAway(PhoneChore):
    """What a phone has sent in, unread; or, with no number, every card that waits."""

    number: int | None


class NextAddress(PhoneChore): ...


class TurnOff(PhoneChore): ...
