"""What Word Stress and the final have in common: each hands over to a round of words."""

from functools import cached_property
from typing import cast

from partytable.games.varsta_spraket.draft import State, letters
from partytable.games.varsta_spraket.rules import referee
from partytable.games.varsta_spraket.squares.base import Square
from partytable.play.commands import Command, Mode
from partytable.play.offers import Offer, Prompt
from partytable.play.state import Outcome
from partytable.word_round import flow, police
from partytable.word_round.context import Context, Terms, WordState


class WordSquare(Square):
    @cached_property
    def context(self) -> Context:
        state, table, language = self.state, self.table, letters(self.state, self.env)
        terms = Terms(
            language,
            {seat: state.name(seat) for seat in table.in_play},
            {seat: state.name(referee(table, (seat,))) for seat in table.in_play},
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

    def handle(self, command: Command) -> Outcome[State] | None:
        outcome = flow.handle(self.context, command)
        return self.joined(outcome.state).then(*outcome.effects) if outcome else super().handle(command)

    def prompt(self, mode: Mode) -> Prompt | None:
        return police.prompt(self.context, mode)

    def seat_offers(self, seat: int) -> list[Offer]:
        return flow.seat_offers(self.context, seat)

    def shows_hourglass(self) -> bool:
        return flow.shows_hourglass(self.context)

    def parties(self) -> tuple[int, ...]:
        return police.parties(self.context)

    def seat_note(self, seat: int) -> str:
        return police.words_note(self.context, seat)
