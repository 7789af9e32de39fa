import json

import json5
import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.cards.files.json5 import as_json
from partytable.cards.files.json_text import parsed_json

EVERYTHING = r"""// "A comment's
{a: 'it\'s "so"', $b_1: [1, +2, -.5, 5., 0x1F, -0xa, 1.e3, 1e-2, +Infinity, true, null,], /* two
 lines */ "c": "x\
y\x41\0\v\q\u00e5 // kept",
 å: {null: [[]], \u0041: false},
 d: "t\n" // ]
}"""


def read(text):
    return json.loads(as_json(text), strict=False)


def outcome(parse, text):
    try:
        return parse(text)
    except ValueError:
        return "refused"


def test_every_spelling():
    assert read(EVERYTHING) == json5.loads(EVERYTHING)


@given(st.integers(0, len(EVERYTHING)), st.sampled_from([*"\"'/*:[]{}\n\t .+-0x\xa0", ""]), st.booleans())
def test_a_slip_is_read_or_refused_as_by_the_json5_library(place, slip, replaces):
    text = EVERYTHING[:place] + slip + EVERYTHING[place + replaces :]
    assert outcome(read, text) == outcome(json5.loads, text)


@pytest.mark.parametrize(
    ("damage", "line"),
    [("'open", 7), ("oops", 7), ("1 2", 7), ("1+2", 7), ("/* open", 7), ("[1,\n\n,2]", 9), ("[", 8)],
)
def test_the_line_of_the_damage_counts_comments_and_broken_strings(refusal, damage, line):
    refused = refusal(EVERYTHING.removesuffix("}") + f", e: {damage}\n}}\n\n", "a.json5")
    assert (refused.code, refused.value) == ("damaged_json", str(line))


def test_a_big_deck_with_one_comma_too_many():
    cards = [{"text": "A _.", "pick": 1}] * 50_000
    assert parsed_json(json.dumps(cards)[:-1] + ",]", ".json") == cards


@pytest.mark.parametrize("piece", ["/* ", '\\"', ",/*", "true", "9", "'"])
def test_damage_that_repeats_is_not_read_again_and_again(refusal, piece):
    assert refusal("[" + piece * 1_000_000 + "]", "a.json5").code == "damaged_json"


def test_nesting_is_limited(refusal):
    assert refusal("{a:" * 40 + "1" + "}" * 40, "a.json5").code == "too_deep"
