"""Which of the JSON shapes a file has, and the simplest of them: a list of cards, as in our own decks."""

from typing import Any

from partytable.core.languages import LANGUAGES
from partytable.decks.files.limits import MAX_CARDS
from partytable.decks.files.problems import BadRow, FileRefused, Place
from partytable.decks.formats.against_humanity import prompts_of, read_compact, read_full
from partytable.decks.formats.calls import read_calls
from partytable.decks.formats.columns import is_prompt
from partytable.decks.formats.entries import Entry, Findings
from partytable.decks.formats.json_text import listed, written


def read_json_deck(data: Any, found: Findings) -> None:
    fields = data if isinstance(data, dict) else {}
    items = listed(fields.get("cards", fields.get("packs")) if fields else data)
    if len(items) > MAX_CARDS:
        raise FileRefused("too_many_cards")
    if isinstance(fields.get("calls"), list):
        read_calls(fields["calls"], found)
    elif prompts_of(data) is not None:
        read_compact(data, found)
    elif any(prompts_of(item) is not None for item in items):
        read_full(items, found)
    elif any(map(_is_card, items)):
        _read_cards(items, found)
    else:
        raise FileRefused("other_json")
    found.name = written(fields.get("name"))
    tag = written(fields.get("language")).lower().partition("-")[0]
    found.language = next((language for language in LANGUAGES if language == tag), None)


def _is_card(item: Any) -> bool:
    """Many lists that are no decks hold texts too."""
    fields = item if isinstance(item, dict) else {"text": item}
    text = fields.get("text")
    return isinstance(text, str) and (
        "answers" in fields or "pick" in fields or (" " in text and is_prompt(text))
    )


def _read_cards(cards: list[Any], found: Findings) -> None:
    for number, card in enumerate(cards, 1):
        place, fields = Place("card", number), card if isinstance(card, dict) else {"text": card}
        if isinstance(text := fields.get("text"), str):
            answers = written(fields.get("answers", fields.get("pick")))
            found.add(Entry(place, text, answers, written(fields.get("bonus")), written(fields.get("pack"))))
        else:
            found.add(BadRow("no_text", place))
