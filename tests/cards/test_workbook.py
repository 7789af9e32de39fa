from types import SimpleNamespace

import pytest

from partytable.cards.files import office, sheet
from partytable.cards.files.problems import BadRow, Place
from tests.cards.containers import archive, book, docx, ods, odt, xls, xlsx
from tests.cards.imports import passed_cells


@pytest.mark.parametrize("head", [[], [["Våra kort"], [], [None, "Kort", "Svar", "Bonus"]]])
@pytest.mark.parametrize("name", ["a.xlsx", "misnamed.csv"])
def test_a_workbook(cards, head, name):
    rows = [[None, "Smör och\n___.", None, "Fallit"], [], [None, "Dikta.", 3.0]]
    assert cards(book(Blad1=head + rows), name) == [("Smör och _.", 1, "bankruptcy"), ("Dikta.", 3, None)]


def test_sheets_become_packs_and_bad_rows_name_theirs(read):
    data = book(
        Jul=[["A _."]],
        Readme=[["Have fun."]],
        Påsk=[["Text", "Svar"], ["B _."], [], ["C _.", "x"]],
        Svarskort=[["Why not?"]],
    )
    imported = read(data, "a.xlsx")
    assert [pack.name for pack in imported.deck.packs] == ["Jul", "Påsk"]
    assert imported.bad_rows == (BadRow("bad_answers", Place("row", 4, "Påsk"), "x"),)
    assert [cell.place.within for cell in passed_cells(imported, "unused")] == ["Readme"]
    assert [cell.text for cell in passed_cells(imported, "answer_card")] == ["Why not?"]


def test_archives_that_are_no_workbooks(refusal):
    assert refusal(book(A=[["A _."]])[:-40]).code == "damaged_workbook"
    assert refusal(book(A=[])).code == "empty"
    assert refusal(archive(**{"xl/workbook.xml": "<"})).code == "damaged_workbook"
    assert refusal(archive(**{"cat.txt": "A _."})).code == "document"


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("MAX_UNPACKED_BYTES", "unpacks_too_big"),
        ("MAX_ROWS", "too_many_rows"),
        ("MAX_LINES", "too_many_rows"),
        ("MAX_CELLS", "too_many_cells"),
    ],
)
def test_limits(refusal, monkeypatch, limit, code):
    monkeypatch.setattr(office if limit == "MAX_UNPACKED_BYTES" else sheet, limit, 2)
    for write in (xlsx, ods, docx, odt) if limit == "MAX_UNPACKED_BYTES" else (xlsx, xls, ods, docx, odt):
        assert refusal(write([["A _."]] * 3)).code == code


def test_an_xls_whose_sectors_form_a_ring(refusal, monkeypatch):
    entry = SimpleNamespace(name="Workbook", tot_size=100, first_SID=0)
    ring = SimpleNamespace(dirlist=[entry], min_size_std_stream=4096, SSAT=[1, 0])
    monkeypatch.setattr("xlrd.compdoc.CompDoc", lambda *_, **__: ring)
    assert refusal(xls([["A _."]])).code == "damaged_workbook"
