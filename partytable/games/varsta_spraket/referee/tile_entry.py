"""Typing in physical tiles: the sixteen on the board, or a seat's own in the final."""

from collections.abc import Callable
from dataclasses import replace

from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.task import Task
from partytable.games.varsta_spraket.referee.word_scene import Bench, Note
from partytable.i18n import translate
from partytable.play.actions import Prompt
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.words import describe_error
from partytable.words.errors import WordsError
from partytable.words.grid import GRID_TILES, Grid
from partytable.words.rack import MAX_RACK, Rack
from partytable.words.tiles import read_tiles

MAX_TYPED = 200


class TileEntry(Task):
    """With a seat it is a rack. `then` follows when it is typed, or left empty."""

    def __init__(self, desk: Desk, seat: int | None = None, then: Callable[[], object] | None = None) -> None:
        super().__init__(desk, seat)
        self._then = then
        self._tiles = ""
        self._fault: WordsError | None = None
        sheet = desk.sheet
        known = (sheet.racks.get(seat) if seat else sheet.grid if sheet.on_board else None) or ""
        self._prompt = Prompt(
            self._title, self._accept, known, MAX_TYPED, typed=self._typed, cancel=self.close
        )

    def ask(self) -> None:
        self.desk.turn_to(self)
        self._typed(self._prompt.text)
        self.desk.controller.request(self._prompt)

    def _title(self) -> str:
        if self.seat:
            return translate("Referee", "{name}: which tiles?").format(name=self.desk.name(self.seat))
        return translate("Referee", "The 16 tiles, row by row")

    def _parse(self, text: str) -> str:
        return (Rack if self.seat else Grid).parse(text, self.desk.letters()).tiles

    def _typed(self, text: str) -> None:
        self._fault = None
        try:
            tiles = read_tiles(text, self.desk.letters())
            self._tiles = self._parse(text) if len(tiles) > (MAX_RACK if self.seat else GRID_TILES) else tiles
        except WordsError as error:
            self._fault = error
        self.desk.controller.refresh()

    def _accept(self, text: str) -> None:
        desk = self.desk
        try:
            tiles = self._parse(text) if text.strip() else None
        except WordsError as error:
            self._fault = error
            desk.controller.request(self._prompt)  # the same one, so the field stays as it is
            return
        self.close()
        if self.seat and tiles:
            desk.write(racks={**desk.sheet.racks, self.seat: tiles})
        elif not self.seat and (tiles or not desk.sheet.grid):
            before = desk.parked()
            desk.write(grid=tiles, on_board=True, dealt_in=None)
            desk.keep_way_back(before)
        if self._then:
            self._then()

    def stage(self) -> Stage:
        desk = self.desk
        board = replace(desk.board(self.seat), tiles=self._tiles, covered=desk.timer.state != "done")
        hint = translate("Referee", "Type ? for a joker.")
        if self.seat:
            hint = translate("Referee", "%n letter(s) won.", "", desk.tile_count(self.seat)) + " " + hint
        return Bench(
            board,
            Note(self._title(), describe_error(self._fault) if self._fault else hint, bool(self._fault)),
        )

    def line(self) -> Line:
        if self._fault:
            return Line()
        if self._tiles:
            return Line(translate("Referee", "%n tile(s) typed.", "", len(self._tiles)))
        if self.seat or self.desk.timer.state == "done":
            return Line()
        return Line(
            todo=translate("Referee", "Enter alone: play on the board now, and type them afterwards.")
        )
