"""The decks that come with the app."""

from collections import Counter
from random import Random

import pytest

from partytable.cards.card import card_text
from partytable.cards.dealer import PILE_KEY, Dealer
from partytable.cards.ours import first_ids, our_deck
from partytable.cards.pile import Pile, id_of
from partytable.core.documents import MemoryDocumentStore
from partytable.core.languages import LANGUAGES

every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_every_card_is_whole_and_its_own(language):
    cards = list(our_deck(language).cards())
    assert len({id_of(card.text) for card in cards}) == 250
    assert Counter(card.bonus for card in cards) == {
        None: 205,
        "swap": 15,
        "pickpocket": 15,
        "bankruptcy": 15,
    }
    assert [card for card in cards if card.answers != max(1, card.text.count("_"))] == []
    assert [card for card in cards if card.text != card_text(card.text)] == []
    unnamed = (card.text.replace("{player}", "").replace("{player's}", "") for card in cards)
    assert [text for text in unnamed if "{" in text] == []


@every_language
@pytest.mark.parametrize("state", ["drawn", "banned"])
def test_a_reworded_card_stays_drawn_or_banned(language, state):
    texts, documents, rng = list(our_deck(language).cards().texts()), MemoryDocumentStore(), Random(1)
    gone = {first_ids()[text] for text in texts if text in first_ids()}
    documents.save(Pile(**{state: " ".join(gone)}), PILE_KEY)
    dealer = Dealer([our_deck(language)], language)
    deals = [dealer.deal(["Bo"], documents, rng) for _ in range(len(texts) - len(gone) + 1)]
    assert gone and not gone & {dealt.card_id for dealt in deals[:-1]}
    assert [dealt.reshuffled for dealt in deals].index(True) == len(deals) - 1
