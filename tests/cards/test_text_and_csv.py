import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.cards.card import typed_card
from partytable.files.problems import FileRefused
from tests.cards.imports import faults, import_deck

PLAIN = "På färjan köpte vi ___.\nSmør, ______ og så __.\nWho ate the herring?\n"
CARDS = [("På färjan köpte vi _.", 1, None), ("Smør, _ og så _.", 2, None), ("Who ate the herring?", 1, None)]
TABLE = "På färjan köpte vi ___.;;Lommetyven\nSmør, __ og så __.;2;konkurs\nWho ate the herring?;3;\n"
TABLE_CARDS = [
    ("På färjan köpte vi _.", 1, "pickpocket"),
    ("Smør, _ og så _.", 2, "bankruptcy"),
    ("Who ate the herring?", 3, None),
]


def notes(imported):
    return [note.code for note in imported.notes]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "  \n\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(read, cards, encoding, end):
    data = PLAIN.replace("\n", end).encode(encoding)
    assert cards(data, "a.txt") == CARDS
    assert notes(read(data, "a.txt")) == (["encoding"] if encoding == "cp1252" else [])


def test_decomposed_letters_are_composed(cards):
    assert cards(unicodedata.normalize("NFD", PLAIN), "a.txt") == CARDS


@pytest.mark.parametrize("blank", ["_", "_" * 40, "[[BLANK]]", "[[blank]]", "\\BLANK", "\\_\\_\\_", "＿＿"])
def test_every_way_to_write_a_blank(cards, blank):
    assert cards(f"{blank} meets {blank}.", "a.txt") == [("_ meets _.", 2, None)]
    assert typed_card(f" {blank}  meets {blank}.") == typed_card("_ meets _.")


@pytest.mark.parametrize(
    "text",
    [
        "I <3 _, f**k yes.",
        "1. maj firar vi _.",
        "[Sings] _!",
        "#hashtag _",
        "{player} wants _.",
        '"Never," said _.',
        '"I love _."',
        '"Never closed _',
        "Ready, set, _; go!",
        "It costs 1,50 to see _.",
        "#1 reason for _.",
        "// _ is a comment.",
    ],
)
def test_plain_text_stays_as_written(cards, text):
    assert typed_card(text).text == text
    assert cards(f"{text}\nAnd _.", "a.txt")[0][0] == text
    assert import_deck(text).deck.cards()[0].text == text


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("separator", [";", "\t", "|", " ; "])
@pytest.mark.parametrize(
    "head",
    [
        "",
        "Tekst;Svar;Bonus\n",
        "Våra kort;;\n;;\n FRÅGA ;Antal svar;bonus\n",
        "Cards, by us\nCard text;num_blanks;Bonus (optional)\n",
        "Spørgsmål;Number of answers;Bonus?\n",
        "Mine kort;;\n",
        "Sommarfesten\n\n",
        "Lydelse;Svar;Bonus\n",
    ],
)
def test_tables_with_any_separator_title_and_header(cards, head, separator, name):
    assert cards((head + TABLE + ";;\n").replace(";", separator), name) == TABLE_CARDS


@pytest.mark.parametrize(
    "text",
    [
        f"sep=;\nText;Svar;Bonus\n{TABLE}",
        f"```csv\nText;Svar;Bonus\n{TABLE}```\n",
        f"Text;Svar;Bonus\n{TABLE}Total;5;\n",
        f"Text;Svar;Bonus\n{TABLE}Text;Svar;Bonus\n",
        f"# Exported: today\n# Source: us\n{TABLE}",
        'På färjan köpte vi _.,,Pickpocket\n"Smør, _\nog så _." , 2.0,Fallit\nWho ate the herring?,3',
        "Card #;Card type;Bonus;Pick;Card\n1;;Ficktjuven;;På färjan köpte vi _.\n"
        "2;;Bankruptcy;två;Smør, _ og så _.\n3;;-;3,0;Who ate the herring?",
        "7;På färjan köpte vi _.;;lommetyv\n8;Smør, _ og så _.;;fallit\n9;Who ate the herring?;3;",
    ],
)
def test_tables_as_people_save_them(cards, text):
    assert cards(text) == TABLE_CARDS


def test_a_paste_from_a_spreadsheet(cards):
    assert import_deck(TABLE.replace(";", "\t")).deck.cards()[1].bonus == "bankruptcy"


@pytest.mark.parametrize("second", ['"Smør, _ og så _."', "Smør, _ og så _."])
@pytest.mark.parametrize("head", ["", "Black Cards\n"])
def test_one_column_is_not_split_at_its_commas(cards, head, second):
    assert cards(f"\ufeff{head}På färjan köpte vi _.\n{second}\nWho ate the herring?") == CARDS


def test_a_tab_in_one_text_is_no_separator(cards):
    assert cards("A\t_.,1\nB _.,2\nC _.,3") == [("A _.", 1, None), ("B _.", 2, None), ("C _.", 3, None)]


@pytest.mark.parametrize("head", ["color,text,draw,pick\n", ""])
def test_pyx_has_html_and_answer_cards(cards, head):
    rows = "black,Write a haiku,2,3\nwhite,Soup.,,\nblack,<i>B&auml;r</i><br>____ &lt;3.,0,1\n"
    assert cards(head + rows) == [("Write a haiku", 3, None), ("Bär _ <3.", 1, None)]


def test_prompts_and_answers_side_by_side(read):
    deck = read(
        "Prompt Cards,Special,Set,,Response Cards,Set,Prompt Cards,Special,Set\n"
        'Rhyme it.,"DRAW 2, PICK 3",Ours,,Soup.,Other,Also _.,Fallit,Theirs\n,,,,Jazz.,Other\n'
    ).deck
    assert [(pack.name, [(c.text, c.answers, c.bonus) for c in pack.cards]) for pack in deck.packs] == [
        ("Ours", [("Rhyme it.", 3, None)]),
        ("Theirs", [("Also _.", 1, "bankruptcy")]),
    ]


def test_dashes_between_prompts_only_decorate(cards):
    assert cards(PLAIN.replace("\n", "\n-----\n"), "a.txt") == CARDS


def test_a_doubtful_first_line_is_kept_and_noted(read):
    imported = read(f"Name a fruit\n{PLAIN}Questions\n", "a.txt")
    assert (len(imported.deck.cards()), [*imported.unsure["point"]]) == (5, ["Name a fruit", "Questions"])


def test_bad_rows_are_named_and_the_rest_kept(read):
    imported = read(
        'Text,Answers,Bonus\n"Two\nlines _.",,\nA _.,many,\nB _.,1,Jackpot\n,2,\n\n"Open _.,1,\nC _.,99,\n'
        f'#NAME?,,\n{"x" * 1001},,\nD, e, f, _.,1,\nE _.,-1,\n"Last, _.",1,\n'
    )
    assert [card.text for card in imported.deck.cards()] == ["Two lines _.", "Last, _."]
    assert faults(imported) == [
        (4, "bad_answers"),
        (5, "bad_bonus"),
        (6, "no_text"),
        (8, "open_quote"),
        (9, "bad_answers"),
        (10, "error_cell"),
        (11, "too_long"),
        (12, "extra_cells"),
        (13, "bad_answers"),
    ]


def test_the_files_own_number_stands_and_a_repeat_is_kept_once(read):
    imported = read("Text;Svar\nA _.;2\nA ___.;1")
    assert [card.answers for card in imported.deck.cards()] == [2]
    assert notes(imported) == ["odd_details", "repeat_differs"]


@given(st.lists(st.sampled_from([*"_,;\t\"\n[]{}:1-? '\0\ud800", "Text", "Svar", "black", "calls", "sep="])))
def test_any_paste_gives_cards_or_a_refusal(pieces):
    try:
        imported = import_deck("".join(pieces))
    except FileRefused:
        return
    assert all(card.text.encode() for card in imported.deck.cards())
