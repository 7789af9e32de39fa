"""Point cards and answer cards are told apart by their cells, and the user has the last word."""

import json

import pytest

from partytable.cards.importing.decks import DECKS
from partytable.cards.importing.result import Said
from partytable.cards.importing.sorting import open_cards, sort_cards
from tests.cards.imports import answers, import_deck, left_out, texts

POINTS = ["Katten sover på _.", "Vem tog cykeln?", "Båten heter _."]
ANSWERS = ["En våt socka", "Sill", "Grannens get", "Jazz"]
ROWS = list(zip([*POINTS, ""], ANSWERS, strict=True))
BOTH = [*((text, 0) for text in POINTS), *((text, 1) for text in ANSWERS)]


def lines(*rows):
    return "\n".join(row if isinstance(row, str) else ";".join(map(str, row)) for row in rows)


CLEAR = {
    "columns": lines("Svarta kort;Vita kort", *ROWS),
    "explained headings": lines(
        "Stugleken;https://example.invalid/lek",
        "White cards (a thing);Black cards (a question, or a line with gaps that are written as _____)",
        *(row[::-1] for row in ROWS),
    ),
    "answers under Svar": lines("Fråga;Svar", *ROWS),
    "sections": lines("Vita kort:", *ANSWERS, "", "# Svarta kort", *POINTS),
    "a line of dashes": lines(*ANSWERS, "-----", *POINTS),
    "a column for the kind": lines(*((("black", "white")[kind], text) for text, kind in BOTH)),
    "a field with two values": json.dumps([{"text": text, "zork": kind} for text, kind in BOTH]),
    "a flag": json.dumps([{"value": text, "isAnswer": bool(kind)} for text, kind in BOTH]),
    "lists": json.dumps({"questions": POINTS, "answers": ANSWERS}),
    "numbered lists": json.dumps({"black": dict(enumerate(POINTS)), "white": dict(enumerate(ANSWERS))}),
    "our own": json.dumps(
        {"cards": [{"text": text, "answers": 1, "bonus": None} for text in POINTS], "answer_cards": ANSWERS}
    ),
}
OPEN = {
    "no headings": lines(*ROWS),
    "unknown headings": lines("Domande;Risposte", *ROWS),
    "headings the wrong way round": lines("Vita kort;Svarta kort", *ROWS),
    "one list": lines(*POINTS, *ANSWERS),
}


@pytest.mark.parametrize("shape", CLEAR | OPEN)
def test_both_kinds_are_found_and_what_the_file_leaves_open_is_unsure(shape):
    imported = import_deck((CLEAR | OPEN)[shape])
    assert (texts(imported), answers(imported)) == (POINTS, ANSWERS)
    assert bool(imported.unsure) == (shape in OPEN)


def test_a_list_with_no_blank_or_question_is_answer_cards(read):
    unnamed, named = (read(lines(*ANSWERS), name) for name in ("kort.txt", "white_cards.txt"))
    assert answers(unnamed) == answers(named) == [*unnamed.unsure["answer"]] == ANSWERS
    assert not named.unsure


def test_words_that_no_break_spaces_part_are_words():
    pack = {
        "white": [{"text": "En\u00a0våt\u00a0socka", "pack": 0}],
        "black": [{"text": POINTS[0], "pack": 0}],
    }
    assert answers(import_deck(json.dumps([pack]))) == ["En våt socka"]


def test_in_a_long_list_the_odd_ones_go_with_their_neighbours():
    points, things = [f"Nr {n} är _." for n in range(20)], [f"Sak nr {n}" for n in range(300)]
    points[9], things[150] = "Skriv en visa.", "Vem, jag?"
    imported = import_deck(lines(*points, *things))
    assert (texts(imported), answers(imported)) == (points, things)


def test_a_column_that_may_be_cards_is_asked_about():
    imported = import_deck(lines("Kort;Av", *zip(POINTS, ("Åsa", "Bo", "Li"), strict=True)))
    assert (answers(imported), [note[:2] for note in imported.notes]) == ([], [("maybe_cards", "Åsa")])


def test_any_row_or_column_can_be_moved():
    opened = open_cards(CLEAR["columns"], DECKS)
    first = sort_cards(opened, Said())
    moves = dict.fromkeys(first.cells_of("answer", {"Jazz"}), "point")
    moves |= dict.fromkeys(first.cells_of("point", {POINTS[0]}), "unused")
    moves[first.left_out[0].cell] = "answer"
    moved = sort_cards(opened, Said(moves=moves))
    assert (texts(moved), answers(moved)) == ([*POINTS[1:], "Jazz"], ["Svarta kort", *ANSWERS[:3]])
    assert POINTS[0] in left_out(moved, "unused")
    swapped = sort_cards(opened, Said({(0, 0): "unused", (0, 1): "point"}))
    assert (texts(swapped), answers(swapped), left_out(swapped, "unused")) == (ANSWERS, [], POINTS)


def test_the_user_says_what_a_field_is():
    opened = open_cards(json.dumps([{"a": "Rimma.", "b": 3}]), DECKS)
    assert not sort_cards(opened, Said()).deck.stacks
    imported = sort_cards(opened, Said({(0, 0): "point", (0, 1): "answers"}))
    assert [(card.text, card.answers) for card in imported.deck.cards()] == [("Rimma.", 3)]
