"""A match's options, as the set-up and the table's menu offer them on every device."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from partytable.core.hourglass import MAX_SECONDS, MIN_SECONDS
from partytable.core.table import Table
from partytable.i18n import translate
from partytable.play.commands import Command, Text
from partytable.play.offers import Field, Offer
from partytable.wording.moves import seat_name


class Choose(Command):
    option: str
    value: object


class ChooseNumber(Text):
    option: str


@dataclass(frozen=True)
class Setting:
    """One of a match's options, as the set-up and the table's menu offer it."""

    name: str
    label: str
    kind: Literal["number", "switch", "seat", "choice"]
    default: Any = None
    choices: tuple[tuple[Any, str], ...] = ()
    unset_label: str = ""  # for a number that may be left out
    unset_near: int = 0  # the number that it then stands for, if any
    step: int = 1  # between a number's choices
    at_setup: bool = True  # a house rule is never asked there

    @property
    def remembered(self) -> bool:
        """For the next match, at which other people may sit."""
        return self.kind != "seat"

    @property
    def digits(self) -> int:
        return 3 if self.name == "seconds" else 2

    def nearest(self, number: int) -> int | None:
        """To one that was typed. 0 leaves it unset."""
        return (
            min(MAX_SECONDS, max(MIN_SECONDS, number))
            if number and self.name == "seconds"
            else number or None
        )

    def as_remembered(self, value: object) -> object:
        """0 is a number left unset. The usual is forgotten, so that it follows the number of players."""
        return None if value == self.default else 0 if value is None else value

    def value(self, table: Table[Any]) -> Any:
        value = getattr(table.options, self.name)
        return self.default if value is None and not self.unset_label else value

    def values(self, seats: Mapping[Any, str]) -> dict[Any, str]:
        """In words, unless it is a number. `seats` are the names of those that it may choose."""
        if self.kind == "switch":
            return {False: translate("Table", "no"), True: translate("Table", "yes")}
        return dict(seats if self.kind == "seat" else self.choices)

    def worded(self, value: Any, seats: Mapping[Any, str]) -> str:
        return self.values(seats).get(value) or str(value or self.unset_label)

    def text(self, table: Table[Any]) -> str:
        """With its value at this table."""
        seats = {seat: seat_name(table, seat) for seat in table.scores}
        return f"{self.label}: {self.worded(self.value(table), seats)}"

    def offers(self, value: Any, seats: Mapping[Any, str]) -> list[Offer]:
        """A number is typed, one of two values turns into the other, and any other is picked from all."""
        label, values = f"{self.label.removesuffix('?')}: {self.worded(value, seats)}", self.values(seats)
        if self.kind == "number":
            field = Field(self.digits, digits_only=True, prompt=self.label, text=str(value or ""))
            return [Offer(label, ChooseNumber(self.name), "option", field=field)]
        others = [one for one in values if one != value]
        if len(others) == 1 and self.kind != "seat":
            return [Offer(label, Choose(self.name, others[0]), "option")]
        return [
            Offer(
                text,
                Choose(self.name, one),
                "option",
                chosen=one == value,
                group=label,
                seat=one if self.kind == "seat" and isinstance(one, int) else None,
            )
            for one, text in values.items()
        ]

    def typed(self, command: ChooseNumber) -> Choose | None:
        """Nothing, if it was left empty and must have a value."""
        number = self.nearest(int(command.text or 0))
        return Choose(self.name, number) if number or self.unset_label else None


def box_setting() -> Setting:
    """The set-up's one question about the box, for a game that needs all of it or none."""
    answers = (False, translate("Dealing", "we have it")), (True, translate("Dealing", "none"))
    return Setting("no_box", translate("Dealing", "The box"), "choice", False, answers)
