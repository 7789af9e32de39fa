import pytest

from tests.cards.imports import answers, faults, import_deck, left_out

A, B, C = {"text": "A _.", "pick": 1}, {"text": "_ or _?", "pick": 2}, {"text": "A poem.", "pick": 3}
ONE, TWO = {"name": "One", "black": [0, 1, 1]}, {"name": "Two", "black": [1, 2]}
NAMED = [A | {"pack": "x"}, B | {"pack": "x"}, B | {"pack": "y"}, C | {"deck": "y"}]


@pytest.mark.parametrize(
    "data",
    [
        {"white": ["Soup."], "black": [A, B, C], "packs": [ONE, TWO, {"name": "White only", "white": [0]}]},
        {"white": [], "black": [A, B, C], "metadata": {"x": ONE, "y": TWO}},
        {"black": NAMED, "metadata": {"x": {"name": "One"}, "y": {"name": "Two"}}},
        {"blackCards": [A, B, C], "whiteCards": [], "x": ONE, "y": TWO, "order": ["x", "y"]},
        {"cards": {"black": [A, B, C]}, "decks": {"x": ONE, "y": TWO}},
        [{"name": "One", "white": [{"text": "Soup."}], "black": [A, B, B]}, {"name": "Two", "black": [B, C]}],
    ],
)
def test_json_against_humanity(read, data):
    deck = read(data).deck
    assert [(pack.name, [card.answers for card in pack.cards]) for pack in deck.packs] == [
        ("One", [1, 2]),
        ("Two", [2, 3]),
    ]
    assert [card.text for card in deck.cards()] == ["A _.", "_ or _?", "A poem."]
    assert [card.text for card in deck.only(["Two"]).cards()] == ["_ or _?", "A poem."]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("<i>B&auml;r</i>,<br/>_&trade;", "Bär, _™"),
        ("&lt;i&gt; R&notes <3 <name> _", "<i> R&notes <3 <name> _"),
        ("Bo&copy ger 30\\% på ``_''", "Bo© ger 30% på “_”"),
        ('Bo\'\'s \\\\ ""best"" _', 'Bo\'s "best" _'),
        ("**Big** *news*:\n\n_", "Big news: _"),
        ("f**k _ and sh**t, 2 * 3 * 4", "f**k _ and sh**t, 2 * 3 * 4"),
    ],
)
def test_formatting_becomes_plain_text(cards, written, text):
    assert cards({"blackCards": [{"text": written}]}) == [(text, 1, None)]


def test_bad_cards_and_references_are_named(read):
    black = [A, {"text": None}, {"text": "B _.", "pick": "x"}]
    imported = read({"black": black, "packs": [{"name": "P", "black": [0, 1, 2, -1]}, {"black": [1]}]})
    assert [card.text for card in imported.deck.cards()] == ["A _."]
    assert faults(imported) == [(3, "bad_answers")]
    assert "-1" in left_out(imported, "unused")


@pytest.mark.parametrize("number", [int, str, float])
def test_a_packs_numbers_point_at_cards_however_they_are_written(read, number):
    pack = {"name": "P", "black": [*map(number, (0, 1))], "white": [number(0)]}
    imported = read({"white": ["1864"], "black": [A, B], "packs": [pack]})
    assert [(stack.name, stack.size) for stack in imported.deck.stacks] == [("P", 2), ("P", 1)]
    assert answers(imported) == ["1864"]


def test_damaged_json5_names_its_line(refusal):
    refused = refusal("// Ours\n{calls: [\n  [['Åäö']] oops\n]}", "a.json5")
    assert (refused.code, refused.value) == ("damaged_json", "3")


def test_many_decks():
    deck = import_deck("""// Ours
        {name: 'Fest', language: "sv-SE", responses: ["soup",], calls: [
          [[{text: "Vem", style: "Em"}, " där?"], [{transform: "Capitalize"}, "."]],
          [[{}, ", ", {index: 0}, " och ", {}, "!"]],
          [[{index: 1}, " före ", {index: 0}]],
          [[{}, {}, " <i>"]],
        ]}""").deck
    assert (deck.name, deck.language) == ("Fest", "sv")
    assert deck.lines("answer") == ["soup"]
    assert [(card.text, card.answers, card.slots) for card in deck.cards()] == [
        ("Vem där? _.", 1, ()),
        ("_, _ och _!", 2, (0, 0, 1)),
        ("_ före _", 2, (1, 0)),
        ("_ _", 2, ()),
    ]


def test_cardcast(cards):
    calls = [{"text": ["", " is ", "."]}, {"text": ["Why? ", ""]}, {"text": ["Both: ", "", "."]}]
    assert cards({"calls": calls, "responses": [{"text": ["soup"]}]}) == [
        ("_ is _.", 2, None),
        ("Why? _", 1, None),
        ("Both: _ _.", 2, None),
    ]


def test_our_own_shape(cards):
    assert cards({"cards": [{"text": "&amp; _", "answers": 2, "bonus": "swap"}]}) == [("&amp; _", 2, "swap")]
