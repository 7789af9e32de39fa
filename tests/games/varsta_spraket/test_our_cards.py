"""The cards that come with the app, and how they are dealt."""

import json
from collections import Counter, defaultdict
from random import Random

import pytest

from partytable.assets import RESOURCES
from partytable.cards.pile import Pile
from partytable.core.documents import MemoryDocumentStore
from partytable.core.languages import LANGUAGES
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards.dealer import deal
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCard, OwnCards
from partytable.games.varsta_spraket.wording import swedish_dialects
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled
from tests.words.screening import may_volunteer

every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_counts(language):
    data = json.loads((RESOURCES / "spraket" / f"{language}.json").read_bytes())
    assert [len(data[name]) for name in ("dialects", "sentences", "occupations", "texts")] == [8, 50, 12, 60]
    for age, words, cards in ("adult", 75, 30), ("child", 42, 11):
        levels = Counter(line["level"] for line in data["duels"] if line["for"] == age)
        assert levels == dict.fromkeys(range(1, 6), words)
        assert [len(card["words"]) for card in data["creator"] if card["for"] == age] == [6] * cards
    assert Counter(line["for"] for line in data["examen"]) == {"child": 50, "adult": 100}


@every_language
def test_every_line_is_whole_and_new(language):
    ours = our_cards(language)
    assert all(ours.dialects.values())
    assert {entry.answer for entry in ours.entries["dialect"]} == {*ours.dialects, ""}
    assert all(entry.answer and entry.heading for entry in ours.entries["examen"])
    assert all(entry.answer and entry.text not in entry.answer.split() for entry in ours.entries["duel"])
    texts = " ".join(entry.text for entry in ours.entries["occupation"]).lower().split()
    assert not {word.strip(".,!?") for word in texts} & set(ours.occupations)
    for entries in ours.entries.values():
        assert len({entry.text.casefold() for entry in entries}) == len(entries)


@every_language
@pytest.mark.parametrize("kind", ["duel", "word_creator"])
def test_words_are_in_our_lists_and_inoffensive(language, kind):
    words = [spelled(entry.text) for entry in our_cards(language).entries[kind]]
    assert [word for word in words if not may_volunteer(word, language)] == []


@every_language
def test_the_duel_ends_in_rarer_words_than_it_starts_with(language):
    everyday, ours = bundled(language).everyday, our_cards(language)
    adults = (entry for entry in ours.entries["duel"] if entry.text not in ours.childrens["duel"])
    known = Counter(entry.number for entry in adults if spelled(entry.text) in everyday)
    assert known[1] > 2 * known[5]


def test_the_swedish_dialects_are_the_rulebooks(speak):
    assert list(our_cards("sv").dialects) == list(swedish_dialects())


def dealt(kind, levels, documents=None, seed=0):
    documents, rng = documents or MemoryDocumentStore(), Random(seed)
    return [deal(kind, level, "sv", documents, rng) for level in levels]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in ("duel", "examen")])
def test_no_card_repeats_until_all_are_used(kind):
    count = len(our_cards("sv").entries[kind]) - len(our_cards("sv").childrens.get(kind, ()))
    deals = dealt(kind, [None] * (count + 1))
    assert len({card.entries[0].text for card, _ in deals[:count]}) == count
    assert [reshuffled for _, reshuffled in deals] == [False] * count + [True]


def test_a_duel_word_always_has_its_level():
    words = [card.entries[0] for card, _ in dealt("duel", [1] * 80)]
    assert {word.number for word in words} == {1}
    assert len(set(words[:75])) == 75


@pytest.mark.parametrize(("is_child", "count"), [(True, 50), (False, 100)])
def test_an_exam_has_the_seats_own_questions_with_no_repeat(is_child, count):
    documents, rng = MemoryDocumentStore(), Random(0)
    deals = [deal("examen", None, "sv", documents, rng, is_child=is_child) for _ in range(count + 1)]
    texts = {card.entries[0].text for card, _ in deals[:count]}
    assert len(texts) == count
    assert {text in our_cards("sv").childrens["examen"] for text in texts} == {is_child}
    assert [reshuffled for _, reshuffled in deals] == [False] * count + [True]


@pytest.mark.parametrize(
    ("kind", "is_child", "gets_childrens"),
    [
        ("word_creator", True, True),
        ("word_creator", False, False),
        ("duel", False, False),
        ("duel", True, True),
    ],
)
def test_a_childs_word_never_goes_to_an_adult(kind, is_child, gets_childrens):
    documents, rng = MemoryDocumentStore(), Random(0)
    deals = [deal(kind, None, "sv", documents, rng, is_child=is_child) for _ in range(60)]
    texts = {card.entries[0].text for card, _ in deals}
    assert len(texts) == 60
    assert {text in our_cards("sv").childrens[kind] for text in texts} == {gets_childrens}


@every_language
def test_a_reworded_question_that_was_drawn_stays_drawn(language):
    ours, documents, rng = our_cards(language), MemoryDocumentStore(), Random(0)
    documents.save(Pile(drawn=" ".join(ours.first_ids.values())), f"spraket-{language}-examen")
    fresh = {line.text for line in ours.entries["examen"]} - ours.first_ids.keys()
    deals = [
        deal("examen", None, language, documents, rng, is_child=text in ours.childrens["examen"])
        for text in fresh
    ]
    assert {card.entries[0].text for card, _ in deals} == fresh


def test_a_text_of_ours_comes_with_any_occupation():
    occupations = defaultdict(set)
    for card, _ in dealt("occupation", [1] * 600):
        occupations[card.entries[0].text].add(card.entries[0].answer)
    assert min(map(len, occupations.values())) > 3
    assert set().union(*occupations.values()) == set(our_cards("sv").occupations)


def test_the_order_is_shuffled():
    first, second = ([card.entries for card, _ in dealt("dialect", [1] * 10, seed=seed)] for seed in (1, 2))
    assert first != second


def test_a_households_occupations_join_a_sheet_of_twelve_without_giving_themselves_away():
    documents = MemoryDocumentStore()
    own = [OwnCard(kind="occupation", text=f"Text {job}", answer=job) for job in ("smed", "PRÄST")]
    documents.save(OwnCards(cards=own), "sv")
    cards = [card for card, _ in dealt("occupation", [None] * 62, documents)]
    assert all(len(card.choices) == 12 and card.entries[0].answer in card.choices for card in cards)
    assert sum(card.entries[0].answer == "smed" for card in cards) == 1
    assert sum("smed" in card.choices for card in cards) > 40
    assert not any("PRÄST" in card.choices for card in cards)
