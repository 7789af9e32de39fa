"""All of a grid's words, by length or by the tile that they start on, each with its path."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from partytable.core.languages import Language
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, watching
from partytable.play.commands import Command, Go, Who
from partytable.play.effects import Job
from partytable.play.navigation import ToWebPage
from partytable.play.offers import Offer, Role, back, keyed, spot
from partytable.scene.view import View
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.words.grid import Grid
from partytable.words.letters import spelled
from partytable.words.referee import GridWord, Referee
from partytable.words.round import lists
from partytable.words.round.context import Context
from partytable.words.round.sheet import Browsing, Counting, TurnTo
from partytable.words.stages.bench import Bench, Note
from partytable.words.stages.shelf import LOOK_UP, PAGE, Entry, Shelf, length_key, word_key
from partytable.words.stages.tiles import Tone, Trace, tile_key

DICTIONARIES: dict[Language, str] = {
    "sv": "https://svenska.se/?q={}",
    "da": "https://ordnet.dk/ddo/ordbog?query={}",
    "en": "https://en.wiktionary.org/wiki/{}",
}


class AllWords(NamedTuple):
    """Sorted into groups by the job, since two jokers give tens of thousands. Everyday words come first."""

    by_length: dict[int, list[GridWord]]  # the longest first
    by_tile: dict[int, list[GridWord]]


class FindAll(Job[AllWords]):
    referee: Referee
    grid: Grid
    shortest: int

    def run(self) -> AllWords:
        words = [word for word in self.referee.volunteered(self.grid) if len(word.word) >= self.shortest]
        found = AllWords({len(word.word): [] for word in words}, {})
        for word in sorted(words, key=lambda word: not word.everyday):
            found.by_length[len(word.word)].append(word)
            found.by_tile.setdefault(word.path[0].place, []).append(word)
        return found


def job(context: Context) -> FindAll | None:
    grid = context.tiles(None) if isinstance(context.step.at, Browsing) else None
    referee = context.referee
    return FindAll(referee, grid, context.shortest) if referee and isinstance(grid, Grid) else None


class _Opened(NamedTuple):
    found: AllWords
    place: Browsing
    words: list[GridWord]  # of its length or tile


def _title() -> str:
    return split_key(translate("Referee", "&Every word"))[1]


def _shelf(context: Context) -> _Opened | None:
    """`None` while the search runs, or if the grid has no word."""
    search, place = job(context), context.step.at
    assert isinstance(place, Browsing)
    if not (search and (found := context.env.result(search)) and found.by_length):
        return None
    if place.tile not in found.by_tile:
        place = place.but(
            tile=None, length=place.length if place.length in found.by_length else max(found.by_length)
        )
    words = found.by_length[place.length] if place.tile is None else found.by_tile[place.tile]
    return _Opened(found, place.but(at=min(place.at, len(words) - 1)), words)


def _page(at: int, count: int) -> range:
    return range(start := at // PAGE * PAGE, min(count, start + PAGE))


def _look_up(context: Context, word: GridWord) -> Offer:
    address = DICTIONARIES[context.language].format(quote(word.shown))
    label = translate("Referee", "Look it up in a &dictionary")
    return keyed(label, Go(ToWebPage(address)), spot=LOOK_UP, laptop_only=True)


def ask(context: Context, who: Who) -> Ask:
    ask, shelf = Ask(), _shelf(context)
    if who.seat:
        slip = shelf and Slip(_title(), shelf.words[shelf.place.at].shown.upper())
        ask = watching().but(words=lists.own_words(context, who.seat), slip=slip)
    if not context.leads(who):
        return ask
    ask = ask.plus(back(TurnTo(Counting())))
    if shelf is None:
        return ask
    found, place, words = shelf
    lengths, page = list(found.by_length), _page(place.at, len(words))
    longer, shorter = (
        lengths[(lengths.index(place.length) + by) % len(lengths)] if place.tile is None else 0
        for by in (-1, 1)
    )
    onward = place.but(at=page.stop) if page.stop < len(words) else Browsing(length=shorter)
    ask = ask.plus(Offer(translate("Referee", "More words"), TurnTo(onward), "main", is_quick=True))
    if not who.is_host:
        return ask
    arrows: dict[Role, Browsing] = {
        "next": place.but(at=(place.at + 1) % len(words)),
        "previous": place.but(at=(place.at - 1) % len(words)),
        "up": Browsing(length=longer),
        "down": Browsing(length=shorter),
    }
    spots = {
        **{length_key(length): Browsing(length=length) for length in lengths},
        **{tile_key(tile): Browsing(tile=tile) for tile in found.by_tile},
        **{word_key(at): place.but(at=at) for at in page},
    }
    return ask.plus(
        _look_up(context, words[place.at]),
        *(Offer("", TurnTo(to), role) for role, to in arrows.items()),
        *(spot(name, TurnTo(to)) for name, to in spots.items()),
    ).but(detail=translate("Referee", "Pick a length, a tile or a word."))


def handle(context: Context, who: Who, command: Command) -> None:
    """It only turns from place to place."""


def view(context: Context, plain: View) -> View:
    if (shelf := _shelf(context)) is None:
        is_done = (search := job(context)) and context.env.result(search)
        news = translate("Referee", "Nothing to add!") if is_done else translate("Referee", "Looking…")
        return replace(plain, stage=Bench(context.board(None), Note(_title(), news)), line=Line())
    found, place, words = shelf
    claimed = {spelled(one) for listed in context.sheet.lists.values() for one in listed}
    word = words[place.at]
    entries = tuple(
        Entry(at, words[at].shown.upper(), words[at].word in claimed, words[at].everyday)
        for at in _page(place.at, len(words))
    )
    pages = translate("Story", "Page {number} of {count}").format(
        number=place.at // PAGE + 1, count=-(-len(words) // PAGE)
    )
    shown = Shelf(tuple(found.by_length), place.length if place.tile is None else 0, entries, place.at)
    count = translate("Referee", "%n word(s)", "", len(words))
    board = context.board(None, Trace(word.path, Tone.MISSED, word.word))
    line = Line(f"{count} · {pages}." if len(words) > PAGE else f"{count}.")
    return replace(plain, stage=Bench(board, shown), line=line)
