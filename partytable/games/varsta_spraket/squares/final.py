"""The final: words from one's own tiles, counted or checked seat by seat."""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import Final
from partytable.games.varsta_spraket.rack_scene import Call, Racks, SeatRack
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.squares.words import WordSquare
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.bridge import Mode, Offer, Pad, back, mode_of, seat_buttons
from partytable.play.commands import StepBack
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.word_round import counting, flow, lists, pad, police
from partytable.word_round.counting import StartCounting
from partytable.word_round.draft import WordRound
from partytable.wording.moves import Line, seat_names
from partytable.words.rack import MAX_RACK


def _how() -> str:
    return translate("Final", "Write words from your own tiles. A tile can be used again in the next word.")


class FinalSquare(WordSquare):
    kind = "final"

    @property
    def _counting(self) -> Mode | None:
        return mode_of(self.state) if mode_of(self.state) and mode_of(self.state).name == "count" else None

    def chosen(self) -> tuple[int, ...]:
        return (mode.seat,) if (mode := self._counting) and mode.seat else self.parties()

    def reopened(self, move: Play) -> State:
        assert isinstance(move, Final)
        words, typed = self.context.round, move.words or {}
        if not self.state.started:  # the record has only the move
            words = WordRound(racks=move.racks or {}, lists=typed)
        counts = {seat: count for seat, count in move.counts.items() if count and seat not in typed}
        return self.joined(self.context.state.but(draft=words.but(counts=words.counts | counts)).run_out())

    def step_back(self) -> Outcome[State] | None:
        return self.handle(StepBack())

    def _listed(self) -> dict[int, int]:
        """The counts of the seats whose words were typed."""
        scores = self.context.scores
        return {seat: count for seat, count in scores.counts.items() if scores.marks[seat]}

    def to_ask(self) -> list[int]:
        """Once lists are typed, a seat with no tiles has nothing to tell."""
        listed, table, context = self._listed(), self.table, self.context
        seats = (seat for seat in table.in_play if seat not in listed and not context.lacks_tiles(seat))
        return [seat for seat in seats if table.seat(seat).score or not listed]

    def counted(self) -> Outcome[State]:
        context, seats = self.context, self.table.in_play
        final = Final(
            counts={seat: context.counts.get(seat, 0) for seat in seats},
            words=context.scores.approved or None,
            racks={seat: tiles for seat, tiles in context.racks.items() if seat in seats} or None,
        )
        # After a row of Enters, one more must not start the rematch.
        return self.state.then(move=final)

    def pad(self, seat: int) -> Pad:
        return pad.pad(
            self.context,
            seat,
            Offer("", translate("Final", "Reveal the totals"), StartCounting(asks=False)),
            [],
        )

    def _steps(self) -> Steps:
        table, target = self.table, self.table.options.target
        leaders = seat_names(table, (seat.number for seat in table.seats if seat.score >= target))
        reached = translate("Final", "{names} reached {target}, but nobody has won yet.")
        if not leaders:
            reached = translate("Final", "Everyone plays the final, with the letters that they have.")
        turn_up = translate("Final", "When the hourglass starts, everyone turns their tiles up.")
        if table.options.app_holds_bag:
            turn_up = translate("Final", "When the hourglass starts, everyone's tiles are turned up here.")
        steps = (reached.format(names=leaders, target=target), turn_up, _how())
        payout = translate("Final", "Tiles + approved words. The highest total wins.")
        return Steps("trophy", square_name(self.kind), steps, payout)

    def _racks(self) -> Racks:
        """The tiles are public only while the sand runs, and once it is out."""
        context, racks = self.context, []
        for seat in self.table.in_play:
            tiles = context.racks.get(seat, "") if self.state.sand in ("running", "done") else ""
            racks.append(
                SeatRack(
                    seat, context.name(seat), len(tiles) or min(context.tile_count(seat), MAX_RACK), tiles
                )
            )
        return Racks(tuple(racks), self.state.count)

    def _stage(self) -> Stage:
        if self.state.sand == "ready":
            return self._steps()
        if self.context.has_marks:
            return lists.tally(self.context)
        if self.table.options.app_holds_bag:
            return self._racks()
        title, detail = {
            "countdown": (translate("Grid", "Pens ready!"), translate("Final", "Hands on your tiles.")),
            "running": (translate("Final", "Tiles up, and write!"), _how()),
            "paused": (translate("Grid", "Paused"), translate("Final", "Cover your tiles until you go on.")),
            "done": (translate("Grid", "Pens down!"), translate("Grid", "Read out your lists, and count.")),
        }[self.state.sand]
        return Call(title, detail, self.state.count)

    def _instruction(self) -> Line | None:
        sand = self.state.sand
        if (mode := self._counting) and (prompt := self.prompt(mode)):
            return Line(prompt.text, translate("Final", "No words? Just press Enter."))
        if line := counting.phones_line(self.context):
            return line
        if sand == "done":
            check = translate("Final", "Count the words, or pick a player to check theirs.")
            return Line(
                translate("Final", "Police: approve the words."), police.undecided_line(self.context) or check
            )
        if sand == "ready":
            return None
        if not self.table.options.app_holds_bag:
            return Line()
        if sand == "paused":
            return Line(translate("Grid", "The tiles are covered until you go on."))
        return Line(
            translate("Final", "Write words from your own tiles."), translate("Final", "★ is any letter.")
        )

    def shown(self) -> tuple[Stage, Line | None]:
        return police.shown(self.context) or (self._stage(), self._instruction())

    def offers(self) -> list[Offer]:
        context, physical = self.context, not self.table.options.app_holds_bag
        able = [seat for seat in self.table.in_play if physical or context.tiles(seat)]
        seats = seat_buttons(
            self.state, flow.Review, able, self.parties(), translate("Final", "Check: {name}")
        )
        if police.is_busy(context):
            is_review = not context.round.appeals and context.round.missed is None
            return [*(seats if is_review else ()), *police.busy_offers(context), back(StepBack())]
        label = (
            translate("Final", "Count the words")
            if self.to_ask()
            else translate("Final", "Reveal the totals")
        )
        count = Offer("Enter", label, StartCounting(), not context.awaits_word_list, context.trouble())
        if self.state.sand == "ready" and not physical:  # a stray Enter must not turn the tiles up
            count = count.but(enabled=False, excuse=translate("Final", "Start the hourglass first."))
        offers = [*flow.sand_offers(context, physical=physical), count, *flow.way_back(context)]
        return (
            [*seats, count, *police.list_offers(context), *(o for o in offers if o is not count)]
            if self.state.sand == "done"
            else offers
        )
