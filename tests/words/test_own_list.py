import unicodedata
from pathlib import Path

import pytest

from partytable.words import own_list
from partytable.words.errors import Cancelled, WordsError
from partytable.words.own_list import read_own_list
from partytable.words.rack import Rack
from partytable.words.referee import Referee, Verdict
from partytable.words.wording import describe_error
from tests.cards.containers import xlsx

SAMPLES = Path(__file__).parent / "samples"
WORDS = {"sv": ["kamel", "köl", "låta", "äng"], "da": ["blå", "hus", "æg", "øl"]}
ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
]


@pytest.fixture
def read(tmp_path):
    def read(content, language="sv", **options):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_own_list(path, language, **options)

    return read


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("language", WORDS)
def test_every_common_encoding_reads_the_same(read, language, encoding, case):
    own = read(case("\r\n".join(WORDS[language])).encode(encoding), language)
    assert (sorted(own.words), own.skipped) == (WORDS[language], 0)
    assert own.encoding == ("Windows-1252" if encoding == "cp1252" else "")


def test_a_workbook_is_read_as_a_table(read):
    assert sorted(read(xlsx([["Ord", "Ordklass"], ["köl", "subst"], ["Oslo", "prop"]])).words) == ["köl"]


@pytest.mark.parametrize(
    "line",
    [
        "{}\r",
        "  {} \t\n\n",
        '"{}"\n',
        "{};;\n;;\n",
        "{}\t1234\n",
        "7. {}\n",
        "# note\n{}\n",
        "{0}\n{0}\n",
        "7) {}\n",
        "  7. {}\n",
        '"7";"{}"\n',
        ";7;{}\n",
        "• {}\n",
        "\uf0b7\t{}\n",
        "- {}\n",
        "* {}\n",
        "{};subst.\n",
        "subst;{}\n",
        "12\tsb.\t{}\tet ord, som betyder noget\n",
        '"a thing, or two",{},noun\n',
        "{}|12|n\n",
        "{} subst. ~en ~ar\n",
        "{}, sb.\n",
        "sb. {}\n",
        "{} (ett ord)\n",
        "{} [n -S]\n",
        "{} – något som finns\n",
        "{}: något som finns\n",
        "1. {}²;sb.\n",
    ],
)
def test_lines_as_people_save_them(read, line):
    own = read(unicodedata.normalize("NFD", "".join(map(line.format, reversed(WORDS["sv"])))))
    assert (sorted(own.words), own.count, own.skipped) == (WORDS["sv"], 4, 0)


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("wordlist-columns.txt", "da", "ad bad bade dal led"),
        ("wordcols.csv", "sv", "kök rita"),
        ("hunspell-dic.dic", "sv", "bil bila last sal tills"),
    ],
)
def test_official_lists_open_as_they_are(name, language, words):
    own = read_own_list(SAMPLES / name, language)
    assert (sorted(own.words), own.skipped) == (words.split(), 0)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("AA rough, cindery lava [n -S]\nAAH to exclaim [v]\nAB a muscle\n", "aa aah ab"),
        (
            "aa rough lava\naah to exclaim\nab a muscle\nad an advert\nae one\nag farming\n",
            "aa aah ab ad ae ag",
        ),
        ("Our words\n\nNo.,Word,Meaning\n1,cat,pet\n2,oak,tree\n", "cat oak"),
        ("Ours\n\nWord;Count\ncat;1\noak;2\n", "cat oak"),
        ("Ours, latest\nWord;Count\ncat;1\n", "cat"),
        ("sep=;\nOurs;;\nDetails;;Values\nWord;Class;Count\ncat;n;1\noak;n;2\n", "cat oak"),
        ("Ours\nWord\ncat\noak\n", "cat oak"),
        ("Cat\nWord\nOak\n", "cat oak word"),
        ("cat\nword;words\n", "cat word words"),
        ("Ord, Ordklass, Antal\ncat, n, 1\noak, n, 2\n", "cat oak"),
        ("word;noun\ncat;noun\n", "cat word"),
        ("cat;cat;n\ncat;cats;n\ngo;go;v\ngo;went;v\n", "cat cats go went"),
        ("cat, dog, emu,\nox, yak.\n", "cat dog emu ox yak"),
        ("cat, dog", "cat dog"),
        ("cat, word, dog", "cat dog word"),
        ("cat, dog\nform, emu\n", "cat dog emu form"),
        ("cat;cats\nword;words\n", "cat cats word words"),
        ("word, meaning\ncat, pet\n", "cat"),
        ("Oslo;prop.\ncm;fork.\nfork;sb.\n", "fork"),
        ("and;sb\ndna;fork\nassens;prop\nprop;sb\n", "and prop"),
        ("gender,singular,plural\nn,ox,oxen\nn,cat,cats\nn,man,men\n", "cat cats man men ox oxen"),
        ("cat\ntea(s)poon\ndog(s)\n", "cat dog"),
        ("2\nCAT\nDOG\n", "cat dog"),
        ("ice cream;n\ncat;n\n", "cat"),
    ],
)
def test_the_words_are_told_from_what_stands_beside_them(read, content, words):
    assert sorted(read(content, "en").words) == words.split()


def test_prose_is_no_list(read):
    with pytest.raises(WordsError):
        read(
            "It was a dark night\nand the rain fell\nin torrents on all\nwho were out\nthat late hour\n", "en"
        )


def test_a_list_can_add_to_ours(read):
    referee, rack = Referee(read("lemak\n").lexicon(replaces=False)), Rack("KAMEL", "sv")
    assert {referee.judge(word, rack).verdict for word in ("lemak", "kamel")} == {Verdict.GOOD}
    assert referee.words(rack) >= {"lemak", "kamel"}


def test_an_end_of_file_mark_does_not_spoil_the_last_word(read):
    own = read("kö\r\nköl\x1a")
    assert (sorted(own.words), own.skipped) == (["kö", "köl"], 0)


def test_lines_that_are_not_one_word_are_counted(read):
    own = read(f"Mina egna ord\nidé\ne-post\nmp3\ni\nøl\n{'a' * 64}\n")
    assert (list(own.words), own.skipped) == (["ide"], 6)


def test_no_word_is_lost_between_the_pieces_of_a_long_list(read, monkeypatch):
    monkeypatch.setattr(own_list, "_PIECE", 3)
    assert sorted(read("\r\n".join(WORDS["sv"])).words) == WORDS["sv"]


def test_the_list_replaces_ours_but_only_screened_words_are_volunteered(read):
    referee, rack = Referee(read("lemak\nkam\n").lexicon(replaces=True)), Rack("KAMEL", "sv")
    assert referee.judge("lemak", rack).verdict is Verdict.GOOD
    assert referee.judge("kamel", rack).verdict is Verdict.UNLISTED
    assert referee.best_missed(rack).word == "kam"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "has no words in Swedish"),
        ("один\nдва\n", "has no words in Swedish"),
        (b"PK\x03\x04\x14\x00\nkam\n", "is not plain text"),
        (b"%PDF-1.7\nstream\n", "is not plain text"),
        pytest.param(b"\n" * 2_000_001, "has more than 2,000,000 lines", id="lines"),
    ],
)
def test_refusals(read, speak, content, message):
    with pytest.raises(WordsError) as caught:
        read(content)
    assert f"list.txt {message}" in describe_error(caught.value)


def test_a_file_past_the_size_limit_is_refused(tmp_path, speak):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(WordsError) as caught:
        read_own_list(tmp_path / "big.txt", "sv")
    assert describe_error(caught.value) == "The word list big.txt is larger than 50 MB."


@pytest.mark.parametrize("checks", [2, 8], ids=["reading", "building"])
def test_reading_can_be_cancelled_half_way(read, checks):
    answers = iter([False] * checks + [True])
    with pytest.raises(Cancelled):
        read("kamel\n" * 50_000, cancelled=lambda: next(answers))
