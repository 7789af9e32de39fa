"""The final: words from one's own tiles, counted or checked seat by seat."""

from dataclasses import replace
from functools import cached_property, partial

from partytable.core.moves import Play
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.moves import Final
from partytable.games.varsta_spraket.referee.lists import tally, type_lists
from partytable.games.varsta_spraket.referee.match_desk import MatchDesk
from partytable.games.varsta_spraket.referee.rack_scene import Call, Racks, SeatRack
from partytable.games.varsta_spraket.referee.review import (
    RackReview,
    decide_actions,
    undecided_line,
)
from partytable.games.varsta_spraket.referee.task import task_actions
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt
from partytable.scene.view import Stage
from partytable.wording.moves import Line, seat_names
from partytable.words.rack import MAX_RACK


class FinalSquare(Square):
    kind, key = "final", ""

    @cached_property
    def desk(self) -> MatchDesk:
        return MatchDesk.of(self.session)

    def shows_glass(self) -> bool:
        return self.desk.task is None and not self._listed()

    def parties(self) -> tuple[int, ...]:
        task = self.desk.task
        return (task.seat,) if task and task.seat else ()

    def chosen(self) -> tuple[int, ...]:
        return self.parties() or (self.draft.picks if self.session.prompt else ())

    def reopened(self, move: Play) -> Draft:
        assert isinstance(move, Final)
        self.session.timer.finish()
        return Draft()

    def seat_note(self, seat: int) -> str:
        count = self.desk.sheet.counts.get(seat)
        given = "" if count is None else translate("Referee", "%n word(s)", "", count)
        return self.desk.words_note(seat) or given

    def step_back(self) -> bool:
        task = self.desk.task
        if task:
            task.close()
        return task is not None

    def _listed(self) -> dict[int, int]:
        """The counts of the seats whose words were typed."""
        scores = self.desk.scores()
        done = self.session.timer.state == "done"
        return {seat: count for seat, count in scores.counts.items() if done and scores.marks[seat]}

    def _reveal(self) -> None:
        desk, seats = self.desk, self.table.in_play
        known = desk.sheet.counts | self._listed()
        racks = {seat: tiles for seat, tiles in desk.racks().items() if seat in seats}
        counts = {seat: known.get(seat, 0) for seat in seats}
        self.session.make(Final(counts=counts, words=desk.scores().approved or None, racks=racks or None))

    def _unlisted_seats(self) -> tuple[int, ...]:
        """Those to ask for a number. Once lists are typed, a seat with no tiles has nothing to tell."""
        listed, table = self._listed(), self.table
        seats = (seat for seat in table.in_play if seat not in listed and not self.desk.lacks_tiles(seat))
        return tuple(seat for seat in seats if table.seat(seat).score or not listed)

    def _begin_counting(self) -> None:
        self.desk.end_time()
        self._count(self._unlisted_seats())

    def _count(self, seats: tuple[int, ...]) -> None:
        """Asks for each seat's number of words in turn, and then reveals the totals."""
        session, desk = self.session, self.desk
        if not seats:
            self._reveal()
            return
        seat = seats[0]

        def accept(text: str) -> None:
            desk.write(counts={**desk.sheet.counts, seat: int(text or 0)})
            self._count(seats[1:])

        def label() -> str:
            return translate("Final", "{name}: how many approved words?").format(name=session.name(seat))

        session.edit(picks=(seat,))
        known = str(desk.sheet.counts.get(seat, ""))
        session.request(Prompt(label, accept, known, 3, True, cancel=lambda: session.edit(picks=())))

    def _steps(self) -> Steps:
        table = self.table
        leaders = [seat.number for seat in table.seats if seat.score >= table.options.target]
        turn_up = translate("Final", "When the hourglass starts, everyone turns their tiles up.")
        if table.options.app_holds_bag:
            turn_up = translate("Final", "When the hourglass starts, everyone's tiles are turned up here.")
        steps = (
            translate("Final", "{names} reached {target}, but nobody has won yet.").format(
                names=seat_names(table, leaders), target=table.options.target
            ),
            turn_up,
            translate("Final", "Write words from your own tiles. A tile can be used again in the next word."),
        )
        payout = translate("Final", "Tiles + approved words. The highest total wins.")
        return Steps("trophy", square_name(self.kind), steps, payout)

    def _racks(self, held: dict[int, str]) -> Racks:
        """The tiles are public only while the sand runs, and once it is out."""
        desk, timer = self.desk, self.session.timer
        public = held if timer.state in ("running", "done") else {}
        racks = []
        for seat in self.table.in_play:
            count = min(desk.tile_count(seat), MAX_RACK)
            tiles = public.get(seat, "")
            racks.append(SeatRack(seat, desk.name(seat), len(tiles) or count, tiles))
        return Racks(tuple(racks), timer.count)

    def stage(self) -> Stage:
        desk, timer = self.desk, self.session.timer
        if desk.task:
            return desk.task.stage()
        if timer.state == "ready":
            return self._steps()
        if self._listed():
            return tally(desk)
        if (held := desk.held_racks()) is not None:
            return self._racks(held)
        how = translate(
            "Final", "Write words from your own tiles. A tile can be used again in the next word."
        )
        title, detail = {
            "countdown": (translate("Grid", "Pens ready!"), translate("Final", "Hands on your tiles.")),
            "running": (translate("Final", "Tiles up, and write!"), how),
            "paused": (translate("Grid", "Paused"), translate("Final", "Cover your tiles until you go on.")),
            "done": (translate("Grid", "Pens down!"), translate("Grid", "Read out your lists, and count.")),
        }[timer.state]
        return Call(title, detail, timer.count)

    def instruction(self) -> Line | None:
        session, desk, state = self.session, self.desk, self.session.timer.state
        if desk.task:
            return desk.task.line()
        if session.prompt:
            return Line(session.prompt.label(), translate("Final", "No words? Just press Enter."))
        if state == "done":
            check = translate("Final", "Enter counts. A player's number checks words.")
            return Line(translate("Final", "Police: approve the words."), undecided_line(desk) or check)
        if state == "ready":
            return None
        if desk.held_racks() is None:
            return Line()
        if state == "paused":
            return Line(translate("Grid", "The tiles are covered until you go on."))
        return Line(
            translate("Final", "Write words from your own tiles."), translate("Final", "★ is any letter.")
        )

    def _review(self, seat: int) -> None:
        self.desk.task = None
        RackReview(self.desk, seat).open()

    def actions(self) -> list[Action]:
        session, desk, timer = self.session, self.desk, self.session.timer
        physical = desk.held_racks() is None
        able = [seat for seat in self.table.in_play if physical or desk.tiles(seat)]
        seats = session.seat_actions(self._review, able, self.parties())
        if desk.task:
            back = Action("Esc", translate("Keys", "Back"), desk.task.close)
            return [*(seats if isinstance(desk.task, RackReview) else ()), *task_actions(desk.task), back]
        to_ask = self._unlisted_seats()
        label = translate("Final", "Count the words") if to_ask else translate("Final", "Reveal the totals")
        # Typed lists cannot be scored until the word list is open.
        waiting = any(desk.sheet.lists.values()) and not desk.referee
        count = Action("Enter", label, self._begin_counting, not waiting, desk.trouble())
        if timer.state == "ready" and not physical:  # a stray Enter must not turn the tiles up
            count = replace(count, enabled=False, excuse=translate("Final", "Start the hourglass first."))
        actions = [*desk.glass_actions(physical=physical), count, *desk.way_back()]
        if timer.state != "done":
            return actions
        lists = translate("Referee", "Type the lists")
        typing = Action("L", lists, partial(type_lists, desk), desk.referee is not None, desk.trouble())
        return [*seats, typing, *decide_actions(desk), *actions]
