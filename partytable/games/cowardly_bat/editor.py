"""Changing a past round of Cowardly Bat."""

from typing import get_args

from partytable.core.moves import Play
from partytable.games.cowardly_bat.moves import Kind, Round
from partytable.games.cowardly_bat.rules import BatTable, losers
from partytable.games.cowardly_bat.wording import kind_name
from partytable.i18n import translate
from partytable.play.editor import Choice, Editor, Row, seat_choices, toggled


class BatEditor(Editor):
    def rows(self, table: BatTable, move: Play) -> list[Row]:
        assert isinstance(move, Round)
        cards, lost = move.cards or {}, losers(move)
        label = translate("Editor", "No point")
        if table.options.no_box:  # another card would tell what the seat has in its hand
            return [
                Row(
                    label,
                    seat_choices(table, table.in_play, lost, lambda n: move.but(losers=toggled(lost, n))),
                )
            ]
        by_card = [
            Row(
                table.seat(seat).name,
                [
                    Choice(kind_name(k), Round(cards={**cards, seat: k}), cards[seat] == k)
                    for k in get_args(Kind)
                ],
                is_one_seats=True,
            )
            for seat in table.in_play
            if seat in cards
        ]
        by_losers = seat_choices(table, table.in_play, lost, lambda seat: Round(losers=toggled(lost, seat)))
        return [*by_card, Row(label, by_losers)]
