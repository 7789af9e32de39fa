"""What Word Stress and the final have in common: each hands over to a round of words."""

from functools import cached_property
from typing import Self, cast

from partytable.games.varsta_spraket.draft import State, letters
from partytable.games.varsta_spraket.rules import police_and_deputies
from partytable.games.varsta_spraket.squares.base import Square
from partytable.play.bridge import Mode, Prompt
from partytable.play.commands import Command
from partytable.play.state import Outcome
from partytable.word_round import counting, flow, police
from partytable.word_round.context import Context, Terms, WordState


class WordSquare(Square):
    def to_ask(self) -> list[int]:
        """The seats that the host is asked about, for their number of words."""
        raise NotImplementedError

    def counted(self) -> Outcome[State]:
        raise NotImplementedError

    @cached_property
    def context(self) -> Context:
        state, table, language = self.state, self.table, letters(self.state, self.env)
        police = police_and_deputies(table)
        leaders = police if table.phase == "final" else (table.turn, *self.opponents)
        terms = Terms(
            language,
            {seat: state.name(seat) for seat in table.in_play},
            police,
            next((seat for seat in leaders if seat in self.env.phones), None),
            cancelling=table.options.shared_words_cancel,
        )
        if table.phase == "final":
            bag = self.draft.words.bags.get(language)
            held = (bag.racks if bag else {}) if table.options.app_holds_bag else None
            terms = terms.but(cancelling=False, tile_counts=table.scores, held_racks=held)
        return Context(cast(WordState, state.but(draft=self.draft.words.sheet)), terms, self.env)

    def joined(self, words: WordState) -> State:
        """The turn's state, after a change to its round of words."""
        return cast(State, words).but(draft=self.draft.but(words=self.draft.words.but(sheet=words.draft)))

    def _in(self, words: WordState) -> Self:
        return self.but(state=self.joined(words))

    def handle(self, command: Command) -> Outcome[State] | None:
        context = self.context
        if counted := counting.handle(context, command, lambda later: self._in(later.state).to_ask()):
            square = self._in(counted.state)
            return square.counted() if counted.is_complete else square.state.then()
        outcome = flow.handle(context, command)
        return self.joined(outcome.state).then(*outcome.effects) if outcome else super().handle(command)

    def prompt(self, mode: Mode) -> Prompt | None:
        return counting.prompt(self.context, mode)

    def shows_hourglass(self) -> bool:
        return flow.shows_hourglass(self.context)

    def parties(self) -> tuple[int, ...]:
        return police.parties(self.context)

    def seat_note(self, seat: int) -> str:
        return police.words_note(self.context, seat)

    def seat_marks(self, seat: int) -> int:
        return police.words_sent(self.context, seat)
