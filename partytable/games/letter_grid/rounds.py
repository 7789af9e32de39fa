"""The round in progress, and the one before it, each as a round of words."""

from typing import Literal

from partytable.core.languages import Language
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.wording import scoring_rule
from partytable.i18n import translate
from partytable.play.state import Env, MatchState
from partytable.play.steps import Moment, RoundStep
from partytable.words.errors import WordsError
from partytable.words.grid import Grid
from partytable.words.letters import spelled
from partytable.words.referee import Verdict
from partytable.words.round.context import Context, Terms
from partytable.words.round.sheet import Searching, Sheet, counted
from partytable.words.round.step import WordRound

State = MatchState[GridOptions, RoundStep]


def letters(state: State, env: Env) -> Language:
    return state.table.options.letters or env.language


def last_round(state: State) -> Round | None:
    step = state.last_play
    return step.move if step and isinstance(step.move, Round) else None


def last_grid(state: State, env: Env) -> Grid | None:
    """A record from elsewhere can have anything for a grid."""
    step, played = state.last_play, last_round(state)
    if not (step and played):
        return None
    return _grid(played, step.before.options.letters or env.language)


def _grid(played: Round, language: Language) -> Grid | None:
    try:
        return Grid.parse(played.grid or "", language)
    except WordsError:
        return None


def sheet_of(played: Round, language: Language) -> Sheet:
    """As far as a move tells it."""
    grid = _grid(played, language)
    lists = {seat: tuple(map(spelled, words)) for seat, words in (played.words or {}).items()}
    return Sheet(
        grid=grid and grid.tiles, dealt_in=language, lists=lists, handed=counted(played.points or {})
    )


def terms_at(state: State, env: Env) -> Terms:
    table, options = state.table, state.table.options
    police, children = table.in_play_from(options.police), env.childrens_seats(table)
    return Terms(
        letters(state, env),
        {seat: state.name(seat) for seat in table.in_play},
        police,
        next((seat for seat in police if seat in env.phones), None),
        scoring_rule(options),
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

    def moment(self, state: State) -> Moment:
        return "under way" if state.started else "between"

    def help_topic(self, state: State) -> str:
        return "words" if isinstance(self.at, Searching) else "scoring"
