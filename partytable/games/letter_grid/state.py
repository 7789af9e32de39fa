"""The round in progress, and the one before it, each as a round of words."""

from typing import cast

from pydantic import Field

from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.moves import Count
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.play.bridge import mode_of
from partytable.play.state import Env, MatchState
from partytable.word_round.context import Context, Terms, WordState
from partytable.word_round.draft import WordRound
from partytable.words.errors import WordsError
from partytable.words.grid import Grid
from partytable.words.letters import spelled
from partytable.words.referee import Verdict


class Draft(Frozen):
    sheet: WordRound = Field(default_factory=WordRound)
    reveal: Count | None = None  # how far the latest round's has come
    is_held: bool = False  # the reveal waits
    past: WordRound = Field(default_factory=WordRound)  # only the screens that are open on the latest round


State = MatchState[GridOptions, Draft]


def last_round(state: State) -> Round | None:
    step = state.last_play
    return step.move if step and isinstance(step.move, Round) else None


def has_begun(state: State) -> bool:
    sheet = state.draft.sheet
    is_typing = mode_of(state) is not None and mode_of(state).name == "tiles"
    return state.table.phase == "playing" and bool(state.started or sheet.grid or sheet.on_board or is_typing)


def _terms(state: State, options: GridOptions, env: Env) -> Terms:
    table = state.table
    return Terms(
        options.letters or env.language,
        {seat: state.name(seat) for seat in table.in_play},
        table.in_play_from(table.options.police),
        next((seat for seat in table.in_play_from(table.turn) if seat in env.phones), None),
        cancelling=options.shared_words_cancel,
        size=options.size,
        shortest={seat: options.shortest_for(seat) for seat in table.in_play},
        in_points=True,
    )


def present(state: State, env: Env) -> Context:
    return Context(
        cast(WordState, state.but(draft=state.draft.sheet)), _terms(state, state.table.options, env), env
    )


def with_sheet(state: State, words: WordState) -> State:
    return cast(State, words).but(draft=state.draft.but(sheet=words.draft))


def sheet_of(played: Round, language: Language) -> WordRound:
    """As far as a move tells it. A record from elsewhere can have anything for a grid."""
    try:
        grid = Grid.parse(played.grid or "", language, None).tiles
    except WordsError:
        grid = None
    lists = {seat: tuple(map(spelled, words)) for seat, words in (played.words or {}).items()}
    return WordRound(grid=grid, lists=lists, counts=played.points or {})


def past(state: State, env: Env) -> Context | None:
    """The latest round, if its grid is known and no other has begun."""
    step, played = state.last_play, last_round(state)
    if not (step and played) or has_begun(state):
        return None
    terms, screens = _terms(state, step.before.options, env), state.draft.past
    sheet = sheet_of(played, terms.letters).but(
        missed=screens.missed, browsing=screens.browsing, decisions=screens.decisions
    )
    return (
        Context(cast(WordState, state.but(draft=sheet, due=None).run_out()), terms, env)
        if sheet.grid
        else None
    )


def with_past(state: State, words: WordState) -> State:
    screens = words.draft
    return state.edited(
        past=WordRound(missed=screens.missed, browsing=screens.browsing, decisions=screens.decisions)
    )


def played(context: Context) -> Round:
    """A seat with a list has its words noted, and any other the points that it gave."""
    good = {
        seat: tuple(m.judgement.shown for m in marks if m.judgement.verdict is Verdict.GOOD and not m.repeat)
        for seat, marks in context.scores.marks.items()
        if marks
    }
    points = {
        seat: n for seat, n in context.round.counts.items() if seat in context.seats and seat not in good
    }
    return Round(words=good if good or not points else None, points=points or None, grid=context.round.grid)
