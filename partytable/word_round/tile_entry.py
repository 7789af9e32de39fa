"""Typing in physical tiles: those on the board, or with a seat its own rack.

The mode "tiles" is `given` what follows it ("lists", "review" or ""), and then a text that was refused.
"""

from dataclasses import replace

from partytable.i18n import translate
from partytable.play.bridge import Field, Mode, Open, Prompt, opening
from partytable.play.commands import Text
from partytable.scene.view import Stage
from partytable.word_round import lists
from partytable.word_round.context import Context, WordState
from partytable.word_round.word_scene import Bench, Note
from partytable.wording.moves import Line
from partytable.wording.words import describe_error
from partytable.words.errors import WordsError
from partytable.words.rack import MAX_RACK
from partytable.words.tiles import read_tiles

MAX_TYPED = 200


class EnterTiles(Text): ...


def typing_tiles(context: Context, seat: int | None = None, then: str = "") -> Open:
    words = context.round
    known = words.racks.get(seat) if seat else words.grid if words.on_board else None
    return opening("tiles", seat, then, text=known or "")


def grid_title(context: Context) -> str:
    return translate("Referee", "The {count} tiles, row by row").format(count=context.size**2)


def prompt(context: Context, mode: Mode) -> Prompt:
    title = grid_title(context)
    if mode.seat:
        title = translate("Referee", "{name}: which tiles?").format(name=context.name(mode.seat))
    return Prompt(title, accept=EnterTiles(), field=Field(MAX_TYPED))


def enter(context: Context, mode: Mode, text: str) -> WordState:
    seat, then, words = mode.seat, "".join(mode.given[:1]), context.round
    try:
        tiles = context.parsed(seat, text) if text.strip() else None
    except WordsError:
        return context.state.but(mode=mode.but(given=(then, text), text=text))
    context = context.but(state=context.state.but(mode=None))
    if seat is None:
        if words.grid and not tiles:
            return context.state
        return context.state.edited(grid=tiles, on_board=True, dealt_in=None, replaced=context.parked())
    if tiles:
        context = context.but(state=context.written(racks={**words.racks, seat: tiles}))
    if then == "lists" and context.tiles(seat):
        return lists.go_round(context, seat)
    if then == "lists":
        return lists.go_round(lists.with_list(context, seat, words.lists.get(seat, ()), ()))
    return context.state.edited(review=seat if context.tiles(seat) else None)


def _so_far(context: Context, mode: Mode) -> tuple[str, WordsError | None]:
    """The tiles up to the first fault, and the fault. Too few tiles are one only after Enter."""
    fault = None
    for end in range(len(mode.text), 0, -1):
        text = mode.text[:end]
        try:
            tiles = read_tiles(text, context.terms.letters)
            if len(tiles) > (MAX_RACK if mode.seat else context.size**2) or (
                not fault and text in mode.given[1:]
            ):
                context.parsed(mode.seat, text)
        except WordsError as error:
            fault = fault or error
        else:
            return tiles, fault
    return "", fault


def shown(context: Context, mode: Mode) -> tuple[Stage, Line]:
    (tiles, fault), is_done = _so_far(context, mode), context.state.sand == "done"
    hint, line = translate("Referee", "Type ? for a joker."), Line()
    if mode.seat:
        hint = translate("Referee", "%n letter(s) won.", "", context.tile_count(mode.seat)) + " " + hint
    if tiles and not fault:
        line = Line(translate("Referee", "%n tile(s) typed.", "", len(tiles)))
    elif not (fault or mode.seat or is_done):
        line = Line(
            todo=translate("Referee", "Enter alone: play on the board now, and type them afterwards.")
        )
    note = Note(prompt(context, mode).text, describe_error(fault) if fault else hint, bool(fault))
    return Bench(replace(context.board(mode.seat), tiles=tiles, covered=not is_done), note), line
