"""Our own decks, as they are shipped."""

from functools import cache

from partytable.assets import RESOURCES
from partytable.cards.card import ANSWER, Card
from partytable.cards.deck import Deck
from partytable.cards.pack import Pack, stack_of
from partytable.core.languages import LANGUAGES, Language
from partytable.core.model import Frozen


class _OurCard(Card):
    id: str = ""  # that of its first wording, if it has been reworded
    crude: bool = False  # not fit for a nine-year-old


class _OurFile(Frozen):
    cards: tuple[_OurCard, ...]
    answer_cards: tuple[_OurCard, ...]  # written as they stand inside a sentence


@cache
def _file(language: Language) -> _OurFile:
    return _OurFile.model_validate_json((RESOURCES / "decks" / f"{language}.json").read_bytes())


def _every_card() -> list[_OurCard]:
    return [card for file in map(_file, LANGUAGES) for card in (*file.cards, *file.answer_cards)]


@cache
def our_deck(language: Language) -> Deck:
    """It has no name of its own, as the interface names it in the language of the day."""
    file = _file(language)
    answers = stack_of(ANSWER, (card.text for card in file.answer_cards))
    return Deck(language=language, packs=(Pack.of(file.cards),), others=(answers,))


def is_ours(deck: Deck) -> bool:
    return deck.language is not None and deck == our_deck(deck.language)


@cache
def first_ids() -> dict[str, str]:
    """By text. A household's piles know a reworded card by the id that it was drawn or banned under."""
    return {card.text: card.id for card in _every_card() if card.id}


@cache
def crude_marks() -> dict[str, bool]:
    """By text, for all our cards."""
    return {card.text: card.crude for card in _every_card()}


@cache
def our_answers() -> frozenset[str]:
    return frozenset(card.text for language in LANGUAGES for card in _file(language).answer_cards)
