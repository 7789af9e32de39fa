"""Small decks of our own, one for each shape that public ones have."""

import json
from pathlib import Path

import pytest

from tests.cards.imports import import_deck

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_point_cards(name):
    imported = import_deck(SAMPLES / name)
    assert [[card.text, card.answers, card.bonus] for card in imported.deck.cards()] == EXPECTED[name]
    assert not imported.bad_rows
