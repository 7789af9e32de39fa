"""What goes on the sheet, from a phone or the laptop alike: a seat's words or number, and physical tiles."""

from typing import Any

from partytable.i18n import translate
from partytable.play.ask import Word
from partytable.play.commands import Command, Text, Who
from partytable.play.offers import Field, Offer
from partytable.words.errors import WordsError
from partytable.words.grid import Grid
from partytable.words.letters import split_words
from partytable.words.rack import MAX_RACK, Rack
from partytable.words.round.context import Context, refusal
from partytable.words.round.sheet import Searching, Words
from partytable.words.scoring import Mark
from partytable.words.stages.bench import tone_of
from partytable.words.stages.lists import Chip, SeatList
from partytable.words.stages.tiles import Tone
from partytable.words.wording import describe_error, describe_mark

MAX_WORDS = 200
MAX_TYPED = 2000
MAX_COUNT_DIGITS = 3
REASONS_TOLD = 3


class Enter(Text):
    """Words, or once the sand is out, a number."""

    seat: int
    deal: int  # so that no word lands on other tiles


class Erase(Text):
    seat: int


class Lay(Text):
    seat: int | None  # whose rack, or the board's grid


def entry(context: Context, seat: int, label: str = "", **more: Any) -> Offer:
    """With no label, it takes the words that a phone sends by itself. A paper list is there to be changed."""
    sheet = context.sheet
    listed = "" if seat in sheet.appealed else " ".join(sheet.lists.get(seat, ()))
    field = Field(MAX_TYPED, prompt=label, text=str(sheet.handed.by_seat.get(seat) or listed))
    offer = Offer(label, Enter(seat, sheet.deals), "choice" if label else "silent", field=field)
    return offer.but(**more)


def laying(context: Context, seat: int | None, **more: Any) -> Offer:
    label = translate("Referee", "The {count} tiles, row by row").format(count=context.size**2)
    seat, known = seat if context.on_racks else None, context.tiles(seat)
    if seat:
        label = translate("Referee", "{name}: which tiles?").format(name=context.name(seat))
    is_up = not isinstance(context.step.at, Searching)
    field = Field(200, prompt=label, text=known.tiles if known and is_up else "")
    return Offer(label, Lay(seat), field=field).but(**more)


def _checked(words: Words) -> Words:
    if any(len(word) > MAX_RACK for word in words):
        raise refusal(translate("Pad", "A word has at most {limit} letters.").format(limit=MAX_RACK))
    if len(words) > MAX_WORDS:
        raise refusal(translate("Referee", "A list holds at most {limit} words.").format(limit=MAX_WORDS))
    return words


def _with_words(context: Context, who: Who, seat: int, words: Words) -> Context:
    """They add to a list that came by phone, and replace one from paper. A repeat may be a team-mate's."""
    sheet, is_own = context.sheet, who.seat == seat
    before = sheet.lists.get(seat, ()) if is_own or seat in sheet.appealed else ()
    new = tuple(word for word in dict.fromkeys(words) if word not in before)
    context = context.written(lists={**sheet.lists, seat: _checked((*before, *new))})
    if is_own or seat in sheet.appealed:  # what another adds goes before the Police, as on any paper list
        appealed = sheet.appealed.get(seat, ()) + new * (not is_own)
        context = context.written(appealed={**sheet.appealed, seat: appealed})
    if is_own and not isinstance(context.step.at, Searching):
        return context.written(late={**sheet.late, seat: sheet.late.get(seat, ()) + new})
    return context.written(handed=sheet.handed.without(seat))


def _entered(context: Context, who: Who, seat: int, text: str) -> Context:
    sheet, text = context.sheet, text.strip()
    words = tuple(split_words(text))
    if isinstance(context.step.at, Searching):
        return _with_words(context, who, seat, words) if words else context
    if words and not any(map(str.isdigit, text)):
        return _with_words(context, who, seat, words)
    if words and not (text.isascii() and text.isdigit() and len(text) <= MAX_COUNT_DIGITS):
        raise refusal(translate("Referee", "Type a number, or the words."))
    lists = {n: listed for n, listed in sheet.lists.items() if n != seat or n in sheet.appealed}
    return context.written(lists=lists, handed=sheet.handed.giving(seat, int(text) if words else 0, who))


def _laid(context: Context, seat: int | None, text: str) -> Context:
    sheet, letters = context.sheet, context.terms.letters
    try:
        tiles = (Rack.parse(text, letters) if seat else Grid.parse(text, letters, context.size)).tiles
    except WordsError as error:
        raise refusal(describe_error(error)) from None
    if seat and len(tiles) > (won := (context.terms.tile_counts or {}).get(seat, 0)):
        why = translate("Referee", "Tiles typed: {typed}. Letters on the scoreboard: {won}.")
        raise refusal(why.format(typed=len(tiles), won=won))
    # Other tiles make other words unlisted, so the phones choose their appeals anew.
    given, handed = sheet.handed.by_seat, sheet.handed
    anew = {other: () for other in sheet.appealed if seat in (None, other) and not given.get(other)}
    for other in anew:
        handed = handed.without(other)
    context = context.written(handed=handed, appealed={**sheet.appealed, **anew})
    if seat:
        return context.written(racks={**sheet.racks, seat: tiles})
    return context.written(grid=tiles, on_board=True, dealt_in=None)


def after(context: Context, who: Who, command: Command) -> Context | None:
    """`None` if the command is none of these. Raises `Refusal`."""
    sheet = context.sheet
    match command:
        case Enter(seat):
            return _entered(context, who, seat, command.text)
        case Erase(seat):
            gone = split_words(command.text)
            kept = tuple(word for word in sheet.lists.get(seat, ()) if word not in gone)
            return context.written(lists={**sheet.lists, seat: kept})
        case Lay(seat) if command.text.strip():
            return _laid(context, seat, command.text)
        case Lay(None) if not sheet.grid:
            return context.written(on_board=True)
    return None


def tone(mark: Mark) -> Tone:
    return Tone.VOID if mark.repeat or mark.cancelled else tone_of(mark.judgement)


def seat_list(context: Context, seat: int) -> SeatList:
    marked = (
        Chip(context.shown(one.judgement.shown), tone(one)) for one in context.scores.marks.get(seat, ())
    )
    late = (Chip(context.shown(word), Tone.LATE) for word in context.late(seat))
    return SeatList(seat, context.name(seat), context.counts.get(seat, 0), (*marked, *late))


def own_words(context: Context, seat: int) -> tuple[Word, ...]:
    """On the seat's phone: each with its mark, once it has one."""
    if seat not in context.scores.marks:
        return tuple(Word(word.upper()) for word in context.sheet.lists.get(seat, ()))
    late = translate("Pad", "{word} (late)")
    return tuple(
        Word(late.format(word=chip.word) if chip.tone is Tone.LATE else chip.text, chip.tone.value.colour)
        for chip in seat_list(context, seat).chips
    )


def reasons(context: Context, seat: int) -> tuple[str, ...]:
    """Why the first few of the seat's words are refused."""
    refused = (mark for mark in context.scores.marks.get(seat, ()) if tone(mark) is Tone.BAD)
    return tuple(
        f"{context.shown(mark.judgement.shown)} · {describe_mark(mark, rack=context.on_racks)}"
        for mark in refused
        if not context.is_veiled(mark.judgement.shown)
    )[:REASONS_TOLD]
