"""What a phone or the laptop can ask for that is about phones, and not about a game."""

from typing import Literal

from partytable.core.languages import Language
from partytable.phones.seating import Person
from partytable.play.commands import Chore, Text
from partytable.play.navigation import Destination

Page = Literal["pad", "remote", "phones", "self"]


class PhoneChore(Chore): ...


# About the phone that sends it


class TurnTo(PhoneChore):
    page: Page


class Speak(PhoneChore):
    language: Language


class Be(PhoneChore):
    """`None` lets go of the name, and of what was asked for."""

    person: Person | None


class BeNamed(PhoneChore, Text): ...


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


class Visit(PhoneChore):
    to: Destination


class ShowCode(PhoneChore):
    is_shown: bool


# From the laptop alone


class NextAddress(PhoneChore): ...


class TurnOff(PhoneChore): ...
