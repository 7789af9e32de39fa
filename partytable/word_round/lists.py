"""Each seat's words, typed in and marked as they come.

The mode "list" takes one seat's, and "lists" goes on round the table. It is `given` the words that the
list had before the field's. A word is marked when a space or Enter ends it, and never before: its start
may be a word too.
"""

from collections.abc import Iterable

from partytable.i18n import translate
from partytable.play.bridge import Field, Mode, Offer, Prompt, Typed, mode_of
from partytable.play.commands import Command, Text
from partytable.play.state import Outcome
from partytable.scene.keys import seat_key
from partytable.scene.view import Stage
from partytable.word_round.context import Context, WordState
from partytable.word_round.list_scene import Chip, SeatList, Tally
from partytable.word_round.tile_scene import Tone, Trace
from partytable.word_round.word_scene import Bench, tone_of
from partytable.wording.moves import Line
from partytable.wording.words import describe_mark
from partytable.words.letters import split_words
from partytable.words.rack import MAX_RACK
from partytable.words.scoring import Mark

MAX_WORDS = 200
MAX_TYPED = 2000
REMOVE = "-"
MODES = ("list", "lists")


class TypeLists(Command):
    """That seat's, and then those that are missing."""

    first: int | None = None


class EnterWords(Text): ...


def _tone(mark: Mark) -> Tone:
    return Tone.VOID if mark.repeat or mark.cancelled else tone_of(mark.judgement)


def seat_list(context: Context, seat: int, *, named: bool = True) -> SeatList:
    marks = context.scores.marks.get(seat, ())
    chips = tuple(Chip(mark.judgement.shown.upper(), _tone(mark)) for mark in marks)
    return SeatList(seat, context.name(seat) if named else "", sum(mark.counts for mark in marks), chips)


def tally(context: Context) -> Tally:
    return Tally(tuple(seat_list(context, seat) for seat, marks in context.scores.marks.items() if marks))


def list_mode(context: Context, name: str, seat: int) -> Mode:
    return Mode(name=name, seat=seat, given=context.round.lists.get(seat, ()))


def go_round(context: Context, first: int | None = None) -> WordState:
    """To the next seat with no list. At last the Police gets the unlisted words."""
    waiting = (seat for seat in context.writers if seat not in context.round.lists)
    if (seat := first or next(waiting, None)) is None:
        return _to_the_police(context)
    if context.tiles(seat):
        return context.state.but(mode=list_mode(context, "lists", seat))
    return context.state.but(mode=Mode(name="tiles", seat=seat, given=("lists",)))


def _to_the_police(context: Context) -> WordState:
    return context.state.edited(appeals=context.undecided, decisions=()).but(mode=None)


def with_list(context: Context, seat: int, before: Iterable[str], typed: Iterable[str]) -> Context:
    words = list(before)
    for word in typed:
        if word.startswith(REMOVE):
            words = [old for old in words if old != word[1:]]
        elif len(words) < MAX_WORDS:
            words.append(word[: MAX_RACK + 1])
    appealed = context.round.appealed
    if seat in appealed:  # what the host adds to a phone's list goes before the Police, as on any other
        added = (word for word in words if word not in context.round.lists.get(seat, ()))
        appealed = {**appealed, seat: (*appealed[seat], *added)}
    return context.but(
        state=context.written(lists={**context.round.lists, seat: tuple(words)}, appealed=appealed)
    )


def _split(text: str) -> tuple[list[str], str]:
    """The finished words, and the one that is being typed."""
    *finished, unfinished = split_words(text + "x")
    return finished, unfinished[:-1]


def handle(context: Context, command: Command) -> Outcome[WordState] | None:
    mode, lists = mode_of(context.state), context.round.lists
    if isinstance(command, TypeLists):
        return go_round(context, command.first).then()
    if not (mode and mode.name in MODES and mode.seat):
        return None
    if isinstance(command, Typed):
        finished, _ = _split(mode.text)
        if finished or lists.get(mode.seat):
            return with_list(context, mode.seat, mode.given, finished).state.then()
    elif isinstance(command, EnterWords):
        context = with_list(context, mode.seat, mode.given, words := split_words(command.text))
        if words:
            return context.state.but(mode=list_mode(context, mode.name, mode.seat)).then()
        return (go_round(context) if mode.name == "lists" else _to_the_police(context)).then()
    return None


def whose_list(context: Context) -> Prompt:
    seats = [
        Offer(seat_key(seat), context.name(seat), TypeLists(seat), seat=seat) for seat in context.writers
    ]
    return Prompt(translate("Referee", "Whose list?"), seats)


def prompt(context: Context, seat: int) -> Prompt:
    text = translate("Referee", "{name}: which words?").format(name=context.name(seat))
    return Prompt(text, accept=EnterWords(), field=Field(MAX_TYPED))


def shown(context: Context, seat: int, text: str) -> tuple[Stage, Line]:
    (finished, unfinished), tiles = _split(text), context.tiles(seat)
    marks = context.scores.marks.get(seat, ())
    is_removal = bool(finished) and finished[-1].startswith(REMOVE)
    mark = marks[-1] if marks and not (unfinished or is_removal) else None
    trace = Trace(tiles.trace(unfinished)) if tiles and unfinished else None
    why = context.trouble() or translate(
        "Referee", "Space or Enter after each word. Type -word to remove one."
    )
    if mark:
        trace, word = Trace(mark.judgement.path, _tone(mark)), Chip(mark.judgement.shown.upper(), Tone.VOID)
        why = f"{word.shown} · {describe_mark(mark, rack=context.on_racks)}."
    line = Line(why, translate("Referee", "Enter on an empty line ends the list."))
    if len(context.round.lists.get(seat, ())) >= MAX_WORDS:
        line = Line(translate("Referee", "A list holds at most {limit} words.").format(limit=MAX_WORDS))
    listed = seat_list(context, seat, named=not context.on_racks)
    return Bench(context.board(seat, trace), Tally((listed,))), line
