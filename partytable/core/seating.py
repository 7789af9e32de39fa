"""The rules for people who come, go and change chairs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from partytable.core.looks import Look, free_look
from partytable.core.moves import MAX_SEATS, GiveTurn, Join, Reseat, SitIn, SitOut
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST, MIN_SEATS, OptionsT, Seat, Table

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


def seated(names: Sequence[str], numbers: Sequence[int], looks: Sequence[Look]) -> tuple[Seat, ...]:
    """With no numbers they are 1, 2, 3… Any look that is missing or taken is made up for."""
    if numbers and len(numbers) != len(names):
        raise Refusal("number_count")
    seats: list[Seat] = []
    for place, (name, number) in enumerate(zip(names, numbers or count(1), strict=False)):
        if any(seat.number == number for seat in seats):
            raise Refusal("number_taken", number=number)
        wanted = looks[place] if place < len(looks) else None
        seats.append(Seat(number, name, free_look(wanted, number, [seat.look for seat in seats])))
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
            return _placed(table, Seat(number, move.name, look), move.after)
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
            return table.with_seat(replace(table.seat(move.seat), out=False))
        case SitOut():
            table.require_playing([move.seat])
            table = table.with_seat(replace(table.seat(move.seat), out=True))
            if len(table.in_play) < MIN_SEATS:
                raise Refusal("too_few_in_play")
            return replace(table, turn=table.after(move.seat)[0]) if table.turn == move.seat else table
