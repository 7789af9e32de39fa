"""The search: the 3-2-1, the deal, and the words that come while the sand runs."""

from dataclasses import replace
from typing import Any

from partytable.i18n import translate
from partytable.play.ask import Ask, Writing, watching
from partytable.play.commands import Command, Due, SandChanged, Who
from partytable.play.hourglass import hourglass_offers
from partytable.play.offers import Field, Offer, keyed
from partytable.play.state import Outcome, State
from partytable.scene.view import View
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.words.bag import deal_grid, draw_tiles
from partytable.words.errors import WordsError
from partytable.words.letters import ALPHABETS, SHORTEST_WORD
from partytable.words.round import lists
from partytable.words.round.context import Context
from partytable.words.round.sheet import Counting

COUNTDOWN_SECONDS = 3
GRACE_SECONDS = 2  # for words that phones sent in time


class EndTime(Command): ...


class NewTiles(Command): ...


def new_tiles() -> Offer:
    return keyed(translate("Grid", "&Fresh tiles"), NewTiles())


def _has_run(state: State[Any]) -> bool:
    return state.hourglass.left(state.now) < state.hourglass.seconds or state.sand == "running"


def _running_it(context: Context) -> list[Offer]:
    """A table with physical tiles may have used the box's hourglass too."""
    state, sheet, sand = context.state, context.sheet, context.state.sand
    offers = hourglass_offers(state, COUNTDOWN_SECONDS)
    if sand != "countdown" and (_has_run(state) or context.is_physical):
        offers.append(keyed(translate("Referee", "&Pens down"), EndTime()))
    if context.terms.has_board and sand == "ready":
        letter, label = split_key(translate("Referee", "&Grid from the board"))
        note = translate("Referee", "now, or afterwards")
        offers.append(lists.laying(context, None, label=label, letter=letter, note=note))
    if not (context.on_racks or state.sand_runs) and (sheet.grid or sheet.on_board):
        offers.append(new_tiles())
    return offers


def _writing(context: Context, seat: int) -> Ask:
    tiles = context.tiles(seat)
    return Ask(
        translate("Pad", "Find as many words as you can."),
        offers=[lists.entry(context, seat), Offer("", lists.Erase(seat), "silent", field=Field())],
        words=lists.own_words(context, seat),
        writing=Writing(
            ALPHABETS[context.language].upper(),
            context.terms.shortest.get(seat, SHORTEST_WORD),
            tiles.tiles if tiles else "",
            not context.on_racks,
        ),
        shows_hourglass=True,
        is_asking=True,
    )


def ask(context: Context, who: Who) -> Ask:
    state, seat, sand = context.state, who.seat, context.state.sand
    if seat is None:
        return Ask(offers=[] if sand == "done" else _running_it(context))
    runs_it = context.leads(who) and sand in ("ready", "paused")
    offers = [one for one in _running_it(context) if one.role == "main" or one.field] if runs_it else []
    if not context.can_write(seat):
        return watching(translate("Pad", "A word takes two tiles, so cheer the others on!")).plus(*offers)
    if sand == "running":
        return _writing(context, seat)
    title = {
        "countdown": translate("Pad", "Get ready!"),
        "paused": translate("Grid", "Paused"),
        "done": translate("Referee", "Time is up"),
    }.get(sand, translate("Pad", "Find as many words as you can."))
    return Ask(
        title,
        context.terms.rule,
        [*offers, *[lists.entry(context, seat)] * _has_run(state)],
        words=lists.own_words(context, seat),
        shows_hourglass=True,
        is_asking=runs_it or sand == "countdown",
    )


def _deal(context: Context) -> str:
    try:
        return deal_grid(context.language, context.env.rng, context.word_list.lexicon, size=context.size)
    except WordsError:  # a damaged list must not stop the game
        return draw_tiles(context.language, context.env.rng, context.size**2)


def _ended(state: State[Any], *, has_phones: bool) -> State[Any]:
    return state.but(due=state.now + GRACE_SECONDS) if has_phones else state.edited(at=Counting())


def handle(context: Context, who: Who, command: Command) -> Outcome[Any] | None:
    state, sheet, has_phones = context.state, context.sheet, bool(context.env.phones)
    match command:
        case SandChanged() if state.sand == "done":
            return _ended(state.edited(replaced=None), has_phones=has_phones).then()
        # Dealt only now, so that there is nothing to leak, and the lists have had the 3-2-1 to open.
        case SandChanged() if not (context.on_racks or sheet.grid or sheet.on_board):
            return state.edited(sheet=sheet.but(grid=_deal(context), dealt_in=context.language)).then()
        case Due() if state.sand == "done":
            return context.turned(Counting())
        case EndTime():
            stopped = state.run_out().edited(replaced=context.parked())
            return _ended(stopped, has_phones=has_phones and state.sand_runs).then()
    written = lists.after(context, who, command)
    return written.state.then() if written else None


def view(context: Context, plain: View) -> View:
    """Before a reveal, the number of words would give the winner away."""
    state, words = context.state, {} if context.terms.has_reveal else context.sheet.lists
    seats = tuple(replace(seat, marks=len(words.get(seat.number, ()))) for seat in plain.seats)
    line = Line(todo=context.terms.rule * state.sand_runs)
    if state.sand == "done":
        line = Line(translate("Grid", "Pens down!"))
    stage = context.step.tiles_stage(context)
    return replace(plain, stage=stage, seats=seats, line=line, hourglass=state.hourglass)
