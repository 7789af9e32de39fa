"""What a game must define, and how any move is applied."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic

from partytable.core.looks import Look
from partytable.core.moves import (
    COMMON_MOVES,
    MAX_SEATS,
    Adjust,
    End,
    Ending,
    LastRound,
    Move,
    Play,
    Rename,
    SetOptions,
    Upkeep,
    quoted,
    validated,
)
from partytable.core.refusal import Malformed, Refusal
from partytable.core.seat_rules import SeatingMove, chair, rearrange, renamed, seated
from partytable.core.table import MIN_SEATS, OptionsT, Phase, Table, Transfer

Transfers = tuple[Transfer, ...]


class Rules(ABC, Generic[OptionsT]):
    id: str
    options_model: type[OptionsT]
    plays: tuple[type[Play | Upkeep], ...]
    seat_options: tuple[str, ...] = ("first",)  # options that name a chair
    ending: type[Ending] = LastRound
    turn_can_score = True  # a judge cannot

    @abstractmethod
    def payout(self, table: Table[OptionsT], play: Play) -> Transfers:
        """The points that one of the game's own moves shifts, in order. Raises `Refusal`."""

    @abstractmethod
    def phase(self, table: Table[OptionsT]) -> Phase:
        """The phase of a match that has not been closed."""

    def target(self, table: Table[OptionsT]) -> int | None:
        return None

    def rounds(self, table: Table[OptionsT]) -> int | None:
        """In the whole match, if that is known."""
        return table.rounds + (not table.closed) if table.is_ending else None

    def earned_turn(self, table: Table[OptionsT], play: Play) -> int | None:
        """The seat that has the next turn by this play's result, in place of the next one clockwise."""
        return None

    def fixed_options(self, table: Table[OptionsT]) -> tuple[str, ...]:
        """Those that cannot change any more."""
        return ("first",)

    def prepared(self, table: Table[OptionsT]) -> Table[OptionsT]:
        """The table with what its options imply. It is asked again when they change."""
        return table

    def holdings(self, before: Table[OptionsT], move: Move, after: Table[OptionsT]) -> Any:
        """After any move, from those before it. The first are set in `prepared`. Raises `Refusal`."""
        return after.holdings

    def standings(self, table: Table[OptionsT]) -> dict[str, Any]:
        return {
            "phase": table.phase,
            "turn": table.turn if table.phase == "playing" else None,
            "scores": {str(number): score for number, score in sorted(table.scores.items())},
            "winners": list(table.winners),
            "target": self.target(table),
        }

    @cached_property
    def _moves(self) -> dict[str, type[Move]]:
        kinds: tuple[type[Move], ...] = (*COMMON_MOVES, self.ending, *self.plays)
        return {kind.model_fields["move"].default: kind for kind in kinds}

    def parse(self, line: Mapping[str, Any]) -> Move:
        if "move" not in line:
            raise Malformed("missing_field", field="move")
        name = line["move"]
        if not isinstance(name, str) or name not in self._moves:
            raise Malformed("unknown_move", value=quoted(name))
        return validated(self._moves[name], line)

    def start(
        self,
        names: Sequence[str],
        options: Mapping[str, Any],
        numbers: Sequence[int] = (),
        looks: Sequence[Look] = (),
        people: Sequence[Sequence[str]] = (),
    ) -> Table[OptionsT]:
        if numbers and 1 not in numbers:
            unnamed = (name for name in self.seat_options if options.get(name) is None)
            options = {**options, **dict.fromkeys(unnamed, numbers[0])}
        chosen = validated(self.options_model, options)
        table = Table(
            seated(names, numbers, looks, people) if len(names) <= MAX_SEATS else (), chosen, chosen.first
        )
        if len(table.seats) < MIN_SEATS or len((table := self.prepared(table)).seats) > MAX_SEATS:
            raise Refusal("seat_count", least=MIN_SEATS, limit=MAX_SEATS)
        self._check_seat_options(table)
        return table

    def apply(self, table: Table[OptionsT], move: Move) -> tuple[Table[OptionsT], Transfers]:
        before = table
        transfers: Transfers = ()
        if isinstance(move, Adjust):
            amount = max(move.by, -table.seat(move.seat).score)
            source, to = (None, move.seat) if amount > 0 else (move.seat, None)
            transfers = (Transfer(source, to, "adjust", abs(amount)),) if amount else ()
        elif isinstance(move, Rename):
            table = table.with_seat(renamed(chair(table, move.seat), move.name, move.people))
        elif isinstance(move, SetOptions):
            table = self._with_options(table, move.options)
        elif table.phase == "over":
            raise Refusal("match_over")
        elif isinstance(move, End):
            table = replace(table, closed=True)
        elif isinstance(move, Ending):
            if table.phase == "final":
                raise Refusal("final_is_due")
            table = replace(table, is_ending=True)
        elif isinstance(move, SeatingMove):
            table = rearrange(table, move)
        elif isinstance(move, Play):
            if table.phase != move.PHASE:
                raise Refusal("final_is_due" if table.phase == "final" else "final_not_reached")
            transfers = self.payout(table, move)
            turn = self.earned_turn(table, move) or table.after(table.turn)[0]
            table = replace(
                table, turn=turn, rounds=table.rounds + 1, closed=move.ENDS_MATCH or table.is_ending
            )
        elif not isinstance(move, Upkeep):
            raise Malformed("unknown_move", value=quoted(move.move))
        table = table.paid(transfers)
        if (holdings := self.holdings(before, move, table)) is not table.holdings:
            table = replace(table, holdings=holdings)
        return replace(table, phase="over" if table.closed else self.phase(table)), transfers

    def _with_options(self, table: Table[OptionsT], changes: Mapping[str, Any]) -> Table[OptionsT]:
        for name in changes:
            if name in self.fixed_options(table):
                raise Refusal("fixed_option", field=name)
        options = validated(self.options_model, {**table.options.model_dump(), **changes})
        table = self.prepared(replace(table, options=options))
        if len(table.seats) > MAX_SEATS:
            raise Refusal("table_full", limit=MAX_SEATS)
        self._check_seat_options(table)
        return table

    def _check_seat_options(self, table: Table[OptionsT]) -> None:
        for name in self.seat_options:
            chair(table, getattr(table.options, name))


def one_of(move: Move, first: str, second: str) -> None:
    """Exactly one of two fields must say something."""
    given = [getattr(move, field) not in (None, False) for field in (first, second)]
    if given[0] == given[1]:
        raise Malformed("one_of", field=first, other=second)
