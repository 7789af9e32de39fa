"""The rules of Cowardly Bat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from partytable.core.moves import Play
from partytable.core.refusal import Refusal
from partytable.core.rules import Rules, Transfers, one_of
from partytable.core.table import Phase, Table, Transfer
from partytable.games.cowardly_bat.moves import BatOptions, Kind, Round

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
    if played.cards is None:
        return played.losers or ()
    loser = verdict(played.cards.values()).loser
    return tuple(seat for seat, kind in played.cards.items() if kind == loser)


class BatRules(Rules[BatOptions]):
    id = "cowardly-bat"
    options_model = BatOptions
    plays = (Round,)

    def phase(self, table: BatTable) -> Phase:
        rounds = table.options.rounds
        return "over" if rounds and table.rounds >= rounds else "playing"

    def rounds(self, table: BatTable) -> int | None:
        return super().rounds(table) or table.options.rounds

    def payout(self, table: BatTable, play: Play) -> Transfers:
        assert isinstance(play, Round)
        one_of(play, "cards", "losers")
        table.require_playing(play.cards or play.losers or ())
        for seat in table.in_play:
            if play.cards is not None and seat not in play.cards:
                raise Refusal("card_missing", seat=seat)
        lost = losers(play)
        if len(lost) == len(table.in_play):
            raise Refusal("all_lose")
        return tuple(Transfer(None, seat, "side") for seat in table.in_play if seat not in lost)


RULES = BatRules()
