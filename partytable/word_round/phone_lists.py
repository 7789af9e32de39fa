"""What the seats' phones send in a round of words."""

from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play.commands import Command, Text
from partytable.play.picks import Pick
from partytable.play.state import Outcome
from partytable.word_round import rulings
from partytable.word_round.context import Context, WordState
from partytable.word_round.lists import MAX_WORDS
from partytable.wording.words import describe_error
from partytable.words.errors import WordsError
from partytable.words.letters import split_words
from partytable.words.rack import MAX_RACK

MAX_APPEALS = 3
MAX_SENT = 200  # characters at a time


class UseBoard(Command):
    on_board: bool


class AddWords(Text):
    seat: int


class GiveTiles(Text):
    seat: int | None  # or the board's


class Appeal(Command):
    seat: int
    word: str
    chosen: bool


class Finish(Command):
    """The seat has no more to appeal, or to hand in."""

    seat: int


class Resume(Command):
    seat: int


class GiveCount(Text):
    """For a list on paper."""

    seat: int


class Rule(Command):
    """Decides the appeal in front, and goes on."""

    word: str
    good: bool


def _refusal(why: str) -> Refusal:
    return Refusal("told", why=why, rest="")


def _with_words(context: Context, seat: int, text: str) -> WordState:
    """A repeat is dropped, since it may be a team-mate's."""
    words, sent = context.round, split_words(text)
    listed = tuple(dict.fromkeys((*words.lists.get(seat, ()), *sent)))
    if any(len(word) > MAX_RACK for word in sent):
        raise _refusal(translate("Pad", "A word has at most {limit} letters.").format(limit=MAX_RACK))
    if len(listed) > MAX_WORDS:
        raise _refusal(translate("Referee", "A list holds at most {limit} words.").format(limit=MAX_WORDS))
    if not sent:
        return context.state
    state = context.written(lists={**words.lists, seat: listed}, appealed={seat: (), **words.appealed})
    return state.edited(ready=Pick(seat, chosen=False).among(words.ready))  # the sand was started again


def _with_tiles(context: Context, seat: int | None, text: str) -> WordState:
    try:
        tiles = context.parsed(seat, text)
    except WordsError as error:
        raise _refusal(describe_error(error)) from None
    if seat and len(tiles) > (won := context.tile_count(seat)):
        text = translate("Referee", "Tiles typed: {typed}. Letters on the scoreboard: {won}.")
        raise _refusal(text.format(typed=len(tiles), won=won))
    words = context.round
    # Other tiles make other words unlisted.
    ready = tuple(other for other in words.ready if other not in words.appealed or seat not in (None, other))
    appealed = {other: () if seat in (None, other) else own for other, own in words.appealed.items()}
    laid: dict[str, object] = {"racks": {**words.racks, seat: tiles}} if seat else {"grid": tiles}
    return context.written(ready=ready, appealed=appealed, **laid)


def _finished(context: Context, seat: int) -> WordState:
    """After the last seat's appeals, the Police gets them all."""
    context = context.but(state=context.written(ready=(*context.round.ready, seat)))
    if context.appealing or not context.unheard:
        return context.state
    return context.state.edited(appeals=context.unheard, decisions=(), missed=None)


def handle(context: Context, command: Command) -> Outcome[WordState] | None:
    words = context.round
    match command:
        case UseBoard(on_board):
            return context.written(on_board=on_board).then()
        case AddWords(seat):
            return _with_words(context, seat, command.text).then()
        case GiveTiles(seat):
            return _with_tiles(context, seat, command.text).then()
        case Appeal(seat, word, chosen):
            others = tuple(other for other in words.appealed[seat] if other != word)
            return context.written(appealed={**words.appealed, seat: others + (word,) * chosen}).then()
        case Finish(seat):
            return _finished(context, seat).then()
        case Resume(seat):
            return context.written(ready=Pick(seat, chosen=False).among(words.ready)).then()
        case GiveCount(seat):
            counts = {**words.counts, seat: int(command.text or 0)}
            return context.written(counts=counts).then()
        case Rule(word, good):
            ruled = rulings.rule(context, words.appeals[0][0], word, good=good)
            return ruled.edited(appeals=words.appeals[1:]).then()
    return None
