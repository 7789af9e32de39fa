import io
import json

import pytest

BOOK = "LEMA PÅKÖ RITL YLDA"


@pytest.fixture
def pipe(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("ÄL\nål\nkam\nlemå\nsol\n", "utf-8")
    return path


def test_the_rulebook_grid(command):
    code, out, err = command("words", "--lang", "sv", "--grid", BOOK)
    assert (code, err) == (0, "")
    assert set(out.split()) >= set("kam kamel peka pi pik pryl rik rika kö köl köld låta".split())  # noqa: SIM905
    assert (
        json.loads(command("words", "--lang", "sv", "--grid", "lemapåköritlylda", "--json")[1]) == out.split()
    )


def test_a_grid_of_25_tiles(command, own, pipe):
    large = "XXXXK XXXAX XXMXX XXXXX SOLXX"
    assert command("words", "--lang", "sv", "--grid", large, "--wordlist", own) == (0, "kam\nsol\n", "")
    pipe(f"{large}\nSOLX XXXX XXXX XXXX\n")
    out = command("words", "--lang", "sv", "--grid", "-", "--wordlist", own, "--json")[1]
    assert out == '["kam", "sol"]\n["sol"]\n'


def test_a_hunspell_dictionary_without_its_rules(command, tmp_path):
    (tmp_path / "sv.dic").write_text("2\nbil/AD\nsal/AD\n")
    result = command("words", "--lang", "sv", "--rack", "bilen", "--wordlist", tmp_path / "sv.dic")
    assert result == (0, "bil\n", "partytable: For the inflections too, put sv.aff in the same folder.\n")


def test_a_rack_with_a_joker_and_an_own_list_in_alphabetical_order(command, own):
    assert command("words", "--lang", "sv", "--rack", "mak?l", "--wordlist", own) == (0, "kam\nål\näl\n", "")


def test_skipped_lines_of_an_own_list_are_reported(command, own):
    result = command("words", "--lang", "en", "--rack", "los", "--wordlist", own)
    assert result == (0, "sol\n", "partytable: Skipped 3 lines that did not hold one playable word.\n")


def test_standard_input(command, own, pipe):
    pipe("\ufeffmak\r\n\r\nxx\r\nlos")
    assert (
        command("words", "--lang", "sv", "--rack", "-", "--wordlist", own, "--json")[1]
        == '["kam"]\n[]\n["sol"]\n'
    )
    pipe(f"{BOOK}\nSOLX XXXX XXXX XXXX\n")
    assert command("words", "--lang", "sv", "--grid", "-", "--wordlist", own)[1] == "kam\nlemå\nål\n\nsol\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("abc", "line 2: A grid has 16 or 25 tiles, not 3."),
        ("a" * 1001, "line 2 is longer than 1000 characters."),
    ],
)
def test_a_bad_line_is_named(command, pipe, line, message):
    pipe(f"{BOOK}\n{line}\n")
    code, out, err = command("words", "--lang", "sv", "--grid", "-", "--json")
    assert (code, out.count("\n"), err) == (1, 1, f"partytable: {message}\n")


def test_two_deals_differ(command):
    first, second = (command("words", "--lang", "da", "--deal", 3)[1].split() for _ in range(2))
    assert [len(grid) for grid in first] == [16] * 3
    assert len({*first, *second}) == 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--grid", BOOK + "A"], "A grid has 16 or 25 tiles, not 17."),
        (["--grid", ""], "A grid has 16 or 25 tiles, not 0."),
        (["--grid", BOOK.replace("Ö", "Ø")], "“Ø” is not a letter in Swedish."),
        (["--rack", "straße"], "“ß” is not a letter"),
        (["--rack", "ab\x1b"], "“U+001B” is not a letter"),
        (["--grid", "?" * 16], "at most 3 jokers, not 16."),
        (["--rack", "a" * 41], "at most 40 tiles, not 41."),
        (["--rack", " "], "Type at least one tile."),
        (["--deal", "-1"], "from 0 to 100000."),
        (["--rack", "ab", "--wordlist", "no such file"], "no such file does not exist."),
        (["--rack", "ab", "--wordlist", "."], "cannot be read"),
        (["--rack", "ab", "--grid", BOOK], "not allowed with"),
        ([], "is required"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, message):
    code, out, err = command("words", "--lang", "sv", *arguments)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_errors_are_in_the_interfaces_language(command, speak):
    speak("da")
    assert "”Ö” er ikke et bogstav på engelsk." in command("words", "--lang", "en", "--rack", "KÖL")[2]


def test_letters_typed_under_an_ascii_locale(command, own):
    undecoded = "lå".encode().decode("ascii", "surrogateescape")
    assert command("words", "--lang", "sv", "--rack", undecoded, "--wordlist", own)[1] == "ål\n"
