"""Word Stress: everyone finds words in the grid."""

from partytable.core.moves import Play, Undo
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import WordStress
from partytable.games.varsta_spraket.squares.words import WordSquare
from partytable.i18n import translate
from partytable.play.bridge import Offer, Pad, back, inert, keyed
from partytable.play.commands import Make, StepBack
from partytable.play.state import Outcome
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage
from partytable.word_round import counting, flow, pad, police
from partytable.word_round.counting import StartCounting
from partytable.word_round.draft import WordRound
from partytable.wording.keys import split_key
from partytable.wording.moves import Line, seat_names


def _nobody() -> str:
    return translate("Squares", "&Nobody found a word")


class WordStressSquare(WordSquare):
    kind = "word_stress"

    def opened(self) -> State:
        words = self.context.round
        state = flow.taken_up(self.context.state, words)
        return self.joined(state.run_out() if words.lists and not words.glass else state)

    def reopened(self, move: Play) -> State:
        assert isinstance(move, WordStress)
        state = self.context.state
        if move.grid and move.grid != state.draft.grid:  # the record has only the move
            words = WordRound(grid=move.grid, dealt_in=self.table.options.letters, lists=move.words or {})
            state = state.but(draft=words).run_out()
        return self.joined(state).edited(picks=())

    def step_back(self) -> Outcome[State] | None:
        """Leaving puts the round aside: its tiles, words and time come back with the square."""
        if police.is_busy(self.context):
            return self.handle(StepBack())
        if self.draft.picks:
            return super().step_back()
        if self.state.sand_runs:
            return self.state.paused().then()
        aside = self.context.state.but(draft=self.context.parked(), started=None)
        return self.joined(aside).edited(square=None).then()

    @property
    def _by_lists(self) -> bool:
        """Seats that the table names outrank the lists."""
        return not self.draft.picks and (self.context.has_marks or bool(self.context.round.counts))

    def _leaders(self) -> tuple[int, ...]:
        counts = self.context.counts
        return tuple(seat for seat, count in counts.items() if count and count == max(counts.values()))

    def chosen(self) -> tuple[int, ...]:
        if police.is_busy(self.context):
            return self.parties()
        return self._leaders() if self._by_lists else self.draft.picks

    def move(self) -> WordStress | None:
        if police.is_busy(self.context):
            return None
        scores, grid = self.context.scores, self.context.round.grid if self.state.started else None
        if self._by_lists:
            return WordStress(counts=self.context.counts, grid=grid, words=scores.approved or None)
        return WordStress(winners=self.draft.picks, grid=grid, words=scores.approved or None)

    def to_ask(self) -> list[int]:
        """Among phones, the count waits for the lists on paper."""
        return list(self.context.on_paper) if counting.uses_phones(self.context) else []

    def counted(self) -> Outcome[State]:
        return self.state.then(move=self.move())

    def pad(self, seat: int) -> Pad:
        label = translate("Squares", "Hand out letters") if self.chosen() else split_key(_nobody())[1]
        ending = Offer("", label, StartCounting(asks=False), not police.is_busy(self.context))
        return pad.pad(self.context, seat, ending, [back(StepBack())] * (seat == self.table.turn))

    def _instruction(self) -> Line:
        if line := not self.draft.picks and counting.phones_line(self.context):
            return line
        if self._by_lists:
            leaders = self._leaders()
            text = translate("Referee", "Most words: {names}.").format(names=seat_names(self.table, leaders))
            todo = police.undecided_line(self.context) or translate(
                "Referee", "Hand out the letters."
            ) * bool(leaders)
            return Line(text if leaders else translate("Referee", "No word counts."), todo)
        if self.state.sand == "done" or self.draft.picks:
            how = translate("Squares", "Pick them, then hand out letters.")
            return Line(translate("Squares", "Who found the most words?"), how)
        return Line(todo=translate("Squares", "1 letter for the most words. In a tie, 1 each."))

    def shown(self) -> tuple[Stage, Line | None]:
        return police.shown(self.context) or (flow.grid_stage(self.context), self._instruction())

    def _paying(self) -> list[Offer]:
        context, move = self.context, self.move()
        assert move
        by_count = not self.draft.picks and (context.has_marks or self.to_ask()) and self.state.sand == "done"
        command = StartCounting() if by_count else Make(move)
        if self.draft.picks or self._leaders() or context.unheard or (by_count and self.to_ask()):
            return [Offer("Enter", translate("Squares", "Hand out letters"), command)]
        able = not (self.state.sand_runs or context.awaits_word_list or context.in_grace)
        nobody = keyed(_nobody(), command, able)
        waiting = nobody.not_by_enter(translate("Squares", "Hand out letters"))
        return (
            [waiting, nobody.but(place="more")] if able and self.state.started else [nobody.but(place="more")]
        )

    def offers(self) -> list[Offer]:
        context, picks, state = self.context, self.draft.picks, self.state
        if police.is_busy(context):
            return police.busy_offers(context)
        paying, pays_first = self._paying(), state.sand == "done" or bool(picks)
        offers = [
            *self.picking(self.table.in_play, translate("Squares", "{name} found most")),
            *(paying if pays_first else ()),
            *flow.grid_offers(context, winner_named=bool(picks)),
            *(() if pays_first else paying),
        ]
        if not picks:
            offers += flow.way_back(context)
            if context.round.grid and state.sand == "done" and state.last is not state.last_play:
                offers.append(Offer(UNDO_KEY, "", Make(Undo()), place="hidden"))
            elif context.round.grid and state.sand == "done" and not state.untouched:
                # One Backspace too many must not take a played grid off the screen.
                excuse = translate(
                    "Referee", "There is nothing more to take back here. Esc leaves the square."
                )
                offers.append(inert(UNDO_KEY, excuse))
        return offers
