"""The final: words from one's own tiles, counted seat by seat."""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.grid_scene import COUNTDOWN_SECONDS
from partytable.games.varsta_spraket.moves import Final
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.kit.actions import Action, Prompt
from partytable.kit.view import Stage
from partytable.wording.moves import Line, seat_names


class FinalSquare(Square):
    kind, key = "final", ""

    def shows_glass(self) -> bool:
        return True

    def parties(self) -> tuple[int, ...]:
        return ()

    def reopened(self, move: Play) -> Draft:
        assert isinstance(move, Final)
        self.session.timer.finish()
        return Draft()

    def seat_note(self, seat: int) -> str:
        return translate("Spraket", "counted") if seat in dict(self.draft.words.counts) else ""

    def step_back(self) -> bool:
        return False

    def _count(self, seats: tuple[int, ...]) -> None:
        """Asks for each seat's words in turn, and then reveals the totals."""
        session, counts = self.session, dict(self.draft.words.counts)
        if not seats:
            session.make(Final(counts={seat: counts.get(seat, 0) for seat in self.table.in_play}))
            return
        seat = seats[0]

        def accept(text: str) -> None:
            session.edit(words=self.draft.words.but(counts=tuple({**counts, seat: int(text or 0)}.items())))
            self._count(seats[1:])

        def label() -> str:
            return translate("Final", "{name}: how many approved words?").format(name=session.name(seat))

        session.timer.pause()
        session.edit(picks=(seat,))
        known = str(counts.get(seat, ""))
        session.request(Prompt(label, accept, known, 3, True, cancel=lambda: session.edit(picks=())))

    def stage(self) -> Stage:
        table = self.table
        leaders = [seat.number for seat in table.seats if seat.score >= table.options.target]
        steps = (
            translate("Final", "{names} reached {target}, but nobody has won yet.").format(
                names=seat_names(table, leaders), target=table.options.target
            ),
            translate("Final", "When the hourglass starts, everyone turns their tiles up."),
            translate("Final", "Write words from your own tiles. A tile can be used again in the next word."),
        )
        payout = translate("Final", "Tiles + approved words. The highest total wins.")
        return Steps("emblem-spraket", square_name(self.kind), steps, payout)

    def instruction(self) -> Line | None:
        session = self.session
        if session.prompt:
            return Line(session.prompt.label())
        if session.timer.state == "done":
            return Line(translate("Grid", "Pens down!"), translate("Final", "Police: approve the words."))
        return None if session.timer.state == "ready" else Line()

    def actions(self) -> list[Action]:
        count = Action(
            "Enter", translate("Final", "Count the words"), lambda: self._count(self.table.in_play)
        )
        return [*self.session.timer.actions(COUNTDOWN_SECONDS), count]
