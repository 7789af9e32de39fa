"""No cell vanishes, and no file crashes a reader. Both over generated files, from fixed seeds."""

import re
from contextlib import suppress
from random import Random

import pytest

from partytable.cards.files.problems import FileRefused
from partytable.cards.files.source import open_file
from partytable.cards.importing import choose_cards, import_file, open_deck
from partytable.games.varsta_spraket.cards.importing import import_cards
from partytable.wording.decks import role_names
from tests.cards.containers import WRITERS
from tests.cards.imports import passed_cells

SHAPES = ("Se {} och ___.", "Vem är {}?", "En {}.", "{}", "3. {} _", "# {}", "<i>{}</i> [2]", "", "")
HEADINGS = ("Text", "Svar", "Paket", "Vita kort", "Kommentar", "Jul", "Fråga", "Ord", "Betydelse", "Bonus")
MARK = re.compile(r"zq\d+x")


def generated(rng):
    """Each filled cell below the headings has a mark of its own."""
    width = rng.randint(1, 5)
    habits = rng.choices(SHAPES, k=width)
    rows = [
        [
            (habit if rng.random() < 0.7 else rng.choice(SHAPES)).format(f"zq{row}{at}x")
            for at, habit in enumerate(habits)
        ]
        for row in range(rng.randint(1, 12))
    ]
    return [rng.sample(HEADINGS, width), *rows]


def marks(texts):
    return set(MARK.findall(" ".join(texts)))


def listed(imported):
    return marks(cell.text for reason in imported.passed.counts for cell in passed_cells(imported, reason))


@pytest.mark.parametrize("write", WRITERS)
def test_each_filled_cell_is_in_a_card_or_listed(tmp_path, write):
    path = tmp_path / "deck"
    for seed in range(40):
        rng = Random(seed)
        rows = generated(rng)
        if not (everything := marks(cell for row in rows for cell in row)):
            continue
        path.write_bytes(write(rows[seed % 2 :] if write.__name__ != "json_objects" else rows))
        source = open_file(path)
        for said in ({}, {(0, at): rng.choice([*role_names()]) for at in range(5) if rng.random() < 0.5}):
            imported = choose_cards(open_deck(source), said)
            kept = marks(f"{pack.name} {pack.lines}" for pack in imported.deck.packs)
            # The kind decides whether a row is a card, and leaves no trace on it.
            kinds = {column.at for column in imported.columns if column.role == "kind"}
            kept |= marks(row[at] for row in rows for at in kinds if at < len(row))
            assert kept | listed(imported) == everything, (seed, said)
        own = import_cards(source)
        assert marks(card.model_dump_json() for card in own.cards) | listed(own) == everything, seed


@pytest.mark.parametrize("write", WRITERS)
def test_a_damaged_file_gives_cards_or_a_refusal(tmp_path, write):
    path = tmp_path / "deck"
    for seed in range(40):
        rng = Random(seed)
        data = bytearray(write(generated(rng)))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice((0, 1, 1, 1, 9, 9999))] = rng.randbytes(1)
        path.write_bytes(data)
        with suppress(FileRefused):
            import_file(path)
        with suppress(FileRefused):
            import_cards(open_file(path))
