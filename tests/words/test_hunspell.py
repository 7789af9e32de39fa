import pytest

from partytable.words import own_list
from partytable.words.errors import Cancelled, WordsError
from partytable.words.own_list import read_own_list
from partytable.words.wording import describe_error, describe_reading

RULES = """
FORBIDDENWORD %
ONLYINCOMPOUND Z
NEEDAFFIX N
PFX U Y 1
PFX U 0 o .
SFX A Y 1
SFX A 0 s [^s]
SFX D Y 2
SFX D 0 en/A [^a]
SFX D a or a
"""


@pytest.fixture
def read(tmp_path):
    def read(words, rules=None, encoding="utf-8", **options):
        (tmp_path / "sv.dic").write_text(f"9\n{words}\n", encoding)
        if rules is not None:
            (tmp_path / "sv.aff").write_text(rules, encoding)
        return read_own_list(tmp_path / "sv.dic", "sv", **options)

    return read


def test_alone_it_gives_the_words_and_says_what_inflections_need(read, speak):
    own = read("bil/AD\nStockholm/A\nidé\tpo:noun\ngick st:gå\n# a comment")
    assert sorted(own.words) == ["bil", "gick", "ide"]
    assert describe_reading(own) == [
        "Skipped 1 line that did not hold one playable word.",
        "For the inflections too, put sv.aff in the same folder.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_with_its_rules_it_gives_the_inflections(read, encoding):
    own = read("köl/AD\ngata/DN\nvän/UA\nkölens/%\nflick/Z", RULES, encoding)
    assert sorted(own.words) == ["gator", "köl", "kölen", "köls", "ovän", "oväns", "vän", "väns"]
    assert len(describe_reading(own)) == (encoding == "latin-1")


@pytest.mark.parametrize(
    ("head", "flags", "one", "two"),
    [
        ("FLAG long", "AaBb", "Aa", "Bb"),
        ("FLAG num", "1,12", "1", "12"),
        ("AF 2\nAF A\nAF AB", "2", "A", "B"),
    ],
)
def test_every_way_to_write_flags(read, head, flags, one, two):
    rules = f"{head}\nSFX {one} Y 1\nSFX {one} 0 s .\nSFX {two} Y 1\nSFX {two} 0 en\n"
    assert sorted(read(f"bil/{flags}", rules).words) == ["bil", "bilen", "bils"]


def test_broken_rules_do_no_harm(read):
    rules = "SFX A\nSFX A Y 3\nSFX A 0 s ([\nSFX A 0 en [^]\nSFX A 0 ar [z-a\\l]\nPFX B Y 0\nFLAG x"
    assert sorted(read("bil/AB\n/A\n//", rules).words) == ["bil", "bilar"]


def test_too_many_forms_are_refused(read, monkeypatch, speak):
    monkeypatch.setattr(own_list, "MAX_LINES", 15)
    with pytest.raises(WordsError) as caught:
        read("bil/AD\n" * 5, RULES)
    assert "more than 15 words with their inflections" in describe_error(caught.value)


def test_it_can_be_cancelled(read):
    with pytest.raises(Cancelled):
        read("bil/AD", RULES, cancelled=lambda: True)
