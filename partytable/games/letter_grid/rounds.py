"""The round in progress, and the one before it, each as a round of words."""

from dataclasses import replace
from typing import Any, Literal

from partytable.core.languages import Language
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.scene import Scale
from partytable.games.letter_grid.wording import head_start_on_paper, scale, scoring_rule
from partytable.i18n import listed, translate
from partytable.play.commands import Who
from partytable.play.state import Env, MatchState
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import View
from partytable.words.family_filter import veiled
from partytable.words.grid import Grid
from partytable.words.letters import spelled
from partytable.words.referee import Verdict
from partytable.words.round.context import Context, Terms, parsed
from partytable.words.round.sheet import Counting, Searching, Sheet, counted
from partytable.words.round.step import WordRound
from partytable.words.stages.bench import Bench

State = MatchState[GridOptions, RoundStep]


def letters(state: State, env: Env) -> Language:
    return state.table.options.letters or env.language


def last_round(state: State) -> Round | None:
    step = state.last_play
    return step.move if step and isinstance(step.move, Round) else None


def shown(word: str, state: State, env: Env) -> str:
    """In capitals, and past the family filter."""
    return (veiled(word, letters(state, env)) if env.preferences.family_filter else word).upper()


def last_grid(state: State, env: Env) -> Grid | None:
    step, played = state.last_play, last_round(state)
    grid = step and played and parsed(played.grid or "", step.before.options.letters or env.language)
    return grid if isinstance(grid, Grid) else None


def sheet_of(played: Round, language: Language) -> Sheet:
    """As far as a move tells it."""
    grid = parsed(played.grid or "", language)
    lists = {seat: tuple(map(spelled, words)) for seat, words in (played.words or {}).items()}
    return Sheet(
        grid=grid.tiles if grid else None, dealt_in=language, lists=lists, handed=counted(played.points or {})
    )


def terms_at(state: State, env: Env) -> Terms:
    table, options = state.table, state.table.options
    police, children = table.in_play_from(options.police), env.childrens_seats(table)
    return Terms(
        letters(state, env),
        {seat: state.name(seat) for seat in table.in_play},
        police,
        next((seat for seat in police if seat in env.phones), None),
        scoring_rule(options, listed(state.name(seat) for seat in children if seat in table.in_play)),
        translate("LetterGrid", "Reveal the words"),
        cancelling=options.shared_words_cancel,
        size=options.size,
        shortest={seat: options.shortest_for(seat, children) for seat in table.in_play},
        in_points=True,
        has_reveal=True,
    )


class Finding(WordRound):
    """From the 3-2-1 to the count."""

    step: Literal["finding"] = "finding"

    def terms(self, state: State, env: Env) -> Terms:
        return terms_at(state, env)

    def move(self, context: Context) -> Round:
        """A seat with a list has its words noted, and any other the points that it gave."""
        good = {
            seat: tuple(
                m.judgement.shown for m in marks if m.judgement.verdict is Verdict.GOOD and not m.repeat
            )
            for seat, marks in context.scores.marks.items()
        }
        points = {seat: n for seat, n in context.counts.items() if seat not in good}
        assert isinstance(context.state, MatchState)
        return Round(
            words=good if good or not points else None,
            points=points or None,
            grid=self.sheet.grid,
            children=context.env.childrens_seats(context.state.table),
        )

    def view(self, state: Any, who: Who, env: Env, plain: View) -> View:
        """Whoever counts on paper needs to know what a word is worth."""
        view, context = super().view(state, who, env, plain), self.context(state, env)
        if not isinstance(self.at, Counting):
            return view
        on_paper = [seat for seat in context.awaited if not self.sheet.lists.get(seat)]
        children = [seat for seat in env.childrens_seats(state.table) if seat in on_paper]
        options = state.table.options
        panel = Scale(scale(options), head_start_on_paper(options, listed(map(state.name, children))))
        if on_paper and (len(panel.rows) > 1 or panel.note):
            return replace(view, stage=Bench(context.board(None), panel))
        return view

    def moment(self, state: State) -> Moment:
        return "under way" if state.started else "between"

    def help_topic(self, state: State) -> str:
        return "words" if isinstance(self.at, Searching) else "scoring"
