"""Changing a past round of Det Dårlige Selskab."""

from textwrap import shorten
from typing import Any

from partytable.cards.card import BLANK
from partytable.core.moves import Play
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import SelskabTable, may_stake, victims
from partytable.games.darlige_selskab.sentences import as_typed, with_typed
from partytable.games.darlige_selskab.wording import bonus_name, keyed_bonuses
from partytable.i18n import current_language, translate
from partytable.play.editor import Choice, Editor, Row, seat_choices, toggled
from partytable.wording.keys import split_key
from partytable.wording.moves import seat_name, sentences


class SelskabEditor(Editor):
    def reminder(self, table: SelskabTable, move: Play) -> str:
        assert isinstance(move, Round)
        judge = translate("Editor", "Judged by {name}.").format(name=seat_name(table, table.turn))
        card = move.sentence or (move.card.text.replace(BLANK, "____") if move.card else "")
        return sentences(judge, shorten(card, 140, placeholder="…"))

    def fitted(self, table: SelskabTable, move: Play) -> Round:
        assert isinstance(move, Round)
        move = move.but(stakes=tuple(seat for seat in move.stakes if seat in may_stake(table)))
        robbed = move.winner in table.in_play and move.victim in victims(table, move)
        return move if robbed else move.but(victim=None)

    def rows(self, table: SelskabTable, move: Play) -> list[Row]:
        assert isinstance(move, Round)

        def changed(**changes: Any) -> Round:
            return self.fitted(table, move.but(**changes))

        rivals = [seat.number for seat in table.seats if not seat.out and seat.number != table.turn]
        winners = seat_choices(table, rivals, [move.winner], lambda seat: changed(winner=seat))
        stakes = seat_choices(
            table, may_stake(table), move.stakes, lambda seat: changed(stakes=toggled(move.stakes, seat))
        )
        bonuses = [
            Choice(
                bonus_name(bonus),
                changed(bonus=None if bonus == move.bonus else bonus),
                bonus == move.bonus,
                key=split_key(label)[0],
            )
            for bonus, label in keyed_bonuses().items()
        ]
        neighbours = victims(table, changed()) if move.winner in rivals else ()
        robbed = seat_choices(
            table,
            neighbours,
            [move.victim],
            lambda seat: changed(victim=None if seat == move.victim else seat),
        )
        wrong = Choice(translate("Editor", "Take it away"), changed(sentence=None, photo=""))
        retyped = Choice(
            translate("Editor", "Type it"),
            move,
            text=as_typed(move),
            typing=lambda text: with_typed(move, text, current_language(), table),
        )
        return [
            Row(translate("Editor", "Winner"), winners),
            Row(translate("Editor", "Stakes"), stakes),
            Row(translate("Editor", "Bonus"), bonuses),
            Row(translate("Editor", "Robbed"), robbed),
            Row(
                translate("Selskab", "The winning answer"),
                [retyped, *[wrong] * bool(move.sentence or move.photo)],
            ),
        ]
