"""What happened at the table, in words. Each game adds its own moves."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from partytable.core.match import Step
from partytable.core.moves import (
    Adjust,
    Amend,
    End,
    GiveTurn,
    Join,
    LastRound,
    Play,
    Rename,
    Reseat,
    SitIn,
    SitOut,
    Upkeep,
)
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST, TEAM_JOINER, Table, members
from partytable.i18n import listed, translate
from partytable.wording.emblems import emblem_name
from partytable.wording.refusals import common_refusals, disk_trouble
from partytable.wording.teams import filled


class Line(NamedTuple):
    """Why the score changed, and what to do with the physical pieces."""

    why: str = ""
    todo: str = ""


def seat_label(table: Table[Any], number: int) -> str:
    """As it was typed, for beside its emblem."""
    return translate("Moves", "The Secret Guest") if number == GUEST else table.seat(number).name


def seat_name(table: Table[Any], number: int) -> str:
    """For running text, where namesakes are told apart by their emblems."""
    name = seat_label(table, number)
    if sum(seat.name.casefold() == name.casefold() for seat in table.seats) < 2:
        return name
    return f"{name} ({emblem_name(table.seat(number).look.emblem)})"


def seat_names(table: Table[Any], numbers: Iterable[int]) -> str:
    return listed(seat_name(table, number) for number in numbers)


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def score_changes(before: Table[Any], after: Table[Any]) -> dict[int, int]:
    old = before.scores
    changes = {seat.number: seat.score - old.get(seat.number, 0) for seat in after.seats}
    return {number: change for number, change in changes.items() if change}


def refusal_sentence(refusal: Refusal, table: Table[Any] | None = None, **more: str) -> str:
    details = dict(refusal.details)
    if refusal.code == "cannot_read":
        return disk_trouble(int(details["number"]))
    if "seat" in details:
        number = int(details["seat"])
        known = number == GUEST or (table is not None and number in table.scores)
        details["name"] = seat_name(table, number) if table and known else str(number)
    return filled((common_refusals() | more)[refusal.code], **details)


def _renaming(old: str, new: str) -> str:
    """A team changes by its name."""
    before, after = Counter(members(old)), Counter(members(new))
    if before < after:
        text = translate("Moves", "{name} joins {team}.")
        return filled(text, name=TEAM_JOINER.join((after - before).elements()), team=old)
    if after < before:
        text = translate("Moves", "{name} leaves the team, and {team} plays on.")
        return filled(text, name=TEAM_JOINER.join((before - after).elements()), team=new)
    return filled(translate("Moves", "{old} is now called {name}."), old=old, name=new)


class Drama(NamedTuple):
    """A round's big moment."""

    seat: int
    text: str
    art: str = ""
    calls: tuple[str, ...] = ()  # wordings with `{name}`, if it is worth a call too
    is_bad_news: bool = False  # so that seat gets no cheer beside it


class Wording(ABC):
    @abstractmethod
    def play(self, step: Step[Any]) -> str:
        """One of the game's own moves, once it is no secret."""

    @abstractmethod
    def refusals(self) -> dict[str, str]: ...

    def pieces(self, before: Table[Any], after: Table[Any]) -> str:
        """What to do with the cards or tiles to get from one table to the other."""
        return ""

    def ending(self) -> str:
        """The keyed label of its rules' `ending`."""
        return translate("Table", "One &last round")

    def match_point(self) -> tuple[str, ...]:
        """Calls with `{name}`, if its rules have a target."""
        return ()

    def drama(self, step: Step[Any]) -> Drama | None:
        gainers = [seat for seat, change in score_changes(step.before, step.after).items() if change > 0]
        return Drama(gainers[0], seat_name(step.after, gainers[0]) + "!") if len(gainers) == 1 else None

    def refusal(self, refusal: Refusal, table: Table[Any] | None) -> str:
        return refusal_sentence(refusal, table, **self.refusals())

    def line(self, step: Step[Any]) -> Line:
        return Line(self.summary(step), self.pieces(step.before, step.after))

    def summary(self, step: Step[Any]) -> str:
        move, table = step.move, step.after
        match move:
            case Play() | Upkeep():
                return self.play(step)
            case Adjust():
                text = translate("Moves", "Corrected: {changes}.")
                return text.format(changes=f"{seat_name(table, move.seat)} {signed(move.by)}")
            case Amend():
                changes = score_changes(step.before, table).items()
                if not changes:
                    return translate("Moves", "An earlier round was corrected. The scores stand.")
                listing = ", ".join(f"{seat_name(table, seat)} {signed(by)}" for seat, by in changes)
                return translate("Moves", "Corrected: {changes}.").format(changes=listing)
            case Join():
                text = translate("Moves", "{name} joins as seat {number}.")
                return filled(text, name=move.name, number=move.number or step.before.free_numbers[0])
            case SitOut():
                return filled(translate("Moves", "{name} sits out."), name=seat_name(table, move.seat))
            case SitIn():
                return filled(translate("Moves", "{name} is back."), name=seat_name(table, move.seat))
            case Rename():
                return _renaming(seat_label(step.before, move.seat), move.name)
            case Reseat():
                text = translate("Moves", "{name} now sits after {other}.")
                return filled(text, name=seat_name(table, move.seat), other=seat_name(table, move.after))
            case GiveTurn():
                return translate("Moves", "The turn goes to {name}.").format(name=seat_name(table, move.seat))
            case LastRound():
                return translate("Moves", "One more round, and then the leader wins.")
            case End():
                return translate("Moves", "The match ends here.")
        return translate("Moves", "The rules have changed.")
