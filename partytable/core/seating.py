"""The rules for people who come, go and change chairs."""

from dataclasses import replace

from partytable.core.moves import GiveTurn, Join, Reseat, SitIn, SitOut
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST, MAX_SEATS, MIN_SEATS, OptionsT, Seat, Table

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


def rearrange(table: Table[OptionsT], move: SeatingMove) -> Table[OptionsT]:
    match move:
        case Join():
            if len(table.seats) >= MAX_SEATS:
                raise Refusal("table_full", limit=MAX_SEATS)
            return _placed(table, Seat(len(table.chairs) + 1, move.name), move.after)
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
