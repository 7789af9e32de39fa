"""Changing a past round of the letter grid: a point more or less, with the words left as they are."""

from partytable.core.moves import Play
from partytable.games.letter_grid.moves import Round
from partytable.games.letter_grid.rules import GridTable, round_points
from partytable.i18n import translate
from partytable.play.editor import Choice, Editor, Row


class GridEditor(Editor):
    def rows(self, table: GridTable, move: Play) -> list[Row]:
        assert isinstance(move, Round)
        points = round_points(move, table.options)
        uncorrected = round_points(move.but(corrected=None), table.options)

        def giving(seat: int, wanted: int) -> Round:
            corrected = {**(move.corrected or {}), seat: max(0, wanted) - uncorrected.get(seat, 0)}
            return move.but(corrected={seat: by for seat, by in corrected.items() if by} or None)

        def row(seat: int) -> Row:
            has = points.get(seat, 0)
            now = Choice(translate("Pad", "%n point(s)", "", has), move, True)
            choices = [
                Choice("−", giving(seat, has - 1), key="-"),
                now,
                Choice("+", giving(seat, has + 1), key="+"),
            ]
            return Row(table.seat(seat).name, choices, is_one_seats=True, seat=seat)

        return list(map(row, table.in_play))
