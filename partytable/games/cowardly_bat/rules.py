"""The rules of Cowardly Bat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from partytable.core.moves import Move, Play
from partytable.core.refusal import Refusal
from partytable.core.rules import Rules, Transfers, one_of
from partytable.core.table import Phase, Table, Transfer
from partytable.games.cowardly_bat import USUAL_CARDS
from partytable.games.cowardly_bat.hands import Hands
from partytable.games.cowardly_bat.moves import BatOptions, Deal, Kind, Round

BatTable = Table[BatOptions]
Case = Literal["one_kind", "even", "majority", "bats_alone", "bats_join", "bats_stranded"]


@dataclass(frozen=True)
class Result:
    case: Case
    loser: Kind | None = None  # at most one kind loses


def verdict(cards: Iterable[Kind]) -> Result:
    count = Counter(cards)
    beasts, birds, bats = count["beast"], count["bird"], count["bat"]
    if len(count) == 1:
        return Result("one_kind")
    if not (beasts and birds):
        return Result("bats_alone", "bat")
    if beasts == birds:
        return Result("bats_stranded", "bat") if bats else Result("even")
    return Result("bats_join" if bats else "majority", "bird" if beasts > birds else "beast")


def losers(played: Round) -> tuple[int, ...]:
    if played.cards is None or played.losers is not None:
        return played.losers or ()
    loser = verdict(played.cards.values()).loser
    return tuple(seat for seat, kind in played.cards.items() if kind == loser)


def liars(played: Round) -> tuple[int, ...]:
    return tuple(seat for seat, kind in (played.cards or {}).items() if played.calls.get(seat, kind) != kind)


def hands(table: BatTable) -> Hands:
    held: Hands = table.holdings or Hands()
    return held


def shortfall(table: BatTable) -> dict[int, int]:
    """The seats that have too few cards for the rounds that are left, and by how many."""
    left = (table.options.rounds or 0) - table.rounds if table.phase == "playing" else 0
    wanted = {seat: left - hands(table).of(seat).total() for seat in table.in_play}
    return {seat: count for seat, count in wanted.items() if count > 0}


class BatRules(Rules[BatOptions]):
    id = "cowardly-bat"
    options_model = BatOptions
    plays = (Round, Deal)

    def fixed_options(self, table: BatTable) -> tuple[str, ...]:
        return (*super().fixed_options(table), "no_box")

    def prepared(self, table: BatTable) -> BatTable:
        options = table.options
        return (
            replace(table, options=options.but(rounds=options.rounds or USUAL_CARDS))
            if options.no_box
            else table
        )

    def holdings(self, before: BatTable, move: Move, after: BatTable) -> Hands | None:
        if isinstance(move, Deal):
            if not before.options.no_box:
                raise Refusal("dealt_from_the_box")
            before.require_playing(move.hands)
            return hands(before).plus(move)
        if isinstance(move, Round) and move.cards and before.holdings:
            return hands(before).less(move.cards)
        held: Hands | None = after.holdings
        return held

    def phase(self, table: BatTable) -> Phase:
        rounds = table.options.rounds
        return "over" if rounds and table.rounds >= rounds else "playing"

    def rounds(self, table: BatTable) -> int | None:
        return super().rounds(table) or table.options.rounds

    def payout(self, table: BatTable, play: Play) -> Transfers:
        assert isinstance(play, Round)
        if not (table.options.no_box and play.cards):  # there, `losers` may overrule the cards
            one_of(play, "cards", "losers")
        for seats in (play.cards, play.losers, play.calls, play.face_up):
            table.require_playing(seats or ())
        for seat in table.in_play:
            if play.cards is not None and seat not in play.cards:
                raise Refusal("card_missing", seat=seat)
        lost = losers(play)
        if len(lost) == len(table.in_play):
            raise Refusal("all_lose")
        return tuple(Transfer(None, seat, "side") for seat in table.in_play if seat not in lost)


RULES = BatRules()
