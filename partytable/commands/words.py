"""Print every word in a grid or a rack, or deal grids."""

import argparse
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from partytable.commands import CommandError
from partytable.core.languages import LANGUAGES
from partytable.i18n import translate
from partytable.words.bag import deal_grid
from partytable.words.errors import WordsError
from partytable.words.grid import Grid
from partytable.words.letters import alphabetical, composed
from partytable.words.lexicon import Lexicon, bundled
from partytable.words.own_list import MAX_MEGABYTES, read_own_list
from partytable.words.rack import MAX_RACK, Rack
from partytable.words.tiles import MAX_JOKERS
from partytable.words.wording import describe_error, describe_reading

MAX_DEALS = 100_000
MAX_LINE = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        f"? is the joker, and there can be {MAX_JOKERS}. Case and spaces do not matter. "
        "With - for LETTERS, each line of standard input is one grid or rack."
    )
    parser.add_argument("--lang", required=True, choices=LANGUAGES, help="the letters' language")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--grid", metavar="LETTERS", help="16 or 25 tiles, row by row")
    task.add_argument("--rack", metavar="LETTERS", help=f"a seat's own tiles, at most {MAX_RACK}")
    task.add_argument("--deal", metavar="N", type=int, help="print N grids as the app deals them")
    parser.add_argument("--json", action="store_true", help="print each result as one line of JSON")
    parser.add_argument(
        "--wordlist",
        metavar="FILE",
        type=Path,
        help=f"in place of our list: a text file or a Hunspell dictionary, at most {MAX_MEGABYTES} MB",
    )


def run(arguments: argparse.Namespace) -> None:
    try:
        if arguments.deal is None:
            _search(arguments)
        else:
            _deal(arguments)
    except WordsError as error:
        raise CommandError(describe_error(error)) from None


def _lexicon(arguments: argparse.Namespace) -> Lexicon:
    if arguments.wordlist is None:
        return bundled(arguments.lang)
    own = read_own_list(arguments.wordlist, arguments.lang)
    for remark in describe_reading(own):
        print("partytable:", remark, file=sys.stderr)
    return own.lexicon(replaces=True)


def _deal(arguments: argparse.Namespace) -> None:
    if not 0 <= arguments.deal <= MAX_DEALS:
        text = translate("Words", "The number of grids must be from 0 to {limit}.")
        raise CommandError(text.format(limit=MAX_DEALS))
    lexicon, rng = _lexicon(arguments), random.Random()
    for _ in range(arguments.deal):
        tiles = deal_grid(arguments.lang, rng, lexicon)
        print(json.dumps(tiles, ensure_ascii=False) if arguments.json else tiles)


def _search(arguments: argparse.Namespace) -> None:
    text = arguments.rack if arguments.grid is None else arguments.grid
    all_tiles = _piped(arguments) if text == "-" else [_parsed(text, arguments)]
    graph = _lexicon(arguments).words
    for index, tiles in enumerate(all_tiles):
        words = alphabetical(tiles.words(graph), arguments.lang)
        if arguments.json:
            print(json.dumps(words, ensure_ascii=False), flush=True)
        else:
            gap = "\n" if index else ""
            print(gap + "".join(f"{word}\n" for word in words), end="", flush=True)


def _parsed(text: str, arguments: argparse.Namespace) -> Grid | Rack:
    if arguments.grid is None:
        return Rack.parse(text, arguments.lang)
    return Grid.parse(text, arguments.lang)


def _piped(arguments: argparse.Namespace) -> Iterator[Grid | Rack]:
    for number, line in enumerate(iter(lambda: sys.stdin.readline(MAX_LINE + 1), ""), 1):
        if len(line.rstrip("\n")) > MAX_LINE:
            text = translate("Words", "line {number} is longer than {limit} characters.")
            raise CommandError(text.format(number=number, limit=MAX_LINE))
        try:
            if composed(line).strip():
                yield _parsed(line, arguments)
        except WordsError as error:
            text = translate("Words", "line {number}: {cause}")
            raise CommandError(text.format(number=number, cause=describe_error(error))) from None
