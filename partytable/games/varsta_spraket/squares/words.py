"""What Word Stress and the final have in common: each hands over to a round of words."""

from functools import cached_property
from typing import cast

from partytable.games.varsta_spraket.draft import State, letters
from partytable.games.varsta_spraket.rules import police_and_deputies
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.commands import Command, Mode, Text
from partytable.play.effects import Guard
from partytable.play.offers import Field, Prompt
from partytable.play.state import Outcome
from partytable.word_round import flow, pad, police
from partytable.word_round.context import Context, Terms, WordState
from partytable.wording.moves import Line


class StartCounting(Command):
    asks: bool = True  # for numbers, unless the pads have


class EnterCount(Text):
    seat: int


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

    def _count(self, after: int | None = None) -> Outcome[State]:
        """The Police first, then each seat's number of words in turn, and then the result."""
        context, to_ask = self.context, self.to_ask()
        if context.in_grace:
            return self.state.then()
        if context.unheard:
            return self.joined(context.state.edited(appeals=context.unheard, decisions=())).then(Guard())
        if waiting := to_ask[to_ask.index(after) + 1 :] if after in to_ask else to_ask:
            known = str(context.round.counts.get(waiting[0], ""))
            return self.state.but(mode=Mode(name="count", seat=waiting[0], text=known)).then()
        return self.counted()

    def handle(self, command: Command) -> Outcome[State] | None:
        context = self.context
        match command:
            case StartCounting(asks=False) if not context.unheard:
                return self.counted()
            case StartCounting():
                return self.but(state=self.joined(flow.ended(context)))._count()
            case EnterCount(seat):
                counted = context.written(counts={**context.round.counts, seat: int(command.text or 0)})
                return self.but(state=self.joined(counted.but(mode=None)))._count(seat)
        outcome = flow.handle(context, command)
        return self.joined(outcome.state).then(*outcome.effects) if outcome else super().handle(command)

    def prompt(self, mode: Mode) -> Prompt | None:
        if not (mode.name == "count" and mode.seat):
            return police.prompt(self.context, mode)
        text = translate("Final", "{name}: how many approved words?").format(name=self.state.name(mode.seat))
        return Prompt(text, accept=EnterCount(mode.seat), field=Field(3, digits_only=True))

    @property
    def uses_phones(self) -> bool:
        words = self.context.round
        return bool(words.appealed or words.ready or (self.env.phones and words.counts))

    def phones_line(self) -> Line | None:
        """While the round waits for someone."""
        context = self.context
        if context.in_grace:
            return Line(translate("Referee", "The phones' last words are on their way."))
        waiting = pad.holdup(context) if self.uses_phones and self.state.sand == "done" else ""
        return Line(waiting) if waiting else None

    def shows_hourglass(self) -> bool:
        return flow.shows_hourglass(self.context)

    def parties(self) -> tuple[int, ...]:
        return police.parties(self.context)

    def seat_note(self, seat: int) -> str:
        return police.words_note(self.context, seat)

    def seat_marks(self, seat: int) -> int:
        return len(self.context.round.lists.get(seat, ())) if self.state.sand == "running" else 0
