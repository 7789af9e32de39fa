"""Changes of who sits where. They name people, so they hold however the table changes meanwhile."""

from datetime import date

from partytable.core.chairs import Seating
from partytable.core.moves import MAX_NAME_LENGTH, MAX_SEATS, tidy_name
from partytable.core.people import Person
from partytable.core.players import Players
from partytable.core.refusal import Refusal
from partytable.core.table import members
from partytable.play.commands import Command

MAX_PEOPLE = 4 * MAX_SEATS


class Rearrange(Command):
    def made(self, seating: Seating) -> Seating:
        raise NotImplementedError


class Sit(Rearrange):
    people: tuple[Person, ...]
    after: str = ""  # their right-hand neighbour

    def made(self, seating: Seating) -> Seating:
        return seating.sitting(self.people).moved_after(self.people[0].id, self.after)


class TeamUp(Rearrange):
    people: tuple[Person, ...]
    mate: str

    def made(self, seating: Seating) -> Seating:
        return seating.teamed(self.people, self.mate)


class Leave(Rearrange):
    people: tuple[str, ...]

    def made(self, seating: Seating) -> Seating:
        return seating.leaving(self.people)


class Split(Rearrange):
    person: str

    def made(self, seating: Seating) -> Seating:
        return seating.split(self.person)


class Pair(Rearrange):
    def made(self, seating: Seating) -> Seating:
        return seating.paired()


class Alter(Rearrange):
    """A new name or look; or, with another id, who a newcomer really is."""

    old: str
    new: Person

    def made(self, seating: Seating) -> Seating:
        return seating.with_person(self.old, self.new)


class MarkChild(Rearrange):
    """It is the household's to know, and no move of a match."""

    person: Person
    is_child: bool

    def made(self, seating: Seating) -> Seating:
        return seating


def typed_names(text: str) -> list[str]:
    """One, or a team's. Raises `Refusal`."""
    names = [
        name for member in members(f" {tidy_name(text)} ") if (name := tidy_name(member.removeprefix("& ")))
    ]
    if not names or names == ["&"]:
        raise Refusal("no_name")
    return names


def typed_name(text: str) -> str:
    name, *others = typed_names(text)
    if others:
        raise Refusal("one_name")
    return name


def checked(seating: Seating) -> Seating:
    if len(seating.people) > MAX_PEOPLE:
        raise Refusal("too_many_people", limit=MAX_PEOPLE)
    if any(len(chair.name) > MAX_NAME_LENGTH for chair in seating.chairs):
        raise Refusal("team_name_too_long", limit=MAX_NAME_LENGTH)
    return seating


def rearranged_company(change: Rearrange, players: Players, evening: date) -> Players:
    """Raises `Refusal`."""
    if isinstance(change, MarkChild):
        person = players.find(change.person.id) or change.person
        return players.knowing([person.but(is_child=change.is_child)])
    players = players.gathering(checked(change.made(players.gathered)), evening)
    return players.knowing([change.new]) if isinstance(change, Alter) else players
