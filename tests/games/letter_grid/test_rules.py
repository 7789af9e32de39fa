import pytest

from tests.core.test_wishes import replayed

WORDS = {"1": ["kam", "KAM", "kamel", "idé"], "2": ["Kam", "pi", "IDE", "kamelerna"]}


def scores(*rounds, **options):
    record = replayed("letter-grid", *({"move": "round", **each} for each in rounds), options=options)
    assert record.fault is None
    return list(record.match.table.scores.values())


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [3, 4, 7]),
        ({"scoring": "length"}, [4, 14, 7]),
        ({"shared_words_cancel": True}, [1, 2, 7]),
        ({"shortest": 4}, [1, 1, 7]),
        ({"shortest": 4, "shortest_by_seat": {"2": 2}}, [1, 4, 7]),
    ],
)
def test_a_round(options, expected):
    assert scores({"words": WORDS, "points": {"3": 7}}, **options) == expected


def test_points_by_length():
    points = [scores({"words": {"1": ["x" * length]}}, scoring="length")[0] for length in range(1, 11)]
    assert points == [0, 1, 1, 1, 2, 3, 5, 11, 11, 11]


def test_a_seat_in_neither_gets_nothing_and_points_add_up():
    assert scores({"points": {"1": 2}}, {"words": {"1": ["pi"]}, "grid": "any"}, {"words": {}}) == [3, 0, 0]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"words": {"1": ["pi"]}, "points": {"1": 1}}, "named_twice"),
        ({"points": {"4": 1}}, "no_such_seat"),
        ({"points": {"1": -1}}, "bad_value"),
        ({}, "one_of"),
    ],
)
def test_refusals(fields, code):
    assert replayed("letter-grid", {"move": "round", **fields}).fault.cause.code == code


@pytest.mark.parametrize(
    ("options", "phase"), [({}, "over"), ({"rounds": None}, "playing"), ({"rounds": 6}, "playing")]
)
def test_it_ends_after_five_rounds_unless_told_otherwise(options, phase):
    moves = [
        {"move": "set_options", "options": {"size": 5}},
        *[{"move": "round", "points": {"1": 1, "3": 1}}] * 5,
    ]
    match = replayed("letter-grid", *moves, options=options).match
    standings = match.rules.standings(match.table)
    assert (standings["phase"], standings["target"], standings["winners"]) == (
        phase,
        None,
        [1, 3] * (phase == "over"),
    )
