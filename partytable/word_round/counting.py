"""From the last word to the score: the Police first, and then each number that a seat has on paper."""

from collections.abc import Callable
from typing import NamedTuple

from partytable.i18n import translate
from partytable.play.bridge import Field, Mode, Prompt, mode_of
from partytable.play.commands import Command, Text
from partytable.word_round import flow, pad, police
from partytable.word_round.context import Context, WordState
from partytable.wording.moves import Line

MODE = "count"


class StartCounting(Command):
    asks: bool = True  # for numbers, unless the pads have


class EnterCount(Text):
    seat: int


class Counted(NamedTuple):
    state: WordState
    is_complete: bool = False  # so the round is to be scored


def _going_on(context: Context, to_ask: list[int], after: int | None = None) -> Counted:
    if context.in_grace:
        return Counted(context.state)
    if context.unheard:
        return Counted(context.state.edited(appeals=context.unheard, decisions=()))
    waiting = to_ask[to_ask.index(after) + 1 :] if after in to_ask else to_ask
    return (
        Counted(context.state.but(mode=asking(context, waiting[0])))
        if waiting
        else Counted(context.state, True)
    )


def asking(context: Context, seat: int, *given: str) -> Mode:
    """With anything `given`, it asks that seat alone."""
    return Mode(name=MODE, seat=seat, given=given, text=str(context.round.counts.get(seat, "")))


def handle(context: Context, command: Command, to_ask: Callable[[Context], list[int]]) -> Counted | None:
    match command:
        case StartCounting(asks=False) if not context.unheard:
            return Counted(context.state, is_complete=True)
        case StartCounting():
            context = context.but(state=flow.ended(context))
            return _going_on(context, to_ask(context))
        case EnterCount(seat):
            mode, counts = mode_of(context.state), {**context.round.counts, seat: int(command.text or 0)}
            context = context.but(state=context.written(counts=counts).but(mode=None))
            return (
                Counted(context.state) if mode and mode.given else _going_on(context, to_ask(context), seat)
            )
    return None


def prompt(context: Context, mode: Mode) -> Prompt | None:
    """This one's, or one of the Police's."""
    if not (mode.name == MODE and mode.seat):
        return police.prompt(context, mode)
    text = translate("Final", "{name}: how many approved words?")
    if context.terms.in_points:
        text = translate("Referee", "{name}: how many points?")
    question = text.format(name=context.name(mode.seat))
    return Prompt(question, accept=EnterCount(mode.seat), field=Field(3, digits_only=True))


def uses_phones(context: Context) -> bool:
    words = context.round
    return bool(words.appealed or words.ready or (context.env.phones and words.counts))


def phones_line(context: Context) -> Line | None:
    """While the round waits for someone."""
    if context.in_grace:
        return Line(translate("Referee", "The phones' last words are on their way."))
    waiting = pad.holdup(context) if uses_phones(context) and context.state.sand == "done" else ""
    return Line(waiting) if waiting else None
