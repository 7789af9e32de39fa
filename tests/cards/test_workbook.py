import io

import pytest
from openpyxl import Workbook

from partytable.cards.importing.result import Place
from partytable.files import office
from partytable.files.limits import MAX_UNPACKED_BYTES
from tests.cards.containers import archive, book, open_document
from tests.cards.imports import answers, left_out


@pytest.mark.parametrize(
    ("head", "name"), [([], "a.xlsx"), ([["Våra kort"], [], [None, "Kort", "Svar", "Bonus"]], "a.csv")]
)
def test_a_workbook(cards, head, name):
    rows = [[None, "Smör och\n___.", None, "Fallit"], [], [None, "Dikta.", 3.0]]
    assert cards(book(Blad1=head + rows), name) == [("Smör och _.", 1, "bankruptcy"), ("Dikta.", 3, None)]


def test_sheets_become_packs_and_bad_rows_name_theirs(read):
    data = book(
        Jul=[["A _."]],
        Readme=[["Have fun."]],
        Påsk=[["Text", "Svar"], ["B _."], [], ["C _.", "x"], ["#NAME?"]],
        Svarskort=[["Why not?"]],
        Tom=[],
    )
    imported = read(data, "a.xlsx")
    assert [pack.name for pack in imported.deck.packs] == ["Jul", "Påsk"]
    assert [row.place for row in imported.bad_rows] == [Place("row", 4, "Påsk"), Place("row", 5, "Påsk")]
    assert (left_out(imported, "unused"), answers(imported)) == (["Have fun."], ["Why not?"])


def test_archives_that_are_no_workbooks(refusal):
    assert refusal(book(A=[["A _."]])[:-40]).code == "damaged_office"
    assert refusal(book(A=[])).code == "empty"
    assert refusal(archive(**{"xl/workbook.xml": "<"})).code == "damaged_office"
    assert refusal(archive(**{"cat.txt": "A _."})).value == "ZIP"


def test_a_small_file_that_unpacks_to_a_huge_one(refusal):
    assert refusal(archive(**{"word/document.xml": bytes(MAX_UNPACKED_BYTES + 1)})).code == "unpacks_too_big"


@pytest.mark.parametrize("kind", ["spreadsheet", "text"])
def test_a_few_bytes_that_stand_for_a_billion_cells(refusal, monkeypatch, kind):
    monkeypatch.setattr(office, "MAX_READER_BYTES", 100 * 2**20)
    cell = f'<table:table-cell office:value-type="string"><text:p>{"A _. " * 200}</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="1000000000">{cell}</table:table-row>'
    refused = refusal(open_document(f'<table:table table:name="A">{row}</table:table>', kind))
    assert refused.code in ("unpacks_too_big", "too_many_rows")


def test_a_cell_in_the_far_corner(refusal):
    made, data = Workbook(), io.BytesIO()
    made.active["A1"] = made.active["XFD1048576"] = "A _."
    made.save(data)
    assert refusal(data.getvalue()).code == "unpacks_too_big"


def test_a_reader_that_takes_too_long_is_ended(refusal, monkeypatch):
    monkeypatch.setattr(office, "MAX_READER_SECONDS", 0)
    assert refusal(book(A=[["A _."]])).code == "too_slow"
