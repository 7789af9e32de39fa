"""The rules for people who come, go and change chairs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from partytable.core.looks import Look, free_look
from partytable.core.moves import MAX_SEATS, GiveTurn, Join, Reseat, SitIn, SitOut
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST, MIN_SEATS, OptionsT, Seat, Table, members

SeatingMove = Join | SitOut | SitIn | Reseat | GiveTurn


def chair(table: Table[OptionsT], number: int) -> Seat:
    seat = table.seat(number)
    if number == GUEST:
        raise Refusal("no_chair", seat=number)
    return seat


def _placed(table: Table[OptionsT], seat: Seat, after: int) -> Table[OptionsT]:
    others = [other for other in table.seats if other.number != seat.number]
    others.insert(others.index(chair(table, after)) + 1, seat)
    return replace(table, seats=tuple(others))


def _ids(name: str, people: Sequence[str]) -> tuple[str, ...]:
    """If they do not fit the name, its members go by name."""
    return tuple(people) if len(people) == len(members(name)) else ()


def renamed(seat: Seat, name: str, people: Sequence[str]) -> Seat:
    """With no ids, it is the same people under new names, or else a team that has gained or lost some."""
    known = dict(zip(members(seat.name), seat.people, strict=False))
    kept = _ids(name, seat.people) or tuple(known.pop(member, "") for member in members(name))
    return replace(seat, name=name, people=_ids(name, people) or kept)


def seated(
    names: Sequence[str], numbers: Sequence[int], looks: Sequence[Look], people: Sequence[Sequence[str]]
) -> tuple[Seat, ...]:
    """With no numbers they are 1, 2, 3… Any look that is missing or taken is made up for."""
    if numbers and len(numbers) != len(names):
        raise Refusal("number_count")
    seats: list[Seat] = []
    for place, (name, number) in enumerate(zip(names, numbers or count(1), strict=False)):
        if any(seat.number == number for seat in seats):
            raise Refusal("number_taken", number=number)
        look = free_look(looks[place] if place < len(looks) else None, number, [seat.look for seat in seats])
        seats.append(
            Seat(number, name, look, people=_ids(name, people[place] if place < len(people) else ()))
        )
    return tuple(seats)


def rearrange(table: Table[OptionsT], move: SeatingMove) -> Table[OptionsT]:
    match move:
        case Join():
            if len(table.seats) >= MAX_SEATS:
                raise Refusal("table_full", limit=MAX_SEATS)
            number = move.number or table.free_numbers[0]
            if number in table.scores:
                raise Refusal("number_taken", number=number)
            look = free_look(move.look, number, table.looks.values())
            return _placed(
                table, Seat(number, move.name, look, people=_ids(move.name, move.people)), move.after
            )
        case Reseat():
            if move.seat == move.after:
                raise Refusal("named_twice", seat=move.seat)
            return _placed(table, chair(table, move.seat), move.after)
        case GiveTurn():
            table.require_playing([chair(table, move.seat).number])
            return replace(table, turn=move.seat)
        case SitIn():
            if not table.seat(move.seat).out:
                raise Refusal("already_in", seat=move.seat)
            seat = replace(table.seat(move.seat), out=False)
            return table.with_seat(renamed(seat, move.name, move.people) if move.name else seat)
        case SitOut():
            table.require_playing([move.seat])
            table = table.with_seat(replace(table.seat(move.seat), out=True))
            if len(table.in_play) < MIN_SEATS:
                raise Refusal("too_few_in_play")
            return replace(table, turn=table.after(move.seat)[0]) if table.turn == move.seat else table
