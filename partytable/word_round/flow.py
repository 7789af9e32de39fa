"""The round itself: the hourglass, the deal, and the way back from a slip."""

from dataclasses import replace
from typing import Any

from partytable.i18n import translate
from partytable.play import hourglass
from partytable.play.bridge import Offer, hourglass_offers, keyed, mode_of
from partytable.play.commands import Command, SandChanged, StepBack
from partytable.play.effects import Job, Notice
from partytable.play.state import Outcome
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage, View
from partytable.word_round import browsing, dispute, lists, missed, phone_lists, police, tile_entry
from partytable.word_round.context import Context, WordState
from partytable.word_round.draft import WordRound
from partytable.word_round.grid_scene import LetterGrid, letter_grid
from partytable.word_round.list_scene import Tally
from partytable.word_round.source import word_list_job
from partytable.word_round.tile_scene import GridBoard
from partytable.word_round.word_scene import Bench
from partytable.wording.moves import Line
from partytable.words.bag import deal_grid, draw_tiles
from partytable.words.errors import WordsError

COUNTDOWN_SECONDS = 3
GRACE_SECONDS = 2


class EndTime(Command): ...


class NewTiles(Command): ...


class BringBack(Command):
    """What `replaced` holds."""


class Review(Command):
    seat: int


def taken_up(state: WordState, words: WordRound) -> WordState:
    """A round that was put aside, with its hourglass."""
    return state.but(draft=words.but(glass=None, replaced=None)).with_hourglass(words.glass)


def _with_grace(context: Context) -> WordState:
    state = context.state
    return state.but(due=state.now + GRACE_SECONDS) if context.env.phones else state


def ended(context: Context) -> WordState:
    if context.state.sand == "done":
        return context.state
    state = _with_grace(context) if context.state.sand == "running" else context.state
    return state.run_out().edited(replaced=context.parked())


def refitted(context: Context) -> WordRound:
    """The Police's screens are open only on words and tiles that are there, and public."""
    words, seats = context.round, context.seats if context.state.sand == "done" else ()
    appeals = tuple(appeal for appeal in words.appeals if appeal[0] in seats)
    review = words.review if words.review in seats and context.tiles(words.review) else None
    place = words.missed if seats and context.tiles(review) else None
    return words.but(
        appeals=appeals,
        review=review,
        missed=place,
        browsing=words.browsing if seats and context.tiles(None) else None,
    )


def _deal(context: Context) -> str:
    try:
        return deal_grid(context.language, context.env.rng, context.word_list.lexicon, size=context.size)
    except WordsError:  # a damaged list must not stop the game
        return draw_tiles(context.language, context.env.rng, context.size**2)


def handle(context: Context, command: Command) -> Outcome[WordState] | None:
    state, words = context.state, context.round
    match command:
        case SandChanged() if state.sand == "done":
            return _with_grace(context).edited(replaced=None).then()
        # Dealt only now, so that there is nothing to leak, and the lists have had the 3-2-1 to open.
        case SandChanged() if state.sand == "running" and not (
            context.on_racks or words.grid or words.on_board
        ):
            return state.edited(grid=_deal(context), dealt_in=context.language).then()
        case hourglass.StartSand(afresh=True):
            before = (state.sand == "countdown" and words.replaced) or context.parked()
            return hourglass.start(state.edited(replaced=before), command).plus(Notice("restarted"))
        case EndTime():
            return ended(context).then(*[Notice("stopped")] * (not context.env.phones))
        case NewTiles():
            fresh = WordRound(deals=words.deals + 1, replaced=context.parked())
            return state.but(draft=fresh, started=None).then(Notice("new_tiles"))
        case BringBack() if words.replaced:
            return taken_up(state, words.replaced).then()
        case Review(seat) if context.tiles(seat):
            return state.edited(review=seat).then()
        case Review(seat):
            return state.edited(review=None).but(mode=tile_entry.typing_tiles(context, seat).mode).then()
        case tile_entry.EnterTiles() if mode_of(state):
            return tile_entry.enter(context, mode_of(state), command.text).then()
        case StepBack() if police.is_busy(context):
            return police.step_back(context).then()  # behind these screens, Enter pays out
    return (
        dispute.handle(context, command)
        or lists.handle(context, command)
        or missed.handle(context, command)
        or browsing.handle(context, command)
        or phone_lists.handle(context, command)
    )


def needs(context: Context) -> list[Job[Any]]:
    searches: tuple[Job[Any] | None, ...] = missed.job(context), browsing.job(context)
    return [word_list_job(context.language, context.env), *filter(None, searches)]


def notices() -> dict[str, Line]:
    texts = {
        "restarted": translate("Referee", "The hourglass starts again."),
        "stopped": translate("Referee", "The hourglass is stopped."),
        "new_tiles": translate("Referee", "New tiles are laid out."),
        "accepted": translate("Referee", "{word} is accepted from now on."),
        "struck": translate("Referee", "{word} is struck from now on."),
    }
    return {code: Line(text, translate("Referee", "⌫ takes it back.")) for code, text in texts.items()}


def shows_hourglass(context: Context) -> bool:
    return not (police.is_busy(context) or context.shows_marks)


def grid_stage(context: Context) -> Stage:
    if context.shows_marks:
        return Bench(context.board(None), lists.tally(context))
    state, words = context.state, context.round
    return letter_grid(words.grid, state.sand, state.count, context.size, on_board=words.on_board)


def way_back(context: Context) -> list[Offer]:
    return [Offer(UNDO_KEY, "", BringBack(), place="hidden")] if context.round.replaced else []


def sand_offers(context: Context, *, physical: bool) -> list[Offer]:
    """A table with physical tiles may have used the box's hourglass too."""
    state = context.state
    offers, sand = hourglass_offers(state, COUNTDOWN_SECONDS), state.sand
    begun = sand == "running" or (sand == "paused" and state.hourglass.held != state.hourglass.seconds)
    if begun or (physical and sand in ("ready", "paused")):
        offers.append(keyed(translate("Referee", "&Pens down"), EndTime()))
    return offers


def grid_offers(context: Context, *, winner_named: bool = False) -> list[Offer]:
    on_board, sand = context.round.on_board, context.state.sand
    own = keyed(translate("Referee", "&Grid from the board"), tile_entry.typing_tiles(context))
    new = keyed(translate("Grid", "&Fresh tiles"), NewTiles())
    if sand != "done":
        return [
            *sand_offers(context, physical=on_board),
            *([own] if sand == "ready" else []),
            *([new] if sand == "paused" or (sand == "ready" and on_board) else []),
        ]
    offers = police.grid_offers(context, winner_named=winner_named)
    return [*offers, new, *[own] * on_board] if context.tiles(None) else [own, *offers, new]


def framed(view: View) -> View:
    """A grid gets the scene's whole height. Beside one word and its verdict there are no seats."""
    stage = view.stage
    if isinstance(stage, Bench) and isinstance(stage.board, GridBoard):
        return replace(view, is_tall=True, seats=view.seats if isinstance(stage.beside, Tally) else ())
    return replace(view, is_tall=isinstance(stage, LetterGrid))
