import pytest

from partytable.sound.script import Blank, script, segments_of


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("I love _.", ["I love", Blank(0)]),
        ("_, _? Yes!", [Blank(0), Blank(1), "Yes!"]),
        ("_ & _", [Blank(0), "&", Blank(1)]),
        ("_ – i -5 grader", [Blank(0), "i -5 grader"]),
        ("-5 grader", ["-5 grader"]),
        (["Anna_B likes ", "."], ["Anna B likes", Blank(0)]),
        ('<break time="9s"/>Bo', ['break time="9s"/ Bo']),
        ("[[volm 0]] \\Pau=9\\", ["volm 0 Pau=9"]),
        ("Bo\0\x0180S\ud800", ["Bo 80S"]),
        ("sma\u030a\xadka\u0308k", ["småkäk"]),
        (" … ", []),
    ],
)
def test_what_is_heard(text, steps):
    assert script(segments_of(text)) == steps
