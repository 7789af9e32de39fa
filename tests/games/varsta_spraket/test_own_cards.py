"""A household's cards: the spreadsheet, the dialog and what is kept."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from partytable.cards.files.source import open_file, open_paste
from partytable.core.languages import LANGUAGES
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards import importer
from partytable.games.varsta_spraket.cards.importing import TooManyCards, import_cards
from partytable.games.varsta_spraket.cards.messages import remarks
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS, OwnCard, OwnCards
from partytable.games.varsta_spraket.cards.spreadsheet import examples, spreadsheet
from partytable.play.navigation import Errand
from partytable.widgets.worker import Worker
from tests.cards.containers import WRITERS
from tests.cards.imports import passed_cells
from tests.games.varsta_spraket.dealing import GAME
from tests.host import settle

ROWS = [
    ("Gissa dialekten", "Rör inte min paj, tack!", "skånska", "", ""),
    ("Gissa dialekten", "Hej på dig.", "valfri", "", ""),
    ("Gissa yrket", "Mjölken står i dörren.", "smed", "", ""),
    ("Duellen", "prekär", "besvärlig", "", "3"),
    ("Värsta Examen", "Hur många är ett tjog?", "20", "Räkneord", ""),
    ("Ordskaparen", "våffla", "", "", ""),
]
HEADER = ("Ruta", "Text", "Svar", "Rubrik", "Nivå")
CARDS = (
    OwnCard(kind="dialect", text="Rör inte min paj, tack!", answer="skånska"),
    OwnCard(kind="dialect", text="Hej på dig."),
    OwnCard(kind="occupation", text="Mjölken står i dörren.", answer="smed"),
    OwnCard(kind="duel", text="prekär", answer="besvärlig", number=3),
    OwnCard(kind="examen", text="Hur många är ett tjog?", answer="20", heading="Räkneord"),
    OwnCard(kind="word_creator", text="våffla"),
)


def lines(rows, separator=";"):
    return "".join(separator.join(row) + "\r\n" for row in rows)


@pytest.fixture
def read(tmp_path, speak):
    def run(data, name="kort.csv"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return import_cards(open_file(tmp_path / name))

    return run


SAVED = {
    "plain": lines([HEADER, *ROWS]),
    "Windows-1252": lines([HEADER, *ROWS]).encode("cp1252"),
    "UTF-16 with tabs": lines([HEADER, *ROWS], "\t").encode("utf-16"),
    "commas": lines([[f'"{cell}"' for cell in row] for row in (HEADER, *ROWS)], ","),
    "a title and empty rows": "Våra kort\n\n" + lines([HEADER, *ROWS]).replace("\r\n", "\n;;;;\n"),
    "no header": lines(ROWS),
    "a title and no header": "Våra kort\n" + lines(ROWS),
    "Danish headings, backwards": lines(
        row[::-1] for row in (("Felt", "Tekst", "Svar", "Overskrift", "Niveau"), *ROWS)
    ),
    "merged cells": lines([HEADER, ROWS[0], ("", *ROWS[1][1:]), *ROWS[2:]]),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, how):
    assert read(SAVED[how])[:2] == (CARDS, ())


def test_a_workbook_may_have_a_sheet_for_each_square(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    for name, rows in {
        "Ordskaparen": [["våffla"]],
        "Blad2": [["Ord", "Betydelse", "Nivå"], ["prekär", "besvärlig", 3]],
        "Blad3": [["Rubrik", "Fråga", "Svar"], ["Räkneord", "Hur många är ett tjog?", 20]],
        "Blad4": [["Text", "Yrke"], ["Mjölken står i dörren.", "smed"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "kort.xlsx")
    imported = import_cards(open_file(tmp_path / "kort.xlsx"))
    assert (set(imported.cards), imported.left_out) == (set(CARDS[2:]), ())


def test_a_list_of_words_is_for_word_creator():
    assert import_cards(open_paste("Ord\nvåffla\n")).cards == CARDS[-1:]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_and_an_export_read_back(read, speak, language):
    speak(language)
    cards = (*examples(language), *CARDS, OwnCard(kind="examen", text="=1+1", answer="-2"))
    cards += (OwnCard(kind="examen", text="1. Vad är <b>?", answer="&amp;"),)
    assert [card.kind for card in examples(language)] == list(KINDS)
    assert b";=1+1" not in spreadsheet(cards)
    assert read(spreadsheet(cards))[:3] == (cards, (), ())


def test_bad_rows_are_named_and_the_rest_kept(read):
    bad = [
        ("Hörna", "Vila"),
        ("Duellen", "glänta"),
        ("Duellen", "idog", "flitig", "", "7"),
        ("Ordskaparen", "o" * 31),
        ("Ordskaparen", "#NAMN?"),
        ("Gissa yrket", "", "smed"),
        ("Gissa yrket", "Ett", "två", "tre", "fyra", "fem"),
        ("Duellen", "prekär", "knivig"),
        ROWS[0],
    ]
    imported = read(lines([HEADER, *ROWS, *bad]))
    assert imported.cards == CARDS
    assert remarks(imported) == [
        "Left out line 8: “Hörna” is none of these squares: "
        "Guess the Dialect, Guess the Occupation, The Duel, Värsta Examen, Word Creator.",
        "Left out line 9: “glänta” has nothing in the column Answer.",
        "Left out line 10: “7” is not a level from 1 to 5.",
        f"Left out line 11: “{'o' * 31}” is longer than 30 characters.",
        "Left out line 12: The spreadsheet saved the error #NAMN? in place of the text.",
        "Left out line 13: The card has no text.",
        "Left out line 14: There are more cells than headings. Put quotation marks round the text.",
        "Left out line 15: “prekär” is further up too, with other details.",
    ]


def test_without_its_text_column_a_file_gives_no_cards(read):
    imported = read(lines((row[0], *row[2:]) for row in (HEADER, *ROWS)))
    assert (imported.cards, {row.cause.fault for row in imported.left_out}) == ((), {"no_text"})


def test_too_many_cards_are_refused(read):
    with pytest.raises(TooManyCards):
        read(lines(("Ordskaparen", f"ord{number}") for number in range(2 * MAX_OWN_CARDS)))


def test_a_backup_adds_cards_and_changes_none():
    corrected = CARDS[3].but(answer="knivig")
    assert set(OwnCards(cards=(corrected,)).merged(OwnCards(cards=CARDS)).cards) == {*CARDS, corrected} - {
        CARDS[3]
    }


@pytest.fixture
def dialog(host):
    host.start(GAME, no_box=True, letters="en").games.go(Errand.CARDS)
    settle()
    return host.dialog


def kept(host, language="en"):
    return host.services.documents.load(OwnCards, language).cards


def choose_file(host, opener, path):
    host.click(opener)
    chooser = host.dialog
    assert isinstance(chooser, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    settle()


def test_from_the_template_to_the_table(host, dialog, qtbot, tmp_path):
    path = tmp_path / "ours.csv"
    choose_file(host, dialog.template_button, path)
    qtbot.waitUntil(lambda: "Saved as" in dialog.remarks.toPlainText())
    path.write_bytes(path.read_bytes() + b"Word Creator;<b>teacosy\r\nDuel;glade\r\n")
    choose_file(host, dialog.import_button, path)
    qtbot.waitUntil(dialog.add_button.isVisible)
    assert dialog.status.text() == "Preview: 6 cards to add." and kept(host) == ()
    assert dialog.remarks.toPlainText().startswith("Left out line 8")
    host.click(dialog.add_button)
    host.restart().press("Space", "R")
    assert len(kept(host)) == 6 and kept(host, "sv") == ()
    words = set()
    for _ in range(32):
        host.press("2")
        words.add(host.draft.card.entries[0].text)
        host.press("C")
    assert "<b>teacosy" in words


def test_a_template_that_cannot_be_saved_says_why_in_our_words(host, dialog, qtbot, tmp_path):
    path = tmp_path / "gone" / "ours.csv"
    choose_file(host, dialog.template_button, path)
    qtbot.waitUntil(lambda: path.name in dialog.remarks.toPlainText())
    assert dialog.remarks.toPlainText() == f"{path.name}: There is no such file or folder."


def test_a_dragged_file_is_copied_so_that_its_sender_does_not_delete_it(dialog, qtbot, tmp_path):
    path, data = tmp_path / "ours.csv", QMimeData()
    path.write_bytes(spreadsheet(CARDS))
    data.setUrls([QUrl.fromLocalFile(path)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    manner = QPointF(9, 9), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    for handle in (dialog.dragEnterEvent, dialog.dropEvent):
        event = QDropEvent(*manner)  # the base of both events, and the one that every Qt makes alike
        assert event.proposedAction() == Qt.DropAction.MoveAction
        handle(event)
        assert event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction
    qtbot.waitUntil(dialog.add_button.isVisible)


def test_a_slow_import_does_not_replace_a_later_preview(host, dialog, qtbot, tmp_path, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(importer, "open_file", lambda path: gate.wait(30) and open_file(path))
    (tmp_path / "slow.csv").write_bytes(spreadsheet(CARDS))
    dialog.importer.read_file(tmp_path / "slow.csv")
    QApplication.clipboard().setText("Word Creator\tteacosy")
    host.press("Ctrl+V")
    qtbot.waitUntil(dialog.add_button.isVisible)
    gate.set()
    qtbot.waitUntil(lambda: not dialog.findChild(Worker).findChildren(QTimer))
    host.click(dialog.add_button)
    assert [card.text for card in kept(host)] == ["teacosy"]
    host.press("Ctrl+Z")
    assert kept(host) == ()


def test_removal_and_its_undo(host, dialog, qtbot):
    QApplication.clipboard().setText(lines([HEADER, *ROWS], "\t"))
    dialog.languages.setCurrentIndex(LANGUAGES.index("sv"))
    host.click(dialog.paste_button)
    qtbot.waitUntil(dialog.add_button.isVisible)
    host.click(dialog.add_button)
    dialog.table.selectRow(0)
    host.click(dialog.remove_button)
    assert kept(host, "sv") == CARDS[1:]
    host.click(dialog.undo_button)
    assert kept(host, "sv") == CARDS


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1.7\n", "This is a PDF"),
        (b"milk\neggs\n", "No cards were found.\nLeft out line 1: It names no square."),
    ],
)
def test_a_file_with_no_cards_is_refused_and_harms_nothing(host, dialog, qtbot, tmp_path, data, said):
    host.services.documents.save(OwnCards(cards=CARDS), "en")
    (tmp_path / "list").write_bytes(data)
    dialog.importer.read_file(tmp_path / "list")
    qtbot.waitUntil(dialog.remarks.isVisible)
    assert dialog.remarks.toPlainText().startswith(said) and kept(host) == CARDS


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.kind)
def test_a_card_of_any_square_is_typed_with_no_spreadsheet(host, dialog, card):
    host.click(dialog.new_button)
    editor = host.dialog
    editor.kind.setCurrentIndex(KINDS.index(card.kind))
    editor.level.setCurrentIndex(card.number or 0)
    for field, text in ((editor.answer, card.answer), (editor.topic, card.heading), (editor.text, card.text)):
        assert field.isVisible() or not text
        field.setFocus()
        host.type(text, enter=False)
    host.press("Enter")
    assert kept(host) == (card,)


def test_a_typed_card_is_checked_changed_and_dealt_next(host, dialog):
    host.click(dialog.new_button)
    editor = host.dialog
    editor.kind.setCurrentIndex(KINDS.index("examen"))
    host.type("Who lost the oars")
    assert editor.warning.text() == "“Answer” is empty." and kept(host) == ()
    editor.answer.setFocus()
    host.type("Bo")
    host.click(dialog.edit_button)
    host.dialog.deal_next.click()
    host.type("?")
    assert [(card.text, card.answer) for card in kept(host)] == [("Who lost the oars?", "Bo")]
    host.restart().press("Space", "E", "1")
    assert host.draft.card.entries[0].text == "Who lost the oars?"


@pytest.mark.parametrize("write", WRITERS)
def test_every_container_gives_the_same_cards(read, write):
    assert read(write([HEADER, *ROWS]), "kort")[:2] == (CARDS, ())


def test_numbering_is_left_off_and_a_cell_that_a_square_does_not_take_is_listed(read):
    assert [card.text for card in read("1. våffla\n2. kavel", "ordskaparen.txt").cards] == ["våffla", "kavel"]
    imported = read("1;idog;flitig;gammalt\n2;prekär;knivig;", "duellen.csv")
    assert [(card.text, card.answer) for card in imported.cards] == [("idog", "flitig"), ("prekär", "knivig")]
    assert [cell.text for cell in passed_cells(imported, "unused")] == ["1", "gammalt", "2"]


def test_the_user_says_what_a_column_is(host, dialog, qtbot):
    QApplication.clipboard().setText("idog\tflitig\nprekär\tknivig")
    host.click(dialog.paste_button)
    qtbot.waitUntil(dialog.importer.isVisible)
    assert not dialog.add_button.isEnabled()
    box = dialog.importer.boxes[1]
    box.activated.emit(box.findData("definition"))
    qtbot.waitUntil(dialog.add_button.isEnabled)
    host.click(dialog.add_button)
    assert [(card.kind, card.answer) for card in kept(host)] == [("duel", "flitig"), ("duel", "knivig")]


def test_a_preview_that_is_cancelled_while_it_is_read_again_stays_away(host, dialog, qtbot):
    QApplication.clipboard().setText("idog\tflitig\nprekär\tknivig")
    host.click(dialog.paste_button)
    qtbot.waitUntil(dialog.importer.isVisible)
    box = dialog.importer.boxes[1]
    box.activated.emit(box.findData("definition"))
    dialog.cancel_button.click()
    qtbot.waitUntil(lambda: not dialog.findChild(Worker).busy)
    assert not dialog.add_button.isVisible()


def test_a_copied_file_is_pasted_by_its_content_and_not_its_name(host, dialog, qtbot, tmp_path):
    path, data = tmp_path / "ours.csv", QMimeData()
    path.write_bytes(spreadsheet(CARDS))
    data.setUrls([QUrl.fromLocalFile(path)])
    data.setText(path.name)
    QApplication.clipboard().setMimeData(data)
    host.click(dialog.paste_button)
    QApplication.clipboard().clear()
    qtbot.waitUntil(dialog.add_button.isVisible)
    assert dialog.table.cards == CARDS


def test_a_template_is_offered_among_the_documents(host, dialog, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("partytable.widgets.files.QStandardPaths.writableLocation", lambda _: str(tmp_path))
    host.click(dialog.template_button)
    host.dialog.accept()
    qtbot.waitUntil((tmp_path / "varsta-spraket-en.csv").is_file)


def test_cards_can_be_changed_when_a_restore_has_left_too_many(host, dialog):
    many = tuple(OwnCard(kind="word_creator", text=f"word {n}") for n in range(MAX_OWN_CARDS + 1))
    host.services.documents.save(OwnCards(cards=many), "sv")
    dialog.languages.show_language("sv")
    dialog.table.selectRow(0)
    host.click(dialog.edit_button)
    host.type("s")
    assert kept(host, "sv")[0].text == "word 0s"
