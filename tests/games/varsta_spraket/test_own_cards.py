"""A household's cards: the spreadsheet, the manager and what is kept."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from partytable.cards.importing.sorting import import_cards
from partytable.cards.wording import remarks
from partytable.core.documents import MemoryDocumentStore
from partytable.core.languages import LANGUAGES
from partytable.files.problems import FileRefused
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards.importing import SQUARES
from partytable.games.varsta_spraket.cards.kinds import game_cards
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS, OwnCard, OwnCards
from partytable.games.varsta_spraket.cards.shelf import cards_in, deck_of
from partytable.play.navigation import Errand
from tests.cards.containers import WRITERS, book
from tests.cards.imports import left_out
from tests.games.varsta_spraket.dealing import GAME, only_own_cards_left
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

pytestmark = pytest.mark.windowless


def lines(rows, separator=";"):
    return "".join(separator.join(row) + "\r\n" for row in rows)


@pytest.fixture
def read(tmp_path, speak):
    def run(data, name="kort.csv"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return import_cards(tmp_path / name, SQUARES)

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


def found(imported):
    return tuple(cards_in(imported.deck)), imported.bad_rows


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, how):
    assert found(read(SAVED[how])) == (CARDS, [])


@pytest.mark.parametrize("write", WRITERS)
def test_every_container_gives_the_same_cards(read, write):
    assert found(read(write([HEADER, *ROWS]), "kort")) == (CARDS, [])


def test_a_workbook_may_have_a_sheet_for_each_square(read):
    data = book(
        Ordskaparen=[["våffla"]],
        Blad2=[["Ord", "Betydelse", "Nivå"], ["prekär", "besvärlig", 3]],
        Blad3=[["Rubrik", "Fråga", "Svar"], ["Räkneord", "Hur många är ett tjog?", 20]],
        Blad4=[["Text", "Yrke"], ["Mjölken står i dörren.", "smed"]],
    )
    assert found(read(data)) == (CARDS[2:], [])


def test_a_list_of_words_is_for_word_creator(read):
    assert found(read("Ord\nvåffla\n")) == (CARDS[-1:], [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_and_an_export_read_back(read, speak, language):
    speak(language)
    game = game_cards(MemoryDocumentStore())
    examples = cards_in(game.template(language))
    odd = [
        OwnCard(kind="examen", text=text, answer=answer)
        for text, answer in (("=1+1", "-2"), ("1. <b>?", "&amp;"))
    ]
    deck = deck_of([*examples, *CARDS, *odd])
    assert [card.kind for card in examples] == list(KINDS)
    assert b";=1+1" not in game.spreadsheet(deck)
    assert found(read(game.spreadsheet(deck))) == (tuple(cards_in(deck)), [])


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
    assert found(imported)[0] == CARDS
    assert remarks(imported, {}) == [
        "Left out line 8: Nothing says which kind of card “Vila” is.",
        "Left out line 9: “glänta” needs an answer.",
        "Left out line 10: “7” is not a level from 1 to 5.",
        f"Left out line 11: “{'o' * 31}” is longer than 30 characters.",
        "Left out line 12: The spreadsheet saved the error #NAMN? in place of the text.",
        "Left out line 13: The card has no text.",
        "Left out line 14: There are more cells than headings. Put quotation marks round the text.",
        "“prekär” (line 15) comes again with other details. The first stands.",
    ]


def test_numbering_is_left_off_and_a_cell_that_a_square_does_not_take_is_listed(read):
    assert read("1. våffla\n2. kavel", "ordskaparen.txt").deck.lines("word_creator") == ["våffla", "kavel"]
    imported = read("1;idog;flitig;gammalt\n2;prekär;knivig;", "duellen.csv")
    assert imported.deck.lines("duel") == ["idog\tflitig\t", "prekär\tknivig\t"]
    assert left_out(imported, "unused") == ["1", "gammalt", "2"]


def test_too_many_cards_are_refused(read):
    with pytest.raises(FileRefused, match="too_many_cards"):
        read(lines(("Ordskaparen", f"ord{number}") for number in range(MAX_OWN_CARDS + 1)))


def test_a_backup_adds_cards_and_changes_none():
    corrected = CARDS[3].but(answer="knivig")
    assert set(OwnCards(cards=(corrected,)).merged(OwnCards(cards=CARDS)).cards) == {*CARDS, corrected} - {
        CARDS[3]
    }


@pytest.fixture
def manager(host, rest):
    host.start(GAME, no_box=True, letters="en").games.go(Errand.CARDS)
    rest()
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


def paste(host, rest, text):
    QApplication.clipboard().setText(text)
    host.press("Ctrl+V")
    rest()
    return host.dialog


def test_from_the_template_to_the_table(host, manager, rest, tmp_path):
    path = tmp_path / "ours.csv"
    choose_file(host, manager.new_button, path)
    rest()
    path.write_bytes(path.read_bytes() + b"Word Creator;<b>teacosy\r\nDuel;glade\r\n")
    choose_file(host, manager.import_button, path)
    rest()
    assert host.dialog.import_button.text() == "Import 6 cards" and kept(host) == ()
    assert host.dialog.remarks.toPlainText().startswith("Left out line 8")
    host.click(host.dialog.import_button)
    rest()
    host.restart().press("Space", "R")
    assert len(kept(host)) == 6 and kept(host, "sv") == ()
    only_own_cards_left(host.services.documents, *kept(host))
    host.press("C")
    assert host.draft.card.entries[0].text == "<b>teacosy"


def test_a_dragged_file_is_copied_so_that_its_sender_does_not_delete_it(host, manager, rest, tmp_path):
    path, data = tmp_path / "ours.csv", QMimeData()
    path.write_bytes(lines(ROWS).encode())
    data.setUrls([QUrl.fromLocalFile(path)])
    data.setText(path.name)
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    manner = QPointF(9, 9), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    for handle in (manager.dragEnterEvent, manager.dropEvent):
        event = QDropEvent(*manner)  # the base of both events, and the one that every Qt makes alike
        assert event.proposedAction() == Qt.DropAction.MoveAction
        handle(event)
        assert event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction
    rest()
    assert host.dialog.import_button.text() == "Import 6 cards"


def test_removal_and_its_undo_in_another_language(host, manager, rest):
    manager.tree.setCurrentItem(manager.tree.decks["sv"])
    host.click(paste(host, rest, lines([HEADER, *ROWS], "\t")).import_button)
    rest()
    host.click(manager.cards.delete_button)
    rest()
    assert kept(host, "sv") == CARDS[1:]
    host.click(manager.undo_button)
    assert kept(host, "sv") == CARDS


def test_the_user_says_which_square_a_column_is_for(host, manager, rest):
    preview = paste(host, rest, "idog\tflitig\nprekär\tknivig")
    assert not preview.import_button.isEnabled()
    box = preview.columns.boxes[0]
    box.activated.emit(box.findData("duel"))
    rest()
    host.click(preview.import_button)
    rest()
    assert [(card.kind, card.answer) for card in kept(host)] == [("duel", "flitig"), ("duel", "knivig")]


@pytest.mark.parametrize("card", CARDS[1:], ids=lambda card: card.kind)
def test_a_card_of_any_square_is_typed_with_no_spreadsheet(host, manager, rest, card):
    host.click(manager.cards.add_button)
    editor = host.dialog
    editor.kind.setCurrentIndex(KINDS.index(card.kind))
    host.type(card.text, enter=False)
    for role, field in editor.fields.items():
        if role == "level":
            field.setCurrentIndex(card.number)
        else:
            field.setText(getattr(card, role))
    host.press("Enter")
    rest()
    assert kept(host) == (card,)


def test_a_typed_card_is_checked_changed_and_dealt_next(host, manager, rest):
    manager.cards.tabs.show_kind("examen")
    host.click(manager.cards.add_button)
    editor = host.dialog
    host.type("Who lost the oars")
    assert editor.warning.text() == "“Who lost the oars” needs an answer." and kept(host) == ()
    editor.fields["answer"].setFocus()
    host.type("Bo")
    rest()
    host.click(manager.cards.edit_button)
    host.dialog.deal_next.click()
    host.type("?")
    rest()
    assert [(card.text, card.answer) for card in kept(host)] == [("Who lost the oars?", "Bo")]
    host.restart().press("Space", "E")
    assert host.draft.card.entries[0].text == "Who lost the oars?"


def test_when_a_restore_has_left_too_many_they_can_be_changed_but_not_added_to(host, manager, rest):
    many = tuple(OwnCard(kind="word_creator", text=f"word {n}") for n in range(MAX_OWN_CARDS + 1))
    host.services.documents.save(OwnCards(cards=many), "sv")
    manager.tree.setCurrentItem(manager.tree.decks["sv"])
    for opener in (manager.cards.edit_button, manager.cards.add_button):
        rest()
        host.click(opener)
        host.type("s")
    rest()
    assert (kept(host, "sv")[0].text, len(kept(host, "sv"))) == ("word 0s", len(many))
    assert manager.status.text() == "There is room for 5000 cards of your own in each language."
