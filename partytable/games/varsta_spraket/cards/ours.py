"""The cards that come with the app."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from partytable.assets import RESOURCES
from partytable.core.languages import Language
from partytable.games.varsta_spraket.card import Entry, Kind


class OurCards(NamedTuple):
    entries: Mapping[Kind, tuple[Entry, ...]]
    dialects: Mapping[str, str]  # with a hint for each
    occupations: tuple[str, ...]  # dealt apart from the texts, which would give them away
    childrens: Mapping[Kind, frozenset[str]]  # the texts for children, of the kinds that have any
    first_ids: Mapping[str, str]  # by text: the id that a reworded line was drawn under


def _for_children(lines: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return [line for line in lines if line["for"] == "child"]


@cache
def our_cards(language: Language) -> OurCards:
    data = json.loads((RESOURCES / "spraket" / f"{language}.json").read_bytes())
    questions = data["examen"]
    entries: dict[Kind, tuple[Entry, ...]] = {
        "dialect": tuple(
            Entry(text=line["text"], answer=line["dialect"] or "") for line in data["sentences"]
        ),
        "occupation": tuple(Entry(text=text) for text in data["texts"]),
        "duel": tuple(
            Entry(text=line["word"], answer=line["definition"], number=line["level"])
            for line in data["duels"]
        ),
        "examen": tuple(
            Entry(text=line["question"], answer=line["answer"], heading=line["heading"]) for line in questions
        ),
        "word_creator": tuple(Entry(text=word) for card in data["creator"] for word in card["words"]),
    }
    hints = {dialect["name"]: dialect["hint"] for dialect in data["dialects"]}
    childrens: dict[Kind, frozenset[str]] = {
        "duel": frozenset(line["word"] for line in _for_children(data["duels"])),
        "examen": frozenset(line["question"] for line in _for_children(questions)),
        "word_creator": frozenset(word for card in _for_children(data["creator"]) for word in card["words"]),
    }
    first_ids = {line["question"]: line["id"] for line in questions if "id" in line}
    return OurCards(entries, hints, tuple(data["occupations"]), childrens, first_ids)
