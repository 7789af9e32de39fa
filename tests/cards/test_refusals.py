import errno
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from partytable.cards.importing.decks import MAX_CARDS
from partytable.cards.lines import Fault, Unusable
from partytable.cards.wording import fault_text, refusal_text
from partytable.files import limits
from partytable.files.problems import FileRefused, RefusalCode
from partytable.files.source import open_source
from tests.cards.imports import faults

REFUSED = {
    "picture": [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"GIF89a"],
    "damaged_office": ["{\\rtf1 A _.", b"\xd0\xcf\x11\xe0\xa1"],
    "other_office": [b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le")],
    "binary": [Random(1).randbytes(2000), b"\xff\xfe" + bytes(50) + b"a\0", b"\x7fELF\x02\x01\x01\0\0\0\x03"],
    "empty": [b"", " \n\n", b"\xef\xbb\xbf"],
    "match_record": ['{"partytable": 1, "game": "cowardly-bat"}\n{"move": "end"}\n'],
    "damaged_json": ['{"black": [{"text": "A _."', '[{"black": []} oops'],
    "too_deep": ["[" * 100_000, '{"a":' * 40 + "1" + "}" * 40],
}
OTHER_FORMATS = {
    "PDF": b"%PDF-1.7\nA _.",
    "HTML": "<!DOCTYPE html><p>A _.",
    "XML": "<Lek>\n  <kort>A _.</kort>\n</Lek>",
    "SQL": "-- Ours\nINSERT INTO cards VALUES ('A _.');",
    "YAML": "---\nBlack:\n  - A _.",
    "LaTeX": "\\card{A _.}\n\\card{B _.}",
    "a program": "#!/bin/sh\necho _",
}


@pytest.mark.parametrize("code", REFUSED)
def test_what_is_no_deck_is_refused_whatever_its_name(refusal, code):
    for content in REFUSED[code]:
        for name in ("a.txt", "a.csv"):
            assert refusal(content, name).code == code, content[:40]


@pytest.mark.parametrize("name", OTHER_FORMATS)
def test_another_format_is_refused_by_its_name(refusal, speak, name):
    assert f"This is {name}," in refusal_text(refusal(OTHER_FORMATS[name], "a.txt"))


@pytest.mark.parametrize(
    "content",
    [
        '{"name": "app"}',
        "[1, 2]",
        '["a", "b"]',
        '[{"text": "Hello."}]',
        '{"black": "#000"}',
        "Text;Svar\n",
        ";;\n;;",
    ],
)
def test_what_holds_no_cards_gives_none(read, content):
    assert read(content, "a.txt").deck.stacks == ()


def test_an_endless_line_is_one_bad_row(read):
    imported = read("A _.\n" + "b, " * 1_000_000 + "\nC _.")
    assert (len(imported.deck.cards()), faults(imported)) == (2, [(2, "too_long")])


def test_limits(refusal):
    assert refusal(b"a" * (limits.MAX_BYTES + 1)).code == "too_big"
    assert refusal("A _.\n" * (limits.MAX_ROWS + 1)).code == "too_many_rows"
    assert refusal("A _." + "\n" * (limits.MAX_LINES + 1)).code == "too_many_rows"
    assert refusal("Text;Svar\nA _." + ";" * limits.MAX_CELLS).code == "too_many_cells"
    assert refusal("[" + "0," * limits.MAX_CELLS + "0, 0]").code == "too_many_cells"
    assert refusal("Text;" * 200 + "\n" + "A _.;" * 200 + "\nA _." * 6_000).code == "too_many_rows"
    assert refusal("A _.\n" * (MAX_CARDS + 1)).code == "too_many_cards"


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_every_code_has_words_of_its_own(speak, language):
    speak(language)
    texts = [fault_text(Unusable(fault, "{x}", 5)) for fault in get_args(Fault)]
    texts += [refusal_text(FileRefused(code, "2")) for code in get_args(RefusalCode)]
    assert len(set(texts)) == len(texts)


def test_a_folder_is_called_one_though_windows_only_denies_access(tmp_path, monkeypatch, speak):
    def deny(path, *_):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    for path, cause in ((tmp_path, "a folder"), (tmp_path / "deck.csv", "protected")):
        with monkeypatch.context() as patch, pytest.raises(FileRefused) as refused:
            patch.setattr(Path, "open", deny)
            open_source(path)
        assert cause in refusal_text(refused.value)
