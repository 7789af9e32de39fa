"""The rules of Det Dårlige Selskab."""

from dataclasses import replace
from typing import Any

from partytable.cards.card import Bonus
from partytable.core.looks import usual_look
from partytable.core.moves import Move, Play
from partytable.core.refusal import Refusal
from partytable.core.rules import Rules, Transfers
from partytable.core.table import GUEST, Phase, Seat, Table, Transfer
from partytable.games.darlige_selskab.hands import Stacks, exchanged
from partytable.games.darlige_selskab.moves import FULL_HAND, DealHands, Round, SelskabOptions

SelskabTable = Table[SelskabOptions]


def usual_target(chairs: int) -> int:
    return 7 if chairs <= 4 else 6 if chairs <= 6 else 5


def hand(seat: Seat) -> int:
    return max(0, FULL_HAND - seat.score)


def stacks(table: SelskabTable) -> Stacks:
    dealt: Stacks = table.holdings or {}
    return dealt


def cards_held(table: SelskabTable, seat: int, least: int = 1) -> tuple[str, ...]:
    """Without the box. However many points a seat has, it has enough for an answer."""
    return tuple(stacks(table).get(seat, ())[: max(least, hand(table.seat(seat)))])


def shortfall(table: SelskabTable) -> dict[int, int]:
    """The seats that are to be dealt to, and how many cards."""
    wanted = {seat: FULL_HAND - len(stacks(table).get(seat, ())) for seat in table.in_play}
    return {seat: count for seat, count in wanted.items() if count and table.phase == "playing"}


def may_stake(table: SelskabTable) -> tuple[int, ...]:
    return tuple(number for number in table.after(table.turn) if table.seat(number).score)


def bonus_in_force(table: SelskabTable, played: Round) -> Bonus | None:
    if played.winner != GUEST or (played.bonus == "bankruptcy" and table.options.guest_goes_bankrupt):
        return played.bonus
    return None


def _stakes_and_card(table: SelskabTable, played: Round) -> Transfers:
    rivals = [seat for seat in played.stakes if seat != played.winner]
    card = Transfer(None, played.winner, "card")
    if bonus_in_force(table, played) != "bankruptcy":
        return (*(Transfer(seat, played.winner, "stake") for seat in rivals), card)
    lost = [] if table.options.bankruptcy_returns_stakes else rivals
    transfers = [Transfer(seat, None, "stake") for seat in lost]
    if fortune := table.seat(played.winner).score:
        transfers.append(Transfer(played.winner, None, "bankruptcy", fortune))
    return (*transfers, card)


def victims(table: SelskabTable, played: Round) -> tuple[int, ...]:
    """The winner's neighbours who have a point once the stakes have moved."""
    if bonus_in_force(table, played) != "pickpocket":
        return ()
    ring = table.after(played.winner)
    scores = table.paid(_stakes_and_card(table, played)).scores
    return tuple(seat for seat in dict.fromkeys((ring[-1], ring[0])) if scores[seat])


class SelskabRules(Rules[SelskabOptions]):
    id = "darlige-selskab"
    options_model = SelskabOptions
    plays = (Round, DealHands)
    turn_can_score = False

    def fixed_options(self, table: SelskabTable) -> tuple[str, ...]:
        """The Guest can be invited late. Once it has a score, it can only sit out."""
        guest = ("secret_guest",) if table.options.secret_guest else ()
        of_no_use = () if table.options.no_box else ("own_answers", "room_votes")
        return ("first", "no_box", *guest, *of_no_use)

    def holdings(self, before: SelskabTable, move: Move, after: SelskabTable) -> Any:
        if not (isinstance(move, Round | DealHands) and (move.spent or move.drawn)):
            return after.holdings
        if not before.options.no_box:
            raise Refusal("dealt_from_the_box")
        if isinstance(move, DealHands):
            before.require_playing(move.drawn)
        return exchanged(stacks(before), move.spent, move.drawn)

    def prepared(self, table: SelskabTable) -> SelskabTable:
        # The target is fixed now: a newcomer is offered a new one, and never forces it.
        options = table.options.but(target=self.target(table))
        guest = (
            (Seat(GUEST, "", usual_look(GUEST)),)
            if options.secret_guest and GUEST not in table.scores
            else ()
        )
        return replace(table, seats=table.seats + guest, options=options)

    def target(self, table: SelskabTable) -> int:
        return table.options.target or usual_target(len(table.chairs))

    def phase(self, table: SelskabTable) -> Phase:
        return "over" if table.top_score >= self.target(table) else "playing"

    def earned_turn(self, table: SelskabTable, play: Play) -> int | None:
        assert isinstance(play, Round)
        return play.winner if table.options.winner_judges and play.winner != GUEST else None

    def standings(self, table: SelskabTable) -> dict[str, Any]:
        hands = {str(seat.number): hand(seat) for seat in sorted(table.chairs, key=lambda s: s.number)}
        return {**super().standings(table), "hands": hands}

    def payout(self, table: SelskabTable, play: Play) -> Transfers:
        assert isinstance(play, Round)
        table.require_playing([play.winner])
        if play.winner == table.turn:
            raise Refusal("judge_cannot_win", seat=play.winner)
        table.require_playing(play.stakes)
        for seat in play.stakes:
            if seat in (table.turn, GUEST):
                raise Refusal("may_not_stake", seat=seat)
            if seat not in may_stake(table):
                raise Refusal("nothing_to_stake", seat=seat)
        transfers = _stakes_and_card(table, play)
        if play.victim is None:
            return transfers
        table.require_playing([play.victim])
        if bonus_in_force(table, play) != "pickpocket":
            raise Refusal("no_theft")
        if play.victim not in victims(table, play):
            raise Refusal("not_a_victim", seat=play.victim)
        return (*transfers, Transfer(play.victim, play.winner, "theft"))


RULES = SelskabRules()
