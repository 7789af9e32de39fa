"""What the start screen remembers of the latest evening."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from partytable.catalog import RULES
from partytable.core.players import Players
from partytable.core.quotes import Quote, Quotes
from partytable.disk import files_in
from partytable.store.record import RecordError, read_record
from partytable.story.chronicle import Chronicle
from partytable.story.summary import Summary, summary_of

RECORDS_READ = 30  # more than an evening has
LONGEST_QUOTE = 160
MOST_CHAMPIONS = 4


class Greeting(NamedTuple):
    champions: tuple[str, ...]
    quote: Quote | None


def latest_summaries(records: Path, since: date = date.min) -> dict[Path, Summary | None]:
    """By the records' names, which start with the date, so that a long history costs nothing."""
    summaries: dict[Path, Summary | None] = {}
    with suppress(OSError):
        paths = sorted(path for path in files_in(records, ".jsonl") if path.name >= since.isoformat())
        for path in paths[-RECORDS_READ:]:
            with suppress(OSError, RecordError):
                summaries[path] = summary_of(read_record(path, RULES), path.name, path.stat().st_mtime)
    return summaries


def _latest_quote(chronicle: Chronicle, book: Quotes) -> Quote | None:
    for day in chronicle.evenings(book):
        quotes = chronicle.quotes(day, book, family_filter=True)  # nobody knows who walks past the TV
        if short := [quote for quote in quotes if 0 < len(quote.text) <= LONGEST_QUOTE]:
            return max(short, key=lambda quote: (quote.crowned, quote.starred))
    return None


def greeting(records: Path, players: Players, book: Quotes) -> Greeting | None:
    chronicle = Chronicle(latest_summaries(records), players)
    if not chronicle.nights:
        return None
    night = chronicle.nights[max(chronicle.nights)]
    champions = tuple(person.name for person in night.champions if not person.is_deleted)
    quote = _latest_quote(chronicle, book)
    return Greeting(champions if len(champions) <= MOST_CHAMPIONS else (), quote)
