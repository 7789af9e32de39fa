"""Hosting Värsta språket: the die, the square that was landed on, and the final."""

from dataclasses import replace
from functools import cached_property

from partytable.core.languages import Language
from partytable.core.match import Step
from partytable.core.moves import Move, Play, SetOptions
from partytable.core.refusal import Refusal
from partytable.core.table import Seat
from partytable.games.varsta_spraket.between_squares import BoardTurn, SpinnerTurn
from partytable.games.varsta_spraket.cards.card import KINDS, Card
from partytable.games.varsta_spraket.dealt.base import Dealt
from partytable.games.varsta_spraket.dealt.duel import DealtDuel
from partytable.games.varsta_spraket.dealt.examen import DealtExamen
from partytable.games.varsta_spraket.dealt.imitation import DealtDialect, DealtOccupation
from partytable.games.varsta_spraket.dealt.peek import PEEK_KEY, Peek
from partytable.games.varsta_spraket.dealt.word_creator import DealtWordCreator
from partytable.games.varsta_spraket.draft import Draft
from partytable.games.varsta_spraket.moves import Final, SpraketOptions, cards_option
from partytable.games.varsta_spraket.referee.bag import words_after, words_before, words_refitted
from partytable.games.varsta_spraket.referee.match_desk import MatchDesk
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
from partytable.play.actions import Action
from partytable.play.session import Session
from partytable.scene.victory import SUSPENSE_SECONDS, Placing, Victory
from partytable.scene.view import SeatView, Stage, View
from partytable.wording.moves import Line, score_changes, signed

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
DEALT_SQUARES: dict[str, type[Square]] = {
    square.kind: square
    for square in (DealtDialect, DealtOccupation, DealtDuel, DealtExamen, DealtWordCreator)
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
        return self.square_of(self.draft.square) if self.draft.square else None

    def square_of(self, kind: str) -> Square:
        return (DEALT_SQUARES if self.table.options.app_deals(kind) else SQUARES)[kind](self)

    @property
    def between_squares(self) -> BoardTurn | SpinnerTurn:
        turn = SpinnerTurn if self.table.options.spinner else BoardTurn
        return turn(self, [self.square_of(kind) for kind in SQUARES])

    # Secrets

    @cached_property
    def peek(self) -> Peek:
        peek = Peek(self.services, self)
        peek.changed.connect(self._follow_peek)
        return peek

    @cached_property
    def seen_cards(self) -> set[Card]:
        """Those whose secret has been looked at since the match was opened."""
        return set()

    def _follow_peek(self) -> None:
        if self.draft.card and (self.peek.in_the_open or self.peek.on_laptop_alone):
            self.seen_cards.add(self.draft.card)
        self.refresh()

    def press(self, key: str) -> bool:
        if key != PEEK_KEY:
            self.conceal()
        return super().press(key)

    def release(self, key: str) -> None:
        if key == PEEK_KEY and isinstance(square := self.square, Dealt):
            square.stop_looking()

    def conceal(self) -> None:
        self.peek.end()

    def host_view(self) -> View:
        view, square = self.view(), self.square
        if self.peek.on_laptop_alone and isinstance(square, Dealt) and (secret := square.secret()):
            return replace(view, stage=secret)
        return view

    # The turn

    def make(self, move: Move) -> None:
        """A final that a slip breaks off comes back whole, if the table comes back to where it was."""
        desk, before, make = MatchDesk.of(self), self.table, super().make
        words = self.draft.words.but(sheet=desk.parked())

        def run() -> None:
            make(move)
            if isinstance(move, Final):  # after a row of Enters, one more must not start the rematch
                self.guard_key(SUSPENSE_SECONDS + 1)
            if before.phase == "final" and self.table.phase == "playing":
                desk.broken_off = (before, words)
            elif before.phase == "playing" and desk.broken_off and desk.broken_off[0] == self.table:
                self.edit(words=desk.broken_off[1])
                desk.take_up(desk.sheet)

        self.perform(run)

    def draft_before(self, step: Step[SpraketOptions]) -> Draft:
        move = step.move
        draft = Draft()
        if isinstance(move, Final):
            draft = FinalSquare(self).reopened(move)
        elif isinstance(move, Play) and move.move in SQUARES:
            draft = self.square_of(move.move).reopened(move).but(spun=move.move)
        return draft.but(words=words_before(self, step))

    def draft_after(self, step: Step[SpraketOptions]) -> Draft:
        return Draft(words=words_after(self, step))

    def refitted(self, draft: Draft) -> Draft:
        self.conceal()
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
            return [*square.actions(), *self._other_cards(square), *back]
        return self.between_squares.actions()

    def _other_cards(self, square: Square) -> list[Action]:
        """From the box's cards to the app's or back, until the square has got under way."""
        options = self.table.options
        begun = square.card or self.draft.picks or self.timer.state != "ready"
        if square.kind not in KINDS or options.no_box or begun:
            return []
        dealt = options.app_deals(square.kind)

        def change() -> None:
            self.make(SetOptions(options={cards_option(square.kind): not dealt}))
            self.square_of(square.kind).open()

        label = (
            translate("Cards", "Use the box's cards") if dealt else translate("Cards", "Use the app's cards")
        )
        return [Action("A", label, change)]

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
        note = translate("Spraket", "{count} to go").format(count=table.options.target - seat.score)
        if table.phase == "final":
            note = ""
        if number == referee(table, square.parties() if square else ()):
            deputy = number != table.options.police
            note = translate("Spraket", "Deputy Police") if deputy else translate("Spraket", "Police")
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
        return (self.square or self.between_squares).stage()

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


SESSION = SpraketSession
