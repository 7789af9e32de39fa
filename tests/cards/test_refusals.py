import errno
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from partytable.cards.files import limits, problems
from partytable.cards.files.problems import BadRow, FileRefused, Note, Place
from partytable.cards.files.source import open_file
from partytable.wording.decks import bad_row_text, note_text, refusal_text

REFUSED = {
    "picture": [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"GIF89a"],
    "pdf": [b"%PDF-1.7\nA _."],
    "program": [b"\x7fELF\x02", b"MZ\x90\0\x03\0\0\0", b"#!/bin/sh\necho _"],
    "old_workbook": [b"\xd0\xcf\x11\xe0\xa1"],
    "document": ["<!DOCTYPE html><p>A _."],
    "damaged_document": ["{\\rtf1 A _."],
    "old_document": [b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le")],
    "other_format": ["---\nBlack:\n  - A _.", "\\documentclass{article}\nA _.", "\\card{A _.}\n\\card{B _.}"],
    "binary": [Random(1).randbytes(2000), b"\xff\xfe" + bytes(50) + b"a\0"],
    "empty": [b"", " \n\n", b"\xef\xbb\xbf"],
    "match_record": ['{"partytable": 1, "game": "cowardly-bat"}\n{"move": "end"}\n'],
    "other_json": ['{"name": "app"}', "[1, 2]", '["a", "b"]', '[{"text": "Hello."}]', '{"black": "#000"}'],
    "damaged_json": ['{"black": [{"text": "A _."', '[{"black": []} oops'],
    "too_deep": ["[" * 100_000, '{"a":' * 40 + "1" + "}" * 40],
    "no_cards": ["Text;Svar\n", ";;\n;;", '{"calls": []}', "Text;Svar\nA _.;x"],
}


@pytest.mark.parametrize("code", REFUSED)
def test_what_is_no_deck_is_refused_whatever_its_name(refusal, code):
    for content in REFUSED[code]:
        for name in ("a.txt", "a.csv"):
            assert refusal(content, name).code == code, content[:40]


def test_source_code_is_told_by_its_name(refusal):
    assert refusal("def __main__(): pass", "a.py").code == "program"


def test_damaged_json_names_its_line(refusal):
    assert refusal('{\n"calls": [\n  [["Åäö åäö åäö"]] oops\n]\n}', "a.json5").value == "3"


def test_an_endless_line_is_one_bad_row(read):
    imported = read("A _.\n" + "b, " * 1_000_000 + "\nC _.")
    assert (len(imported.deck.cards()), [row.code for row in imported.bad_rows]) == (2, ["too_long"])


def test_limits(refusal):
    assert refusal(b"a" * (limits.MAX_BYTES + 1)).code == "too_big"
    assert refusal("A _.\n" * (limits.MAX_ROWS + 1)).code == "too_many_rows"
    assert refusal("A _." + "\n" * (limits.MAX_LINES + 1)).code == "too_many_rows"
    assert refusal("Text;Svar\nA _." + ";" * limits.MAX_CELLS).code == "too_many_cells"
    assert refusal("[" + "0," * limits.MAX_CELLS + "0, 0]").code == "too_many_cells"
    assert refusal("Text;" * 200 + "\n" + "A _.;" * 200 + "\nA _." * 6_000).code == "too_many_rows"
    assert refusal({"calls": [0] * (limits.MAX_CARDS + 1)}).code == "too_many_cards"


@pytest.mark.parametrize(("language", "line"), [("sv", "rad 7"), ("da", "linje 7"), ("en", "line 7")])
def test_every_code_has_words_of_its_own(speak, language, line):
    speak(language)
    place = Place("line", 7)
    rows = [bad_row_text(BadRow(code, place, "{x}")) for code in get_args(problems.BadRowCode)]
    notes = [note_text(Note(code, place, "2")) for code in get_args(problems.NoteCode)]
    refusals = [refusal_text(FileRefused(code, "2")) for code in get_args(problems.RefusalCode)]
    assert all(line in row for row in rows)
    assert len({*rows, *notes, *refusals}) == len(rows + notes + refusals)
    assert not any("None" in text for text in refusals)


def test_a_folder_is_called_one_though_windows_only_denies_access(tmp_path, monkeypatch, speak):
    def deny(path, *_):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    for path, cause in ((tmp_path, "a folder"), (tmp_path / "deck.csv", "protected")):
        with monkeypatch.context() as patch, pytest.raises(FileRefused) as refused:
            patch.setattr(Path, "open", deny)
            open_file(path)
        assert cause in refusal_text(refused.value)
