"""A deck as a spreadsheet, which imports again as it was."""

from collections.abc import Iterator

from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.deck import Deck
from partytable.core.languages import Language
from partytable.files.csv_export import Cell, csv_bytes

# Part of the file format, not of the interface: the reader must know each of them.
EXPORT_HEADINGS: dict[Language, tuple[str, ...]] = {
    "sv": ("Text", "Antal svar", "Bonus", "Paket", "Svarsordning", "Svarskort"),
    "da": ("Tekst", "Antal svar", "Bonus", "Pakke", "Svarrækkefølge", "Svarkort"),
    "en": ("Text", "Answers", "Bonus", "Pack", "Answer order", "Answer cards"),
}


def deck_csv(deck: Deck, language: Language) -> bytes:
    return csv_bytes(_rows(deck, language))


def _rows(deck: Deck, language: Language) -> Iterator[tuple[Cell, ...]]:
    yield EXPORT_HEADINGS[language][: 6 if deck.others else 5]
    for pack in deck.packs:
        for card in pack.cards:
            bonus = BONUS_NAMES[card.bonus][language] if card.bonus else None
            yield card.text, card.answers, bonus, pack.name, " ".join(str(slot + 1) for slot in card.slots)
    for stack in deck.others:
        yield from ((None, None, None, stack.name, None, text) for text in stack.listed)
