from functools import partial
from itertools import pairwise
from random import Random

import pytest

from partytable.cards.card import typed_card
from partytable.cards.dealer import PILE_KEY, Dealer, allow_again, never_again, point_pile
from partytable.cards.names import genitive, with_name
from partytable.cards.pile import Pile, id_of
from partytable.core.documents import MemoryDocumentStore
from partytable.house.services import Services
from tests.cards.imports import import_deck


def deck(numbers):
    return import_deck("\n".join(f"No {number} is _." for number in numbers)).deck


def deal(documents, decks, count, seed=1):
    dealer = Dealer(decks, "en")
    rng = Random(seed)
    return [dealer.deal(["Bo"], documents, rng) for _ in range(count)]


def test_no_card_repeats_across_evenings_until_all_are_used():
    documents, dealt = MemoryDocumentStore(), []
    for _ in range(20):
        dealt += deal(documents, [deck(range(5))], 3)
        documents.save(Pile.model_validate_json(documents.load(Pile, PILE_KEY).model_dump_json()), PILE_KEY)
    ids = [each.card_id for each in dealt]
    assert all(len(set(ids[start : start + 5])) == 5 for start in range(0, 60, 5))
    assert all(first != second for first, second in pairwise(ids))
    assert [at for at, each in enumerate(dealt) if each.reshuffled] == list(range(5, 60, 5))


def test_using_up_one_deck_leaves_another_as_it_was():
    documents = MemoryDocumentStore()
    deal(documents, [deck(range(10))], 4)
    deal(documents, [deck([98, 99])], 7)
    assert point_pile(documents).left(id_of(card.text) for card in deck(range(11)).cards()) == 7


def test_a_card_listed_twice_is_drawn_once():
    dealt = deal(MemoryDocumentStore(), [deck([1, 2, 1]), deck([2, 3])], 4)
    assert len({each.card for each in dealt[:3]}) == 3
    assert dealt[3].reshuffled


def test_two_seeds_give_different_cards():
    assert deal(MemoryDocumentStore(), [deck(range(90))], 5, 1) != deal(
        MemoryDocumentStore(), [deck(range(90))], 5, 2
    )


def test_two_starts_give_different_cards():
    dealer, starts = Dealer([deck(range(90))], "en"), (Services(), Services())
    first, second = ([dealer.deal(["Bo"], s.documents, s.rng).card_id for _ in range(10)] for s in starts)
    assert first != second


def test_never_again_outlasts_a_reshuffle_and_can_be_undone():
    documents = MemoryDocumentStore()
    draw = partial(Dealer([deck([1, 2])], "en").deal, ["Bo"], documents, Random(1))
    never_again(documents, banned := draw().card_id)
    (other,) = {draw().card_id for _ in range(5)}
    never_again(documents, other)
    assert draw() is None
    allow_again(documents, banned)
    assert draw().card_id == banned


def test_a_backup_adds_to_the_pile():
    merged = Pile(drawn="a b", banned="x").merged(Pile(drawn="b c", banned="y"))
    assert (merged.left("abcdxy"), merged.banned_ids()) == (1, {"x", "y"})


def test_a_name_is_inflected_in_the_decks_language():
    danish = import_deck("{player's} mor ser {player} med _.").deck.but(language="da")
    dealt = Dealer([danish], "en").deal(["Jens"], MemoryDocumentStore(), Random(1))
    assert (dealt.card.text, dealt.language) == ("Jens’ mor ser Jens med _.", "da")


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Åsa", ["Åsas", "Åsas", "Åsa’s"]),
        ("Max", ["Max", "Max’", "Max’s"]),
        ("Lag 2", ["Lag 2:s", "Lag 2’s", "Lag 2’s"]),
    ],
)
def test_genitives(name, forms):
    assert [genitive(name, language) for language in ("sv", "da", "en")] == forms


@pytest.mark.parametrize(
    ("name", "shown"), [("Bo_1", "Bo-1"), *((name, name) for name in ("{player's}", "<b>Bo & Åsa", "\\1"))]
)
def test_a_name_stays_a_name(name, shown):
    assert with_name(typed_card("{player} has _."), [name], "en", Random()).text == f"{shown} has _."
