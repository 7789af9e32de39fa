"""Word Stress: everyone finds words in the grid. The table names the winners, or the lists tell."""

from dataclasses import replace
from typing import Any, Literal, Self

from partytable.core.moves import Play
from partytable.games.varsta_spraket.moves import WordStress
from partytable.games.varsta_spraket.squares.base import (
    Square,
    State,
    actor,
    done_offer,
    opponents,
    terms_led_by,
    ways_back,
)
from partytable.i18n import translate
from partytable.play.answers import GoOnWithout
from partytable.play.ask import Ask
from partytable.play.commands import Command, Make, Who
from partytable.play.hourglass import PauseSand
from partytable.play.offers import Offer, back, keyed, seat_offers
from partytable.play.picks import Pick
from partytable.play.state import Env, Outcome
from partytable.scene.view import View
from partytable.wording.moves import Line, seat_names
from partytable.words.round import lists
from partytable.words.round.context import Context, Terms
from partytable.words.round.sheet import Counting, Searching, Sheet, counted
from partytable.words.round.step import WordRound


class WordStressSquare(WordRound, Square):
    step: Literal["word_stress"] = "word_stress"
    picks: tuple[int, ...] = ()

    def terms(self, state: State, env: Env) -> Terms:
        terms = terms_led_by((actor(state), *opponents(state)), state, env).but(
            rule=translate("Squares", "A letter for the most words."),
            ending=translate("Squares", "Hand out letters"),
            cancelling=state.table.options.shared_words_cancel,
            has_board=not state.table.options.spinner,
            is_decided=bool(self.picks),
        )
        if state.table.options.quiet:  # anyone runs it, and nobody's count is waited for
            return terms.but(police=(), leader=None, ending=done_offer().label)
        return terms

    def move(self, context: Context) -> WordStress:
        """It is in an offer, so it has only what the room may know."""
        is_out = context.state.sand == "done"
        grid = self.sheet.grid if is_out or context.state.sand == "running" else None
        words = (context.scores.approved or None) if is_out else None
        if self.picks or not context.counts:
            return WordStress(winners=self.picks, grid=grid, words=words)
        return WordStress(counts=context.counts, grid=grid, words=words)

    def _is_named(self, state: State) -> bool:
        """Until a list or a number has come, the seats' keys name the winners."""
        if state.table.options.quiet:
            return False
        is_blank = not (
            any(self.sheet.lists.values()) or self.sheet.handed.given or self.sheet.handed.left_behind
        )
        return isinstance(self.at, Searching | Counting) and (is_blank or bool(self.picks))

    def _naming(self, state: State, env: Env, own: Ask) -> Ask:
        picks, paying = self.picks, Make(self.move(self.context(state, env)))
        deed = translate("Squares", "{name} found most")
        seats = seat_offers(state, lambda seat: Pick.toggling(picks, seat), state.table.in_play, picks, deed)
        others = [offer for offer in own.offers if offer.role not in ("seat", "confirm")]
        if picks:
            pay = Offer(translate("Squares", "Hand out letters"), paying, "confirm")
            undo = Offer(translate("Session", "Undo"), Pick(picks[-1], chosen=False), "undo")
            is_out = isinstance(self.at, Counting)
            hearing = [offer for offer in own.offers if offer.role == "confirm" and is_out]
            return own.but(offers=[*seats, *(hearing or [pay]), undo, *others])
        count = [offer.but(role="choice") for offer in own.offers if offer.role == "confirm"]
        nobody = keyed(
            translate("Squares", "&Nobody found a word"), paying, "minor", enabled=not state.sand_runs
        )
        others = [offer for offer in others if not isinstance(offer.command, GoOnWithout)]
        return own.but(offers=[*seats, *count, *others, nobody])

    def _unreported(self, context: Context, seat: int, own: Ask) -> Ask:
        """A phone, once the sand is out at a table that keeps its own count."""
        if not self.sheet.lists.get(seat):
            own = own.but(title=translate("Grid", "Pens down!"))
        if not context.tiles(None):
            own = own.plus(lists.laying(context, None))
        return own.plus(done_offer())

    def ask(self, state: Any, who: Who, env: Env) -> Ask:
        """Leaving puts the round aside: its tiles, words and time come back with the square."""
        ask = super().ask(state, who, env)
        if who.is_host and self._is_named(state):
            ask = self._naming(state, env, ask)
        if who.seat and state.table.options.quiet and isinstance(self.at, Counting):
            return self._unreported(self.context(state, env), who.seat, ask)
        if state.sand_runs:
            return ask.plus(*[back(PauseSand()).but(label="")] * who.is_host)
        may_leave = state.sand == "ready" or ((who.is_host or state.table.options.quiet) and not state.due)
        if not (may_leave and isinstance(self.at, Searching | Counting)):
            return ask
        taken = {offer.role for offer in ask.offers}
        return ask.plus(*(offer for offer in ways_back(state, who) if offer.role not in taken))

    def handle(self, state: Any, who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        if isinstance(command, Pick):
            return self.but(picks=command.among(self.picks)).then(state)
        return super().handle(state, who, command, env)

    def _leaders(self, context: Context) -> tuple[int, ...]:
        is_whole = context.terms.police or context.counts.keys() == context.terms.names.keys()
        counts = context.counts if context.is_open and is_whole else {}
        return self.picks or tuple(seat for seat, n in counts.items() if n and n == max(counts.values()))

    def view(self, state: Any, who: Who, env: Env, plain: View) -> View:
        view, context = super().view(state, who, env, plain), self.context(state, env)
        if not (isinstance(context.step.at, Counting) or (self.picks and self._is_named(state))):
            return view
        leaders, line = self._leaders(context), view.line
        if leaders and (view.seats or not self.picks):
            line = Line(translate("Squares", "A letter for the most words."))
        elif leaders:
            line = Line(
                translate("Referee", "Most words: {names}.").format(names=seat_names(state.table, leaders))
            )
        elif self._is_named(state):
            line = line._replace(todo=translate("Squares", "Who found the most words?"))
        seats = (
            replace(s, chosen=True, note=s.note or "+1") if s.number in leaders else s for s in view.seats
        )
        return replace(view, seats=tuple(seats), line=line)

    def fitted(self, state: Any, env: Env) -> Self:
        return super().fitted(state, env).but(picks=tuple(n for n in self.picks if n in state.table.in_play))

    def reopened(self, state: State, by: Who) -> Self:
        return self.but(picks=())

    def recalled(self, move: Play) -> Self:
        assert isinstance(move, WordStress)
        words = move.words or {}
        counts = {seat: n for seat, n in (move.counts or {}).items() if seat not in words}
        sheet = Sheet(grid=move.grid, lists=words, handed=counted(counts))
        return self.but(sheet=sheet, at=Counting()) if move.grid or counts else self
