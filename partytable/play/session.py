"""An open match: key, move, rules, saved line, public view."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from partytable.core.journal import Journal
from partytable.core.match import Match, Step
from partytable.core.model import Frozen
from partytable.core.moves import Move, Play, Redo, Undo
from partytable.core.refusal import Refusal
from partytable.core.table import OptionsT, Seat, Table, Transfer
from partytable.i18n import translate
from partytable.play.actions import Action, Question
from partytable.play.controller import Controller
from partytable.play.game import Game
from partytable.play.scribe import SavedGlass, Scribe
from partytable.play.services import Services
from partytable.play.table_menu import TableMenu
from partytable.scene.keys import REDO_KEY, UNDO_KEY, seat_key
from partytable.scene.victory import Placing, Victory
from partytable.scene.view import SeatView, Stage, View
from partytable.sound.speaker import Cue
from partytable.wording.moves import Line, seat_name, seat_names
from partytable.wording.teams import filled

DraftT = TypeVar("DraftT", bound=Frozen)


class Session(Controller, Generic[OptionsT, DraftT]):
    """A game's subclass supplies the stage and the keys. The round in progress is its `draft`."""

    draft_model: type[DraftT]

    def __init__(self, game: Game, match: Match[OptionsT], journal: Journal, services: Services) -> None:
        super().__init__(services)
        self.game = game
        self.match = match
        self.menu = TableMenu(self)
        self.draft = self._undone_to = self.draft_model()
        self.is_sample = False
        self._scribe = Scribe(journal, self.draft_line())
        self._flights: tuple[Transfer, ...] = ()

    # What a game supplies

    def stage(self) -> Stage:
        raise NotImplementedError

    def play_actions(self) -> list[Action]:
        raise NotImplementedError

    def headings(self) -> tuple[str, str]:
        """After the title, and in the corner."""
        raise NotImplementedError

    def seat_view(self, seat: Seat, plain: SeatView) -> SeatView:
        return plain

    def instruction(self) -> Line | None:
        """What the round in progress asks for. Otherwise the line tells of the latest move."""
        return None

    def shows_glass(self) -> bool:
        return self.timer.state != "ready"

    def shows_victory(self) -> bool:
        return self.table.phase == "over"

    def step_back(self) -> bool:
        """Takes back the latest entry of the round in progress, if there is one."""
        return False

    def draft_after(self, step: Step[OptionsT]) -> DraftT:
        """After a move that ends the round in progress, or after its redo."""
        return self.draft_model()

    def draft_before(self, step: Step[OptionsT]) -> DraftT:
        """After the undo of such a move. It must not redraw what the move had drawn."""
        return self.draft_model()

    def refitted(self, draft: DraftT) -> DraftT:
        """The draft less what no longer fits the table, such as a pick of a seat that has left."""
        return draft

    def dress_sample(self) -> None:
        """The match has turned out to be the sample: put something in the draft that is worth showing."""

    def make_sample(self) -> None:
        self.is_sample = True
        self.dress_sample()

    # Moves

    @property
    def table(self) -> Table[OptionsT]:
        return self.match.table

    @staticmethod
    def _ends_round(step: Step[OptionsT]) -> bool:
        before, after = step.before, step.after
        passed = before.turn != after.turn and after.phase == "playing"  # a final is nobody's turn
        return isinstance(step.move, Play) or passed or before.phase != after.phase

    def name(self, number: int) -> str:
        return seat_name(self.table, number)

    def edit(self, **changes: Any) -> None:
        self.draft = self.draft.but(**changes)
        self.refresh()

    def make(self, move: Move) -> None:
        self.perform(partial(self._make, move))

    def _make(self, move: Move) -> None:
        before = self.table
        try:
            step = self.match.apply(move)
        except Refusal as refusal:
            self.say(self.game.wording.refusal(refusal, before))
            return
        self._scribe.note_move(move)
        self.services.speaker.stop()
        self._question = self.prompt = None  # they were about the table as it was
        if self._ends_round(step):
            self.timer.reset()
            self.draft = self.draft_before(step) if isinstance(move, Undo) else self.draft_after(step)
        self.draft = self.refitted(self.draft)
        self._undone_to = self.draft if isinstance(move, Undo) else self.draft_model()
        wording = self.game.wording
        if isinstance(move, Undo):
            self._flights = tuple(replace(t, source=t.to, to=t.source) for t in reversed(step.transfers))
            undone = translate("Session", "Undone: {move}").format(move=self.game.line(step).why)
            self.say(undone, wording.pieces(before, self.table))
        else:
            self._flights = step.transfers
            if not isinstance(move, Redo):
                self.guard_key()
            won = self.table.phase == "over" and before.phase != "over"
            if won or step.transfers:
                self.services.speaker.cue(Cue.VICTORY if won else Cue.POINT)
        self._scribe.note_any_result(self.match)

    def remake(self, play: Play) -> None:
        """Swaps the latest move for one that scores the same: quietly, and so that one undo takes it."""
        for move in (Undo(), play):
            self.match.apply(move)
            self._scribe.note_move(move)
        self._flights = ()
        self._scribe.note_any_result(self.match)
        self.refresh()

    def _undo(self) -> None:
        if self.draft != self._undone_to and self.step_back():
            return
        if self.match.last is None:
            self.wants.emit("previous")
        else:
            self.make(Undo())

    # Saving

    def draft_line(self) -> dict[str, Any]:
        line = {
            "draft": self.draft.model_dump(mode="json", exclude_defaults=True),
            "glass": self.timer.saved(),
        }
        return {"event": "draft", **{name: value for name, value in line.items() if value}}

    def save(self) -> None:
        self._scribe.write(self.draft_line())

    def resume(self, line: dict[str, Any]) -> None:
        """Goes on with a saved draft. One that cannot be read costs no score, so it is dropped."""
        try:
            draft = self.draft_model.model_validate(line.get("draft", {}))
            glass = SavedGlass.model_validate(line["glass"]) if "glass" in line else None
        except ValidationError:
            return

        def restore() -> None:
            self.draft = self.refitted(draft)
            if glass:
                self.timer.restore(glass.seconds, glass.left)
            self._scribe.saved_draft = self.draft_line()

        self.perform(restore)

    # What the room sees

    def placing(self, seat: Seat) -> Placing:
        return Placing(seat.number, self.name(seat.number), seat.score, seat.number in self.table.winners)

    def victory(self) -> Victory:
        winners = self.table.winners
        text = translate("Session", "{name} wins!")
        if len(winners) > 1:
            text = translate("Session", "{name} share the victory!")
        if len(winners) == len(self.table.seats):
            text = translate("Session", "Everyone shares the victory!")
        placings = tuple(self.placing(seat) for seat in self.table.seats)
        return Victory(
            filled(text, name=seat_names(self.table, winners)), placings, shows_keys=self.is_asking
        )

    def _plain_seat(self, seat: Seat) -> SeatView:
        plain = SeatView(seat.number, self.name(seat.number), seat.score, out=seat.out)
        return (
            replace(plain, note=translate("Session", "sits out")) if seat.out else self.seat_view(seat, plain)
        )

    def own_view(self) -> View:
        last = self.match.last
        line = self.game.line(last) if last else Line()
        view = View(self.game.palette, self.game.title, *self.headings(), beat=self.match.move_count)
        if self.is_sample:
            view = replace(view, corner=translate("Session", "A sample: nothing is saved"))
        if self.shows_victory():
            return replace(view, stage=self.victory(), line=Line(line.why))
        return replace(
            view,
            stage=self.stage(),
            seats=tuple(self._plain_seat(seat) for seat in self.table.seats),
            line=self.instruction() or line,
            glass=self.timer.glass if self.shows_glass() else None,
            flights=self._flights,
        )

    # Keys

    def seat_actions(
        self, run: Callable[[int], object], allowed: Iterable[int], chosen: Iterable[int] = ()
    ) -> list[Action]:
        """One for every seat, so that the buttons keep their places."""
        allowed, chosen = set(allowed), set(chosen)
        return [
            Action(seat_key(n), self.name(n), partial(run, n), n in allowed, seat=n, chosen=n in chosen)
            for n in self.table.scores
        ]

    def ask_seat(self, text: Callable[[], str], run: Callable[[int], object], seats: Iterable[int]) -> None:
        allowed = tuple(seats)
        self.ask(lambda: Question(text(), self.seat_actions(run, allowed)))

    def side_glass_actions(self) -> list[Action]:
        """An hourglass for a game whose rules have none, to hurry someone up."""
        if self.timer.state == "ready":
            return [Action("T", translate("Session", "Hourglass"), self.timer.start)]
        away = Action("Esc", translate("Session", "Put the hourglass away"), self.timer.reset)
        return [*self.timer.actions(), away]

    def victory_actions(self) -> list[Action]:
        return [
            Action("Enter", translate("Session", "Rematch"), lambda: self.wants.emit("rematch")),
            Action("P", translate("Session", "Change players"), lambda: self.wants.emit("setup")),
            Action("Esc", translate("Session", "Another game"), lambda: self.wants.emit("home")),
            Action("F7", translate("Story", "Closing ceremony"), lambda: self.wants.emit("shortcut F7")),
        ]

    def _sample_actions(self) -> list[Action]:
        if not self.is_sample:
            return []
        return [
            Action("Z", translate("Session", "Next sample"), lambda: self.wants.emit("next")),
            Action("Q", translate("Session", "Leave the sample"), lambda: self.wants.emit("home")),
        ]

    def own_actions(self) -> list[Action]:
        redo = partial(self.make, Redo())
        return [
            *(self.victory_actions() if self.shows_victory() else self.play_actions()),
            *self._sample_actions(),
            Action(UNDO_KEY, translate("Session", "Undo"), self._undo, place="toolbar"),
            Action(REDO_KEY, translate("Session", "Redo"), redo, bool(self.match.redoable), place="toolbar"),
            *self.menu.actions(),
            Action("F1", translate("Session", "Rules"), lambda: self.wants.emit("help"), place="toolbar"),
            Action("Esc", "", self.step_back, place="hidden"),
        ]
