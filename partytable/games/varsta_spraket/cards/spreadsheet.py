"""Cards as rows in the user's language: in the dialog, in the template and in an export."""

from collections.abc import Iterable

from partytable.cards.files.csv_export import csv_bytes
from partytable.core.languages import Language
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate


def headings() -> tuple[str, ...]:
    return (
        translate("OwnCards", "Square"),
        translate("OwnCards", "Text"),
        translate("OwnCards", "Answer"),
        translate("OwnCards", "Heading"),
        translate("OwnCards", "Level"),
    )


def cells_of(card: OwnCard) -> tuple[str | int | None, ...]:
    answer = card.answer or (translate("Cards", "Optional") if card.kind == "dialect" else "")
    return square_name(card.kind), card.text, answer, card.heading, card.number


def examples(language: Language) -> list[OwnCard]:
    """One of ours for each square. Left in the file, they replace themselves and are never dealt twice."""
    ours = our_cards(language)
    firsts = {kind: ours.entries[kind][0] for kind in KINDS}
    firsts["occupation"] = firsts["occupation"].but(answer=ours.occupations[0])
    return [
        OwnCard(kind=kind, **entry.but(number=entry.number if kind == "duel" else None).model_dump())
        for kind, entry in firsts.items()
    ]


def spreadsheet(cards: Iterable[OwnCard]) -> bytes:
    return csv_bytes([headings(), *map(cells_of, cards)])
