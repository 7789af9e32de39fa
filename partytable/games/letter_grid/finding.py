"""From the 3-2-1 to the count."""

from dataclasses import replace

from partytable.games.letter_grid.state import State, has_begun, played, with_sheet
from partytable.games.letter_grid.wording import scoring_rule
from partytable.i18n import translate
from partytable.play.bridge import Offer, Open, back, mode_of, seat_buttons
from partytable.play.commands import Command, StepBack
from partytable.play.effects import Notice
from partytable.play.state import Outcome
from partytable.scene.view import View
from partytable.word_round import counting, flow, lists, police
from partytable.word_round.context import Context
from partytable.word_round.draft import WordRound
from partytable.wording.moves import Line


def to_ask(context: Context) -> list[int]:
    return [
        seat
        for seat in context.seats
        if not context.round.lists.get(seat) and seat not in (*context.round.counts, *context.round.ready)
    ]


def counting_offer(context: Context) -> Offer:
    label = (
        translate("LetterGrid", "Enter the points")
        if to_ask(context)
        else translate("LetterGrid", "Reveal the words")
    )
    able = not (context.awaits_word_list or context.in_grace)
    return Offer("Enter", label, counting.StartCounting(), able, context.trouble())


def offers(state: State, context: Context) -> list[Offer]:
    if police.is_busy(context):
        return [*police.busy_offers(context), back(StepBack())]
    offers = [*flow.grid_offers(context), *flow.way_back(context)]
    if state.sand != "done":
        return offers

    def entering(seat: int) -> Command:
        has_list = bool(context.round.lists.get(seat))
        return Open(
            lists.list_mode(context, "list", seat) if has_list else counting.asking(context, seat, "alone")
        )

    deed = translate("LetterGrid", "Enter for {name}")
    return [*seat_buttons(state, entering, context.seats, deed=deed), counting_offer(context), *offers]


def handle(state: State, context: Context, command: Command) -> Outcome[State] | None:
    if counted := counting.handle(context, command, to_ask):
        move = played(context.but(state=counted.state)) if counted.is_complete else None
        return with_sheet(state, counted.state).then(move=move)
    if isinstance(command, StepBack) and not police.is_busy(context):
        if state.sand_runs:
            return state.paused().then()
        if state.started is None:
            return state.edited(sheet=WordRound()).then() if has_begun(state) else None
        # One Backspace too many must not take a played grid off the screen.
        why = translate("LetterGrid", "There is nothing more to take back in this round.")
        return state.then(Notice("told", {"why": why, "rest": ""}))
    outcome = flow.handle(context, command)
    return with_sheet(state, outcome.state).then(*outcome.effects) if outcome else None


def _line(state: State, context: Context) -> Line:
    if mode_of(state) and (prompt := counting.prompt(context, mode_of(state))):
        return Line(prompt.text, scoring_rule(state.table.options))
    if state.sand != "done":
        return Line(todo=scoring_rule(state.table.options))
    how = (
        translate("LetterGrid", "Count on paper and enter the points, or type the lists.")
        if to_ask(context)
        else ""
    )
    return counting.phones_line(context) or Line(
        translate("Grid", "Pens down!"), police.undecided_line(context) or how
    )


def view(state: State, context: Context, plain: View) -> View:
    stage, line = police.shown(context) or (flow.grid_stage(context), _line(state, context))
    chosen = police.parties(context) or (mode_of(state) and mode_of(state).seat,)
    seats = tuple(
        replace(
            s,
            note=police.words_note(context, s.number),
            marks=police.words_sent(context, s.number),
            chosen=s.number in chosen,
        )
        for s in plain.seats
    )
    hourglass = state.hourglass if flow.shows_hourglass(context) else None
    return flow.framed(replace(plain, stage=stage, line=line, seats=seats, hourglass=hourglass))
