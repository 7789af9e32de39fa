from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.cards.bonuses import with_bonuses
from partytable.cards.card import ANSWER, POINT, Card, typed_card
from partytable.cards.changes import DeckChanges
from partytable.cards.choice import Chosen, DeckChoice
from partytable.cards.dealer import answer_cards
from partytable.cards.deck import Deck
from partytable.cards.export import deck_csv
from partytable.cards.library import OUR_KEYS, TYPED_KEY, Library
from partytable.cards.pack import Pack, line_of
from partytable.cards.pile import id_of
from partytable.cards.search import CardIndex
from partytable.core.documents import MemoryDocumentStore
from partytable.core.languages import LANGUAGES
from partytable.files.csv_export import csv_bytes
from tests.cards.imports import import_deck

A, B, C = map(typed_card, ["Åsa köper _.", "_ köper Åsa.", "Varför _?"])
DECK = Deck(name="Fest", packs=(Pack.of([A, B], "1"), Pack.of([B, C], "2")))


def packs(deck):
    return {pack.name: pack.cards for pack in deck.packs}


def test_edits_reach_a_card_in_every_pack():
    new = typed_card("Ny _.", "swap")
    assert packs(DECK.replacing(POINT, {B.text: line_of(new)})) == {"1": (A, new), "2": (new, C)}
    assert packs(DECK.replacing(POINT, dict.fromkeys((A.text, B.text), line_of(A.but(answers=2))))) == {
        "1": (A.but(answers=2),),
        "2": (A.but(answers=2), C),
    }
    assert packs(DECK.without(POINT, [B.text])) == {"1": (A,), "2": (C,)}
    assert packs(DECK.with_card(new, "3")) == packs(DECK) | {"3": (new,)}
    assert DECK.with_card(A, "1") == DECK


def test_a_pack_is_removed():
    assert DECK.without_pack("1").cards() == (B, C)


def test_a_backup_adds_cards_and_changes_none():
    backup = Deck(name="Old", packs=(Pack.of([C.but(bonus="swap")], "1"), Pack.of([A])))
    merged = DECK.merged(backup)
    assert (merged.name, packs(merged)) == ("Fest", {"1": (A, B, C), "2": (B, C), "": (A,)})


def test_one_card_in_six_gets_a_bonus():
    deck = with_bonuses(import_deck("\n".join(f"No {n} is _." for n in range(90))).deck, Random(1))
    counts = Counter(card.bonus for card in deck.cards())
    assert counts == {None: 75, "swap": 5, "pickpocket": 5, "bankruptcy": 5}
    assert with_bonuses(deck, Random(2)) == deck


def test_search_and_completion():
    index = CardIndex(Pack.of([B, A, C]).listed)
    assert index.search("KÖPER åsa") == [line_of(B), line_of(A)]
    assert index.search("") == [line_of(B), line_of(A), line_of(C)]
    assert index.complete("åsa") == [A.text, B.text]
    assert index.complete("åsa", limit=1) == [A.text]
    assert index.complete("___ kö") == [B.text, A.text]
    assert index.complete(" ") == []


def test_csv_opens_in_a_nordic_excel_and_text_stays_text():
    data = csv_bytes([["Åsa; Bo", "=1+1", "@x", "-2", "1/2", -2, 1.5, None]])
    assert data == "\ufeff\"Åsa; Bo\";'=1+1;'@x;'-2;'1/2;-2;1,5;\r\n".encode()


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_reads_back_equal(read, language):
    texts = ["=1+1", "'=_", '- _; "x"', "<i>&auml;</i> _", "Text", "---", "12", "Total"]
    cards = [Card(text="_, _, _", answers=2, slots=(1, 1, 0), bonus="swap"), *map(typed_card, texts)]
    deck = Deck(name="deck", packs=(*with_bonuses(DECK, Random(1)).packs, Pack.of(cards)))
    deck = deck.with_lines(ANSWER, texts, "2").with_lines(ANSWER, ["Vem är _?"], "3")
    assert read(deck_csv(deck, language)).deck == deck


@given(st.lists(st.text("_a ,;\"'=-1å?{[", min_size=1).map(typed_card).filter(lambda c: c.text), min_size=1))
def test_any_cards_read_back_equal(cards):
    deck = Deck(packs=(Pack.of(cards),))
    assert import_deck(deck_csv(deck, "en").decode()).deck.cards() == deck.cards()


def test_an_import_never_replaces_a_deck():
    library = Library(MemoryDocumentStore())
    first, second = library.add(DECK), library.add(DECK.without_pack("1"))
    assert (library.deck(first), len(library.deck(second).packs)) == (DECK, 1)
    library.delete(second)
    assert library.deck_keys() == [*OUR_KEYS.values(), first]
    chosen = library.chosen([Chosen(key=first, packs=("2",)), Chosen(key=second)])
    assert [deck.cards() for deck in chosen] == [(B, C), ()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_decks_load_and_are_read_only(language):
    library = Library(MemoryDocumentStore())
    deck = library.deck(OUR_KEYS[language])
    assert deck.language == language
    assert len(deck.cards()) >= 90
    with pytest.raises(ValueError, match="read-only"):
        library.save(OUR_KEYS[language], DECK)


def test_typed_cards_build_a_deck():
    library = Library(MemoryDocumentStore())
    for card in (A, B, typed_card("", "swap"), A.but(bonus="swap")):
        library.remember_typed(card)
    assert library.deck(TYPED_KEY).cards() == (A.but(bonus="swap"), B)


def test_a_stored_deck_reads_back_and_a_damaged_line_is_noticed():
    deck = DECK.with_card(Card(text="_ \u2028 _ _", answers=2, slots=(1, 1, 0), bonus="swap"))
    stored = deck.model_dump_json()
    assert Deck.model_validate_json(stored).cards()[-1].slots == (1, 1, 0)
    for damage in ("99\\tswap", "2\\tjoker", "swap"):
        with pytest.raises(ValueError, match="pattern"):
            Deck.model_validate_json(stored.replace("2\\tswap", damage))


def test_choosing_a_language_swaps_our_deck_and_keeps_the_others():
    assert DeckChoice().in_language("da").in_play("sv") == (Chosen(key="ours-da"),)
    choice = DeckChoice(decks=(Chosen(key="ours-en"), Chosen(key="jul"))).in_language("sv")
    assert choice.in_play("da") == (Chosen(key="ours-sv"), Chosen(key="jul"))


def test_a_pack_has_a_card_only_by_its_whole_text():
    pack = Pack.of([Card(text="First _."), Card(text="Second _.")])
    assert pack.has("First _.") and pack.has("Second _.")
    assert not any(map(pack.has, ("First", "irst _.", "1", "")))


def test_answer_cards_are_stored_and_joined_with_a_backups():
    deck = DECK.with_lines(ANSWER, ["Sill"], "1")
    assert Deck.model_validate_json(deck.model_dump_json()) == deck
    assert deck.merged(DECK.with_lines(ANSWER, ["Jazz", "Sill"], "1")).lines(ANSWER) == ["Sill", "Jazz"]
    assert deck.cards() == DECK.cards()


def test_the_answer_cards_in_play_are_those_of_the_chosen_packs_less_the_banned():
    changes = DeckChanges(MemoryDocumentStore(), "sv")
    key = changes.add(DECK.with_lines(ANSWER, ["Sill", "Jazz"], "1").with_lines(ANSWER, ["Get"], "2"), "")
    changes.choose([Chosen(key=key, packs=("1",))])
    changes.ban(key, ANSWER, [id_of("Jazz")], "", banned=True)
    in_play = changes.library.chosen(changes.in_play)
    assert answer_cards(in_play, changes.pile(ANSWER)) == {id_of("Sill"): "Sill"}
