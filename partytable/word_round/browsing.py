"""All of a grid's words, by length or by the tile that they start on, each with its path."""

from typing import NamedTuple
from urllib.parse import quote

from partytable.core.languages import Language
from partytable.i18n import translate
from partytable.play.bridge import Offer, keyed
from partytable.play.commands import Command, Go
from partytable.play.effects import Job
from partytable.play.navigation import ToWebPage
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.word_round.context import Context, WordState
from partytable.word_round.draft import Bookmark
from partytable.word_round.shelf_scene import PAGE, Entry, Shelf, length_key, word_key
from partytable.word_round.tile_scene import Tone, Trace, tile_key
from partytable.word_round.word_scene import Bench, Note
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.words.grid import Grid
from partytable.words.letters import spelled
from partytable.words.referee import GridWord, Referee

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

    def run(self) -> AllWords:
        words = self.referee.volunteered(self.grid)
        found = AllWords({len(word.word): [] for word in words}, {})
        for word in sorted(words, key=lambda word: not word.everyday):
            found.by_length[len(word.word)].append(word)
            found.by_tile.setdefault(word.path[0].place, []).append(word)
        return found


class Browse(Command):
    to: Bookmark


def job(context: Context) -> FindAll | None:
    grid = context.tiles(None) if context.round.browsing else None
    return FindAll(context.referee, grid) if context.referee and isinstance(grid, Grid) else None


def _shelf(context: Context) -> tuple[AllWords, Bookmark, list[GridWord]] | None:
    """`None` while the search runs, or if the grid has no word."""
    search, place = job(context), context.round.browsing
    if not (search and place and (found := context.env.result(search)) and found.by_length):
        return None
    if place.tile not in found.by_tile:
        place = place.but(
            tile=None, length=place.length if place.length in found.by_length else max(found.by_length)
        )
    words = found.by_length[place.length] if place.tile is None else found.by_tile[place.tile]
    return found, place.but(at=min(place.at, len(words) - 1)), words


def _page(at: int, count: int) -> range:
    return range(start := at // PAGE * PAGE, min(count, start + PAGE))


def _look_up(context: Context, word: GridWord) -> Offer:
    address = DICTIONARIES[context.language].format(quote(word.shown))
    return keyed(
        translate("Referee", "Look it up in a &dictionary"), Go(ToWebPage(address)), laptop_only=True
    )


def offers(context: Context) -> list[Offer]:
    if (shelf := _shelf(context)) is None:
        return []
    found, place, words = shelf
    lengths, page = list(found.by_length), _page(place.at, len(words))
    longer, shorter = (
        lengths[(lengths.index(place.length) + by) % len(lengths)] if place.tile is None else 0
        for by in (-1, 1)
    )
    onward = place.but(at=page.stop) if page.stop < len(words) else Bookmark(length=shorter)
    ways = {
        "Right": place.but(at=(place.at + 1) % len(words)),
        "Left": place.but(at=(place.at - 1) % len(words)),
        "Up": Bookmark(length=longer),
        "Down": Bookmark(length=shorter),
        **{length_key(length): Bookmark(length=length) for length in lengths},
        **{tile_key(tile): Bookmark(tile=tile) for tile in found.by_tile},
        **{word_key(at): place.but(at=at) for at in page},
    }
    return [
        Offer("Space", translate("Referee", "More words"), Browse(onward)),
        _look_up(context, words[place.at]),
        *(Offer(key, "", Browse(to), place="hidden") for key, to in ways.items()),
    ]


def handle(context: Context, command: Command) -> Outcome[WordState] | None:
    return (
        context.state.edited(browsing=command.to, lists_are_in=True).then()
        if isinstance(command, Browse)
        else None
    )


def shown(context: Context) -> tuple[Stage, Line]:
    if (shelf := _shelf(context)) is None:
        search = job(context)
        news = (
            translate("Referee", "Nothing to add!")
            if search and context.env.result(search)
            else translate("Referee", "Looking…")
        )
        return Bench(
            context.board(None), Note(split_key(translate("Referee", "&Every word"))[1], news)
        ), Line()
    found, place, words = shelf
    claimed = {spelled(one) for listed in context.round.lists.values() for one in listed}
    word = words[place.at]
    entries = tuple(
        Entry(at, words[at].shown.upper(), words[at].word in claimed, words[at].everyday)
        for at in _page(place.at, len(words))
    )
    pages = translate("Story", "Page {number} of {count}").format(
        number=place.at // PAGE + 1, count=-(-len(words) // PAGE)
    )
    length = place.length if place.tile is None else 0
    shelf_stage = Shelf(tuple(found.by_length), length, entries, place.at, _look_up(context, word).key)
    count = translate("Referee", "%n word(s)", "", len(words))
    line = Line(f"{count} · {pages}.", translate("Referee", "Pick a length, a tile or a word."))
    return Bench(context.board(None, Trace(word.path, Tone.MISSED, word.word)), shelf_stage), line
