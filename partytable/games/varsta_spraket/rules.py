"""The rules of Värsta språket."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from partytable.core.moves import Move, Play
from partytable.core.refusal import Malformed, Refusal
from partytable.core.rules import Rules, Transfers, one_of
from partytable.core.table import Phase, Table, Transfer
from partytable.games.varsta_spraket.moves import (
    CallFinal,
    Corner,
    Dialect,
    Duel,
    Examen,
    Final,
    Occupation,
    SpraketOptions,
    WordCreator,
    WordStress,
)

SpraketTable = Table[SpraketOptions]


def police_and_deputies(table: SpraketTable) -> tuple[int, ...]:
    return table.in_play_from(table.options.police)


def referee(table: SpraketTable, involved: Collection[int] = ()) -> int:
    """The Language Police, or the next uninvolved seat when the Police is a party or sits out."""
    candidates = police_and_deputies(table)
    return next((seat for seat in candidates if seat not in involved), candidates[0])


def _from_bag(seats: Iterable[int]) -> Transfers:
    return tuple(Transfer(None, seat, "prize") for seat in seats)


def _fine(table: SpraketTable) -> Transfers:
    return (Transfer(table.turn, None, "fine"),) if table.seat(table.turn).score else ()


def _require_opponents(table: SpraketTable, seats: Collection[int]) -> None:
    table.require_playing(seats)
    if table.turn in seats:
        raise Refusal("own_turn", seat=table.turn)


def imitation_prizes(imitator: int, guessers: Collection[int]) -> dict[int, int]:
    return {imitator: min(2, len(guessers)), **dict.fromkeys(guessers, 1)} if guessers else {}


def _imitation(table: SpraketTable, guessers: Collection[int]) -> Transfers:
    _require_opponents(table, guessers)
    prizes = imitation_prizes(table.turn, guessers)
    return tuple(Transfer(None, seat, "prize", letters) for seat, letters in prizes.items())


def _duel(table: SpraketTable, duel: Duel) -> Transfers:
    _require_opponents(table, [duel.opponent])
    if duel.winner is None:
        return ()
    table.require_playing([duel.winner])
    if duel.winner not in (table.turn, duel.opponent):
        raise Refusal("not_in_duel", seat=duel.winner)
    loser = duel.opponent if duel.winner == table.turn else table.turn
    return (Transfer(loser if table.seat(loser).score else None, duel.winner, "duel"),)


def _word_stress(table: SpraketTable, stress: WordStress) -> Transfers:
    one_of(stress, "winners", "counts")
    if stress.counts is None:
        table.require_playing(stress.winners or ())
        return _from_bag(stress.winners or ())
    found = {table.seat(seat).number: count for seat, count in stress.counts.items()}
    found = {seat: count for seat, count in found.items() if count}
    table.require_playing(found)
    return _from_bag(seat for seat, count in found.items() if count == max(found.values()))


def _word_creator(table: SpraketTable, creation: WordCreator) -> Transfers:
    if creation.guesser is None:
        return _fine(table) if creation.slip else ()
    if creation.slip:
        raise Malformed("one_of", field="guesser", other="slip")
    _require_opponents(table, [creation.guesser])
    return _from_bag([table.turn, creation.guesser])


def _final(table: SpraketTable, final: Final) -> Transfers:
    changes = {seat: tiles - table.seat(seat).score for seat, tiles in (final.tiles or {}).items()}
    transfers = (
        *(Transfer(None, seat, "adjust", by) for seat, by in changes.items()),
        *(Transfer(seat, None, "adjust", -by) for seat, by in changes.items()),
        *(Transfer(None, table.seat(seat).number, "words", count) for seat, count in final.counts.items()),
    )
    return tuple(transfer for transfer in transfers if transfer.amount > 0)


class SpraketRules(Rules[SpraketOptions]):
    id = "varsta-spraket"
    options_model = SpraketOptions
    plays = (Corner, Dialect, Occupation, Duel, Examen, WordStress, WordCreator, Final)
    seat_options = ("first", "police")
    ending = CallFinal

    def target(self, table: SpraketTable) -> int:
        return table.options.target

    def phase(self, table: SpraketTable) -> Phase:
        return "final" if table.is_ending or table.top_score >= table.options.target else "playing"

    def apply(self, table: SpraketTable, move: Move) -> tuple[SpraketTable, Transfers]:
        """A table that reports no turns has reached its final when it plays it."""
        if isinstance(move, Final) and table.options.quiet and table.phase == "playing":
            table = replace(table, phase="final")
        return super().apply(table, move)

    def payout(self, table: SpraketTable, play: Play) -> Transfers:
        match play:
            case Dialect(refused=True, guessers=None | ()):
                return _fine(table)
            case Dialect():
                one_of(play, "guessers", "refused")
                return _imitation(table, play.guessers or ())
            case Occupation():
                return _imitation(table, play.guessers)
            case Duel():
                return _duel(table, play)
            case Examen(correct=True):
                return _from_bag([table.turn])
            case WordStress():
                return _word_stress(table, play)
            case WordCreator():
                return _word_creator(table, play)
            case Final():
                return _final(table, play)
        return ()


RULES = SpraketRules()
