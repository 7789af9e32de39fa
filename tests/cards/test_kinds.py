"""The kinds of mess that real decks come in."""

import json

import pytest

from partytable.cards.card import typed_card
from partytable.cards.deck import Deck
from partytable.cards.export import deck_csv
from partytable.cards.pack import Pack
from tests.cards.containers import WRITERS, open_document, word
from tests.cards.imports import texts

A, B, C = "Katten sover på _.", "Vem tog cykeln?", "Båten heter _."


@pytest.mark.parametrize("write", WRITERS)
def test_every_container_gives_the_same_cards(cards, write):
    rows = [["Nr", "Fråga", "Antal"], ["1", f"• {A}", ""], ["2", f"<i>{B}</i>", "2"]]
    assert cards(write(rows), "deck") == [(A, 1, None), (B, 2, None)]


LISTS = {
    "numbers": f"1) {A}\n2) {B}\n10) {C}",
    "bare numbers": f"1 {A}\n2 {B}\n3 {C}",
    "a form with names": f"Namn;Vad ska stå?\nBo;{A}\nLi;{B}\nBo;{C}",
    "answer cards that take no answers": json.dumps(
        [{"text": text, "numAnswers": int(text != "Jazz.")} for text in (A, "Jazz.", B, C)]
    ),
    "quotes on every line": f'"{A}"\n"{B}"\n"{C}"',
    "a word processor's list and a line after it": f"1.\t{A}\n2.\t{B}\n{C}",
    "two rows of headings": f"Black cards;;White cards\nText;Pick;Text\n{A};1;Sill\n{B};1;Jazz\n{C};1;",
    "headings in two languages": f"Question;Answers\nLydelse;Hur många\n{A};1\n{B};1\n{C};1",
    "bullets": f"- {A}\n- {B}\n* {C}",
    "an indent": f"{A}\n\t{B}\n\t\t{C}",
    "soft breaks": f"{A}\v{B}\u2028{C}",
    "comments": f"# Ours\n{A}\n## More?\n{B}\n=====\n{C}",
    "a chat": f"7/3/26, 19:01 - Bo joined\n7/3/26, 19:01 - Bo: {A}\n7/3/26, 19:02 - Li: <Media omitted>\n"
    f"7/3/26, 19:02 - Li: {B}\n7/3/26, 19:03 - Bo: {C}",
    "sections": f"Vita kort:\nSoppa.\nVa?\n\nSvarta kort:\n{A}\n{B}\n{C}\n\nVita kort\nJazz.",
    "a form": "When,What goes on your card (use ___)?\n"
    + "".join(f"2026-03-07 19:01:1{n},{text}\n" for n, text in enumerate((A, B, C))),
    "a Markdown table": f"| Kort | Av |\n|:--|--|\n| {A} | Bo |\n| {B} | Li |\n| {C} | Bo |",
    "packs in columns": f"Hemma;Borta\n{A};{C}\n{B};",
    "answer cards with a number": f"Fråga;Svar\n{A};Soppa\n{B};1999\n{C};Jazz",
    "a field for the kind": json.dumps(
        [{"t": "white", "value": "Va?"}, *({"t": "black", "value": text} for text in (A, B, C))]
    ),
    "a flag for the kind": json.dumps(
        [{"isBlack": False, "text": "Va?"}, *({"isBlack": True, "text": text} for text in (A, B, C))]
    ),
    "keys for packs": json.dumps({"x": {"questions": [A, B], "answers": ["Va?"]}, "y": {"questions": [C]}}),
    "ids for keys": json.dumps({"a": {"kort": A}, "b": {"kort": B}, "c": {"kort": C}}),
    "JSON Lines": "\n".join(json.dumps({"prompt": text}) for text in (A, B, C)),
    "Word's paragraphs": word(
        '<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Ours</w:t></w:r></w:p>'
        f"<w:p><w:r><w:t>{A}</w:t><w:br/><w:t>{B}</w:t></w:r><w:del><w:r><w:delText>No</w:delText></w:r></w:del></w:p>"
        f"<w:sdt><w:p><w:ins><w:r><w:t>{C}</w:t></w:r></w:ins></w:p></w:sdt>"
    ),
    "Writer's paragraphs": open_document(
        f"<text:h>Ours</text:h><text:p>{A}<text:line-break/>{B}</text:p>"
        f"<text:list><text:p><text:span>{C}</text:span></text:p></text:list>"
    ),
}


@pytest.mark.parametrize("kind", LISTS)
def test_only_the_cards_are_taken(read, kind):
    assert texts(read(LISTS[kind], "deck")) == [A, B, C]


@pytest.mark.parametrize(
    ("written", "text", "answers"),
    [
        ("Se _ _ _ _ nu.", "Se _ nu.", 1),
        ("Se ..... och [blank]...", "Se _ och _...", 2),
        ("Se min_fil och ___ ___.", "Se min-fil och _ _.", 2),
        ("Rimma. (Pick 2)", "Rimma.", 2),
        ("[[2]] Rimma.", "Rimma.", 2),
        ("[3] Rimma.", "Rimma.", 3),
        ("Vem är Bo? (12)", "Vem är Bo? (12)", 1),
        ("Se _ ;)", "Se _ ;)", 1),
        ("Ett:\\n_", "Ett: _", 1),
    ],
)
def test_blanks_and_counts_as_a_reader_sees_them(cards, written, text, answers):
    assert cards(written, "a.txt") == [(text, answers, None)]


def test_numbers_in_brackets_number_the_cards_only_if_they_run(cards):
    assert cards(f"[1] {A}\n[2] {B}\n[3] {C}", "a.txt") == [(text, 1, None) for text in (A, B, C)]
    assert [answers for _, answers, _ in cards(f"(1) {A}\n(3) {B}\n(1) {C}", "a.txt")] == [1, 3, 1]


def test_an_export_is_not_cleaned_again(read):
    messy = ["1. Se <b>a_b</b>..... (2)", "2. _ _ _", "# x", "---", "Text", "[19:01] Bo: &amp;"]
    packs = tuple(Pack.of(map(typed_card, messy), name) for name in ("1e5", "TRUE", "Mar-26"))
    data = deck_csv(Deck(packs=packs), "sv")
    assert all(f";'{pack.name};".encode() in data for pack in packs)
    assert read(data).deck.packs == packs


def test_three_dots_are_blanks_only_in_a_deck_that_has_no_others(read):
    dotted = "Katten sover på ...\nFörst … sedan …\nVem tog cykeln?"
    assert [(card.text, card.answers) for card in read(dotted).deck.cards()] == [
        ("Katten sover på _", 1),
        ("Först _ sedan _", 2),
        (B, 1),
    ]
    assert texts(read(f"{dotted}\n{C}")) == [*dotted.splitlines(), C]
    deck = Deck(packs=(Pack.of(map(typed_card, dotted.splitlines())),))
    assert texts(read(deck_csv(deck, "sv"), "deck.csv")) == dotted.splitlines()
