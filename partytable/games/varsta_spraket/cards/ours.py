"""The cards that come with the app."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from partytable.assets import RESOURCES
from partytable.core.languages import Language
from partytable.games.varsta_spraket.card import Entry, Kind

_LINES_ON_A_CARD = 5


class OurCards(NamedTuple):
    entries: Mapping[Kind, tuple[Entry, ...]]
    dialects: Mapping[str, str]  # with a hint for each
    occupations: tuple[str, ...]


def _in_fives(lines: Iterable[Mapping[str, str]], answer: str) -> tuple[Entry, ...]:
    return tuple(
        Entry(text=line["text"], answer=line[answer] or "", number=index % _LINES_ON_A_CARD + 1)
        for index, line in enumerate(lines)
    )


@cache
def our_cards(language: Language) -> OurCards:
    data = json.loads((RESOURCES / "spraket" / f"{language}.json").read_bytes())
    entries: dict[Kind, tuple[Entry, ...]] = {
        "dialect": _in_fives(data["sentences"], "dialect"),
        "occupation": _in_fives(data["texts"], "occupation"),
        "duel": tuple(
            Entry(text=line["word"], answer=line["definition"], number=number)
            for card in data["duels"]
            for number, line in enumerate(card["words"], 1)
        ),
        "examen": tuple(
            Entry(text=line["question"], answer=line["answer"], heading=line["heading"], number=number)
            for card in data["examen"]
            for number, line in enumerate(card["questions"], 1)
        ),
        "word_creator": tuple(
            Entry(text=word, number=number)
            for card in data["creator"]
            for number, word in enumerate(card["words"], 1)
        ),
    }
    hints = {dialect["name"]: dialect["hint"] for dialect in data["dialects"]}
    return OurCards(entries, hints, tuple(data["occupations"]))
