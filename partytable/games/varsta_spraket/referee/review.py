"""One seat's words, looked at closely, and the keys that the referee's screens share."""

from collections.abc import Callable
from functools import partial

from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.dispute import Dispute
from partytable.games.varsta_spraket.referee.list_scene import Tally
from partytable.games.varsta_spraket.referee.lists import decide_unlisted, seat_list, type_list, undecided
from partytable.games.varsta_spraket.referee.missed import show_missed
from partytable.games.varsta_spraket.referee.task import Task
from partytable.games.varsta_spraket.referee.tile_entry import TileEntry
from partytable.games.varsta_spraket.referee.word_scene import Bench, Note
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line


def referee_action(desk: Desk, seat: int | None, key: str, label: str, run: Callable[[], object]) -> Action:
    """One that needs the tiles and the word list."""
    excuse = "" if desk.referee else desk.trouble()
    if not desk.tiles(seat):
        excuse = translate("Referee", "Type the tiles first, with G.")
    return Action(key, label, run, not excuse, excuse)


def decide_actions(desk: Desk) -> list[Action]:
    count = len(undecided(desk))
    label = translate("Referee", "Decide on %n word(s)", "", count)
    return [Action("U", label, partial(decide_unlisted, desk))] if count else []


def undecided_line(desk: Desk) -> str:
    count = len(undecided(desk))
    return (
        translate("Referee", "%n unlisted word(s) will not count unless accepted.", "", count)
        if count
        else ""
    )


class RackReview(Task):
    """A seat's tiles in the final."""

    seat: int

    def open(self) -> None:
        desk = self.desk
        if desk.tiles(self.seat):
            desk.turn_to(self)
        else:
            TileEntry(desk, self.seat, lambda: desk.turn_to(self if desk.tiles(self.seat) else None)).ask()

    def stage(self) -> Stage:
        listed, board = seat_list(self.desk, self.seat, named=False), self.desk.board(self.seat)
        if listed.chips:
            return Bench(board, Tally((listed,)))
        how = translate("Referee", "D checks one word, L takes the whole list.")
        return Bench(board, Note(translate("Referee", "Which words did these tiles give?"), how))

    def line(self) -> Line:
        desk = self.desk
        typed, won = len(desk.racks().get(self.seat, "")), desk.tile_count(self.seat)
        if typed == won or desk.held_racks() is not None:
            return Line(desk.trouble())
        return Line(
            translate("Referee", "Tiles typed: {typed}. Letters on the scoreboard: {won}.").format(
                typed=typed, won=won
            ),
            translate("Referee", "G changes the tiles, + and − the score."),
        )

    def actions(self) -> list[Action]:
        desk, seat = self.desk, self.seat
        action = partial(referee_action, desk, seat)
        missed = partial(show_missed, desk, seat, lists_are_in=bool(desk.sheet.lists.get(seat)))
        retype = Action("G", translate("Referee", "Change the tiles"), lambda: TileEntry(desk, seat).ask())
        return [
            action("D", translate("Referee", "Check a word"), lambda: Dispute(desk, seat).ask()),
            action("L", translate("Referee", "Type the words"), lambda: type_list(desk, seat)),
            action("V", translate("Referee", "Best missed word"), missed),
            *([retype] if desk.held_racks() is None else []),
        ]
