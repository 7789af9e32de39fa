import io
import zipfile

import pytest
from openpyxl import Workbook

from partytable.decks.files import workbook
from partytable.decks.files.problems import BadRow, Place


def book(**sheets):
    made = Workbook()
    made.remove(made.active)
    for name, rows in sheets.items():
        sheet = made.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    made.save(data)
    return data.getvalue()


def archive(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return data.getvalue()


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
    assert [note.value for note in imported.notes] == ["Readme", "Svarskort"]


def test_archives_that_are_no_workbooks(refusal):
    assert refusal(book(A=[["A _."]])[:-40]).code == "damaged_workbook"
    assert refusal(book(A=[])).code == "empty"
    assert refusal(archive(**{"xl/workbook.xml": "<"})).code == "damaged_workbook"
    assert refusal(archive(**{"word/document.xml": "<a/>"})).code == "document"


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
    monkeypatch.setattr(workbook, limit, 2)
    assert refusal(book(A=[["A _."]] * 3)).code == code
