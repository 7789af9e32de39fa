"""Point cards and answer cards, as the manager shows them."""

from functools import partial

from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.card import ANSWER, BLANK, MAX_ANSWERS, POINT, typed_card
from partytable.cards.changes import DeckChanges
from partytable.cards.export import deck_csv
from partytable.cards.importing.decks import DECKS
from partytable.cards.kinds import Detail, GameCards, Kind
from partytable.cards.wording import kind_names, name_marks
from partytable.core.documents import DocumentStore
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.i18n import current_language, translate


def _point_cells(line: str) -> list[str]:
    *cells, slots = line.split("\t")
    return [*cells, " ".join(str(int(slot) + 1) for slot in slots.split())]


def game_cards(documents: DocumentStore) -> GameCards:
    names, card, bonus = kind_names(), translate("Decks", "Card"), translate("Decks", "Bonus")
    counts = {str(count): str(count) for count in range(1, MAX_ANSWERS + 1)}
    bonuses = {"": "–", **{str(each): bonus_name(each) for each in BONUS_NAMES}}
    inserts = (
        translate("Decks", "A blank"),
        translate("Decks", "Someone at the table"),
        translate("Decks", "Someone’s"),
    )
    point = Kind(
        names[POINT],
        card,
        (Detail(translate("Decks", "Answers"), counts), Detail(bonus, bonuses)),
        _point_cells,
        dict(zip(inserts, (BLANK, *name_marks().values()), strict=True)),
        lambda text: {0: str(typed_card(text).answers)},
    )
    roles = {
        "answers": translate("Decks", "Number of answers"),
        "bonus": bonus,
        "pack": translate("Decks", "Pack"),
        "kind": translate("Decks", "Kind of card"),
        "order": translate("Decks", "Answer order"),
    }
    return GameCards(
        translate("Decks", "Decks for Det Dårlige Selskab"),
        DeckChanges(documents, current_language()),
        DECKS,
        {POINT: point, ANSWER: Kind(names[ANSWER], card, can_be_next=False)},
        roles,
        partial(deck_csv, language=current_language()),
    )
