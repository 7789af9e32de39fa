"""The decks that come with the app."""

import re
from collections import Counter
from random import Random

import pytest

from partytable.cards.card import ANSWER, card_text, typed_card
from partytable.cards.dealer import PILE_KEY, Dealer, answer_cards, is_crude_card
from partytable.cards.deck import Deck
from partytable.cards.ours import first_ids, our_deck
from partytable.cards.pile import Pile, id_of
from partytable.cards.sentence import answer_spans, finished_sentence
from partytable.core.documents import MemoryDocumentStore
from partytable.core.languages import LANGUAGES
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled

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
    texts, documents, rng = (
        [card.text for card in our_deck(language).cards()],
        MemoryDocumentStore(),
        Random(1),
    )
    gone = {first_ids()[text] for text in texts if text in first_ids()}
    documents.save(Pile(**{state: " ".join(gone)}), PILE_KEY)
    dealer = Dealer([our_deck(language)], language)
    deals = [dealer.deal(["Bo"], documents, rng) for _ in range(len(texts) - len(gone) + 1)]
    assert gone and not gone & {dealt.card_id for dealt in deals[:-1]}
    assert [dealt.reshuffled for dealt in deals].index(True) == len(deals) - 1


@every_language
def test_there_are_answers_enough_and_none_twice(language):
    (stack,) = our_deck(language).others
    assert len({text.casefold() for text in stack.listed}) == stack.size >= 450
    assert [text for text in stack.listed if text != card_text(text) or re.search(r"[_{]|\.$", text)] == []


@every_language
def test_a_child_has_cards_enough_with_no_offensive_word(language):
    deck, offensive = our_deck(language), bundled(language).offensive
    answers = answer_cards([deck], Pile(), family_filter=True).values()
    points = [card.text for card in deck.cards() if not is_crude_card(card.text)]
    assert 300 <= len(answers) <= len(deck.lines(ANSWER)) - 100
    assert 150 <= len(points) < len(deck.cards())
    words = re.findall(r"[^\W\d_]+", spelled(" ".join([*answers, *points])))
    assert [word for word in words if word in offensive] == []


@every_language
def test_an_answer_keeps_its_spelling_inside_a_sentence(language):
    card = typed_card("Oh, _.")
    for answer in our_deck(language).lines(ANSWER):
        assert finished_sentence(card, [answer], is_word=lambda word: True).text == f"Oh, {answer}."


@every_language
def test_every_point_card_joins_cleanly(language):
    deck, rng = our_deck(language), Random(0)
    for card in deck.cards():
        sentence = finished_sentence(card, rng.sample(deck.lines(ANSWER), card.answers))
        assert not re.search(r"_|  |,[,.]|\b(att?|to|an?|en) \1\b", sentence.text)
        found = [sentence.text[start:end] for start, end in answer_spans(card, sentence.text)]
        assert found == [part.text for part in sentence.parts if part.is_answer]


@pytest.mark.parametrize("family_filter", [True, False])
def test_the_family_filter_goes_by_our_marks_and_by_a_households_words(family_filter):
    marked_point = "What is even less sexy in a wetsuit?"
    own = Deck().with_lines(ANSWER, ["Soup", "A fucking goose", "a husband under the patio"])
    for text in "Why _?", "Why the fuck _?", marked_point:
        own = own.with_card(typed_card(text))
    answers = answer_cards([own], Pile(), family_filter=family_filter)
    assert list(answers.values()) == (["Soup"] if family_filter else own.lines(ANSWER))
    dealer, documents = Dealer([own], "en", family_filter=family_filter), MemoryDocumentStore()
    dealt = {dealer.deal(["Bo"], documents, Random(seed)).card.text for seed in range(3)}
    assert dealt == ({"Why _?"} if family_filter else {card.text for card in own.cards()})
