"""The Police's screens, one in front of another, and the keys that lead to them."""

from partytable.i18n import translate
from partytable.play.bridge import Mode, Offer, Open, Prompt, keyed, mode_of, opening
from partytable.play.commands import Command, StepBack
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage
from partytable.word_round import browsing, dispute, lists, missed, tile_entry
from partytable.word_round.context import Context, WordState
from partytable.word_round.draft import Bookmark
from partytable.word_round.list_scene import Tally
from partytable.word_round.word_scene import Bench, Note
from partytable.wording.moves import Line

_TYPING = ("word", "tiles", *lists.MODES)


def _typing(context: Context) -> Mode | None:
    mode = mode_of(context.state)
    return mode if mode and mode.name in _TYPING else None


def is_busy(context: Context) -> bool:
    words = context.round
    return bool(
        _typing(context) or words.appeals or words.review or words.browsing or words.missed is not None
    )


def parties(context: Context) -> tuple[int, ...]:
    """The seat whose words are being looked at."""
    mode, words = _typing(context), context.round
    seat = mode.seat if mode else words.review
    if words.appeals and not mode:
        return context.parties(*words.appeals[0])
    return (seat,) if seat else ()


def step_back(context: Context) -> WordState:
    """Leaves the screen in front."""
    words = context.round
    review = words.review if words.appeals or words.missed is not None else None
    return context.state.edited(appeals=(), missed=None, browsing=None, decisions=(), review=review)


def prompt(context: Context, mode: Mode) -> Prompt | None:
    if mode.name == "tiles":
        return tile_entry.prompt(context, mode)
    if context.state.sand != "done":
        return None
    match mode.name:
        case "word":
            return dispute.prompt(context)
        case "list" | "lists" if mode.seat:
            return lists.prompt(context, mode.seat)
        case "whose_list":
            return lists.whose_list(context)
        case "lists_in":
            return missed.lists_in(
                browsing.Browse(Bookmark()) if mode.given else missed.ShowMissed(lists_are_in=True)
            )
    return None


def _review(context: Context, seat: int) -> tuple[Stage, Line]:
    listed = lists.seat_list(context, seat, named=False)
    how = translate("Referee", "Check one word, or type the whole list.")
    beside = (
        Tally((listed,))
        if listed.chips
        else Note(translate("Referee", "Which words did these tiles give?"), how)
    )
    typed, won, line = len(context.racks.get(seat, "")), context.tile_count(seat), Line(context.trouble())
    if typed != won and context.terms.held_racks is None:
        text = translate("Referee", "Tiles typed: {typed}. Letters on the scoreboard: {won}.")
        line = Line(
            text.format(typed=typed, won=won),
            translate("Referee", "Change the tiles, or the score with + and −."),
        )
    return Bench(context.board(seat), beside), line


def shown(context: Context) -> tuple[Stage, Line] | None:
    mode, words = _typing(context), context.round
    if mode and mode.name == "tiles":
        return tile_entry.shown(context, mode)
    if mode and mode.name in lists.MODES and mode.seat:
        return lists.shown(context, mode.seat, mode.text)
    if mode or words.appeals:
        return dispute.shown(context)
    if words.missed is not None:
        return missed.shown(context)
    if words.browsing:
        return browsing.shown(context)
    return _review(context, words.review) if words.review else None


def _judging(context: Context, seat: int | None, label: str, command: Command) -> Offer:
    """An offer that needs the tiles and the word list."""
    excuse = "" if context.referee else context.trouble()
    if context.in_grace:
        excuse = translate("Referee", "The phones' last words are on their way.")
    elif not context.tiles(seat):
        excuse = translate("Referee", "Type the tiles first.")
    return keyed(label, command, not excuse, excuse=excuse)


def _check(context: Context, seat: int | None) -> Offer:
    return _judging(context, seat, translate("Referee", "&Check a word"), dispute.StartChecking(seat))


def list_offers(context: Context) -> list[Offer]:
    command = opening("whose_list") if context.round.lists else lists.TypeLists()
    offers = [_judging(context, None, translate("Referee", "Type the &lists"), command)]
    if context.on_racks:  # whose tiles are asked for along the way
        offers = [
            offers[0].but(enabled=bool(context.referee) and not context.in_grace, excuse=context.trouble())
        ]
    if appeals := context.undecided:
        label = translate("Referee", "%n &unlisted word(s)", "", len(appeals))
        offers.insert(0, keyed(label, dispute.HearAppeals(appeals)))
    return offers


def grid_offers(context: Context, *, winner_named: bool) -> list[Offer]:
    lists_are_in = winner_named or all(seat in context.round.lists for seat in context.seats)
    afterwards = [] if context.terms.in_points else solution_offers(context, lists_are_in=lists_are_in)
    return [_check(context, None), *list_offers(context), *afterwards]


def solution_offers(context: Context, *, lists_are_in: bool) -> list[Offer]:
    show = missed.showing(context, lists_are_in=lists_are_in)
    browse = (
        browsing.Browse(Bookmark())
        if isinstance(show, missed.ShowMissed)
        else opening("lists_in", None, "all")
    )
    return [
        _judging(context, None, translate("Referee", "&What we missed"), show),
        _judging(context, None, translate("Referee", "&Every word"), browse),
    ]


def _review_offers(context: Context, seat: int) -> list[Offer]:
    typing = Open(lists.list_mode(context, "list", seat))
    show = missed.showing(context, lists_are_in=bool(context.round.lists.get(seat)))
    retype = keyed(translate("Referee", "Chan&ge the tiles"), tile_entry.typing_tiles(context, seat))
    return [
        _check(context, seat),
        _judging(context, seat, translate("Referee", "Type the &list"), typing),
        _judging(context, seat, translate("Referee", "Best missed &word"), show),
        *([retype] if context.terms.held_racks is None else []),
    ]


def busy_offers(context: Context) -> list[Offer]:
    """Undo must not reach the match behind these screens."""
    words, offers = context.round, []
    if words.appeals:
        offers = dispute.appeal_offers(context)
    elif words.missed is not None:
        offers = missed.offers(context)
    elif words.browsing:
        offers = browsing.offers(context)
    elif words.review:
        offers = _review_offers(context, words.review)
    return [*offers, Offer(UNDO_KEY, "", StepBack(), place="hidden")]


def undecided_line(context: Context) -> str:
    count = len(context.undecided)
    return (
        translate("Referee", "%n unlisted word(s) will not count unless accepted.", "", count)
        if count
        else ""
    )


def words_note(context: Context, seat: int) -> str:
    count = context.scores.counts.get(seat) if context.round.lists.get(seat) else None
    if context.state.sand == "running" and seat in context.round.appealed:
        count = len(context.round.lists.get(seat, ()))
    if count is None:
        return context.amount(context.round.counts[seat]) if seat in context.round.counts else ""
    return translate("Referee", "%n word(s)", "", count)


def words_sent(context: Context, seat: int) -> int:
    return len(context.round.lists.get(seat, ())) if context.state.sand == "running" else 0
