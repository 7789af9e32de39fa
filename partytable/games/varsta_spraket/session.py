"""Hosting Värsta språket: the die, the square that was landed on, and the final."""

from dataclasses import replace
from functools import partial

from partytable.core.languages import Language
from partytable.core.match import Step
from partytable.core.moves import Play
from partytable.core.refusal import Refusal
from partytable.core.table import Seat
from partytable.games.varsta_spraket.board_scene import Board
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.moves import Corner, Final, SpraketOptions
from partytable.games.varsta_spraket.referee.bag import words_after, words_before, words_refitted
from partytable.games.varsta_spraket.rules import RULES, referee
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.squares.duel import DuelSquare
from partytable.games.varsta_spraket.squares.examen import ExamenSquare
from partytable.games.varsta_spraket.squares.final import FinalSquare
from partytable.games.varsta_spraket.squares.imitation import DialectSquare, OccupationSquare
from partytable.games.varsta_spraket.squares.word_creator import WordCreatorSquare
from partytable.games.varsta_spraket.squares.word_stress import WordStressSquare
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import current_language, translate
from partytable.kit.actions import Action
from partytable.kit.session import Session
from partytable.kit.victory import Placing, Victory
from partytable.kit.view import SeatView, Stage
from partytable.sound.speaker import Cue
from partytable.wording.moves import Line, score_changes, signed

CORNER_KEY = "C"
SQUARES: dict[str, type[Square]] = {
    square.kind: square
    for square in (
        DialectSquare,
        OccupationSquare,
        DuelSquare,
        ExamenSquare,
        WordStressSquare,
        WordCreatorSquare,
    )
}


class SpraketSession(Session[SpraketOptions, Draft]):
    draft_model = Draft

    @property
    def letters(self) -> Language:
        return self.table.options.letters or current_language()

    @property
    def square(self) -> Square | None:
        if self.table.phase == "final":
            return FinalSquare(self)
        return SQUARES[self.draft.square](self) if self.draft.square else None

    # The turn

    def _roll(self) -> None:
        self.services.speaker.cue(Cue.DIE)
        self.guard_key()
        self.edit(die=self.services.rng.randint(1, 6), rolls=self.draft.rolls + 1)

    def draft_before(self, step: Step[SpraketOptions]) -> Draft:
        move = step.move
        square = FinalSquare if isinstance(move, Final) else SQUARES.get(move.move)
        draft = square(self).reopened(move) if square and isinstance(move, Play) else Draft()
        return draft.but(words=words_before(self, step))

    def draft_after(self, step: Step[SpraketOptions]) -> Draft:
        return Draft(words=words_after(self, step))

    def refitted(self, draft: Draft) -> Draft:
        if draft.square not in SQUARES or self.table.phase != "playing":
            draft = draft.but(square=None)
        draft = draft.but(words=words_refitted(self, draft.words))
        return draft if set(draft.picks) <= set(self.table.in_play) else draft.but(picks=())

    def step_back(self) -> bool:
        return self.square is not None and self.square.step_back()

    def play_actions(self) -> list[Action]:
        if square := self.square:
            back = (
                []
                if self.table.phase == "final"
                else [Action("Esc", translate("Keys", "Back"), self.step_back)]
            )
            return [*square.actions(), *back]
        return [
            Action("Space", translate("Spraket", "Roll the die"), self._roll),
            *(Action(s.key, square_name(s.kind), s(self).open, place="choice") for s in SQUARES.values()),
            Action(CORNER_KEY, square_name("corner"), partial(self.make, Corner()), place="choice"),
        ]

    # What the room sees

    def shows_glass(self) -> bool:
        return self.square is not None and self.square.shows_glass()

    def headings(self) -> tuple[str, str]:
        square, table = self.square, self.table
        subtitle = translate("Spraket", "turn {number}").format(number=table.rounds + 1)
        if square or table.phase == "over":
            subtitle = square_name(square.kind) if square else ""
        return subtitle, translate("Spraket", "Final at %n letter(s)", "", table.options.target)

    def _pending(self) -> dict[int, int]:
        """What Enter would pay."""
        move = self.square.move() if self.square else None
        try:
            return score_changes(self.table, self.table.paid(RULES.payout(self.table, move))) if move else {}
        except Refusal:
            return {}

    def seat_view(self, seat: Seat, plain: SeatView) -> SeatView:
        table, number, square = self.table, seat.number, self.square
        note = translate("Spraket", "{count} to the final").format(count=table.options.target - seat.score)
        if table.phase == "final":
            note = ""
        if number == referee(table, square.parties() if square else ()):
            deputy = number != table.options.police
            note = (
                translate("Spraket", "Deputy Police") if deputy else translate("Spraket", "Language Police")
            )
        if change := self._pending().get(number):
            note = signed(change)
        note = (square and square.seat_note(number)) or note
        return replace(
            plain,
            note=note,
            tag=translate("Spraket", "To play") if (number, table.phase) == (table.turn, "playing") else "",
            chosen=number in (square.chosen() if square else ()),
            progress=seat.score / table.options.target,
        )

    def instruction(self) -> Line | None:
        return self.square.instruction() if self.square else None

    def stage(self) -> Stage:
        if self.square:
            return self.square.stage()
        name, die = self.name(self.table.turn), self.draft.die
        title = translate("Spraket", "{name}, roll the die")
        if die:
            title = translate("Spraket", "{name} moves %n step(s)", "", die)
        keys = {**{kind: square.key for kind, square in SQUARES.items()}, "corner": CORNER_KEY}
        squares = tuple((kind, key, square_name(kind)) for kind, key in keys.items())
        detail = translate("Spraket", "Which square did the piece land on?")
        return Board(title.format(name=name), detail, squares, die, self.draft.rolls)

    def _final(self) -> Final | None:
        last = self.match.last_play
        return last.move if last and isinstance(last.move, Final) else None

    def placing(self, seat: Seat) -> Placing:
        final = self._final()
        return replace(super().placing(seat), extra=final.counts.get(seat.number, 0) if final else None)

    def victory(self) -> Victory:
        caption = translate("Spraket", "Tiles + approved words") if self._final() else ""
        return replace(super().victory(), caption=caption)

    def help_topic(self) -> str:
        if self.table.phase == "over":
            return "final"
        return self.square.kind if self.square else "turn"
