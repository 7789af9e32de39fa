"""A round with the grid, the same in Word Stress and on its own: its stage and the Police's keys."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from partytable.games.varsta_spraket.grid_scene import letter_grid
from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.dispute import Dispute
from partytable.games.varsta_spraket.referee.draft import Sheet
from partytable.games.varsta_spraket.referee.lists import tally, type_lists
from partytable.games.varsta_spraket.referee.missed import show_missed
from partytable.games.varsta_spraket.referee.review import decide_actions, referee_action
from partytable.games.varsta_spraket.referee.tile_entry import TileEntry
from partytable.games.varsta_spraket.referee.word_scene import Bench
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage


def shows_lists(desk: Desk) -> bool:
    return desk.timer.state == "done" and any(desk.sheet.lists.values()) and any(desk.scores().marks.values())


def shows_glass(desk: Desk) -> bool:
    return desk.task is None and not shows_lists(desk)


def grid_stage(desk: Desk) -> Stage:
    if desk.task:
        return desk.task.stage()
    if shows_lists(desk):
        return Bench(desk.board(None), tally(desk))
    return letter_grid(desk.sheet.grid, desk.timer, on_board=desk.sheet.on_board)


def _new_tiles(desk: Desk) -> None:
    before = desk.parked()
    desk.clear()
    desk.take_up(Sheet())
    desk.keep_way_back(before, translate("Referee", "New tiles are laid out."))


def grid_actions(desk: Desk, *, winner_named: bool = False) -> list[Action]:
    sheet, state = desk.sheet, desk.timer.state
    own = Action("G", translate("Referee", "Tiles from the board"), lambda: TileEntry(desk).ask())
    new = Action("N", translate("Grid", "New tiles"), partial(_new_tiles, desk))
    if state != "done":
        ready = state == "ready"
        return [
            *desk.glass_actions(physical=sheet.on_board),
            *([own] if ready else []),
            *([new] if state == "paused" or (ready and sheet.on_board) else []),
        ]
    if shows_lists(desk):  # the bar is full, and a wrong tile would have shown by now
        own = replace(own, place="hidden")
    action: Callable[[str, str, Callable[[], object]], Action] = partial(referee_action, desk, None)
    lists_are_in = winner_named or all(seat in sheet.lists for seat in desk.seats())
    return [
        action("D", translate("Referee", "Check a word"), lambda: Dispute(desk).ask()),
        action("L", translate("Referee", "Type the lists"), partial(type_lists, desk)),
        *decide_actions(desk),
        action(
            "V", translate("Referee", "What we missed"), partial(show_missed, desk, lists_are_in=lists_are_in)
        ),
        *([own] if sheet.on_board or not desk.tiles(None) else []),
        new,
    ]
