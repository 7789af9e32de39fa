"""No text vanishes, and no file crashes a reader. Both over generated files, from fixed seeds."""

import re
from contextlib import suppress
from random import Random

import pytest

from partytable.cards.importing.decks import DECKS
from partytable.cards.importing.result import Said
from partytable.cards.importing.sorting import import_cards, open_cards, sort_cards
from partytable.files.problems import FileRefused
from partytable.games.varsta_spraket.cards.importing import SQUARES
from tests.cards.containers import WRITERS, delimited, json_lists, json_objects
from tests.cases import short_and_long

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


@pytest.mark.parametrize("scheme", [DECKS, SQUARES], ids=["decks", "squares"])
@pytest.mark.parametrize("write", [delimited, json_lists, json_objects])
def test_each_text_is_on_a_card_or_listed(write, scheme):
    for seed in range(150):
        rng = Random(seed)
        rows = generated(rng)
        opened = open_cards(write(rows).decode(), scheme)
        roles = [*scheme.shapes, "text", "unused", "answers", "answer"]
        for said in ({}, {(0, at): rng.choice(roles) for at in range(len(rows[0])) if rng.random() < 0.5}):
            imported = sort_cards(opened, Said(said))
            seen = set(MARK.findall(f"{imported.deck.stacks} {[each.cell for each in imported.left_out]}"))
            # A card's details go where it goes.
            details = {
                each.at for each in imported.columns if each.role not in (*scheme.shapes, "text", "unused")
            }
            cells = [cell for row in rows for at, cell in enumerate(row) if at not in details]
            assert set(MARK.findall(" ".join(cells))) <= seen, (seed, said)


@pytest.mark.parametrize("write", WRITERS)
@short_and_long("rounds", 1, 4)
def test_a_damaged_file_gives_cards_or_a_refusal(tmp_path, write, rounds):
    path = tmp_path / "deck"
    for seed in range(rounds * (25 if write in (delimited, json_lists, json_objects) else 1)):
        rng = Random(seed)
        data = bytearray(write(generated(rng)))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice((0, 1, 1, 1, 9, 9999))] = rng.randbytes(1)
        path.write_bytes(data)
        with suppress(FileRefused):
            imported = import_cards(path, SQUARES if seed % 3 == 0 else DECKS)
            assert imported.deck == imported.deck.model_validate_json(imported.deck.model_dump_json())
