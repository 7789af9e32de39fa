"""The deck manager, opened from a match."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QScrollBar, QWidget

from partytable import system
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.manager import import_dialog
from partytable.cards.ours import our_deck
from partytable.cards.pack import text_in
from partytable.disk import save_whole
from partytable.play.navigation import Errand
from tests.cards.imports import import_deck
from tests.host import settle
from tests.store.disks import full_disk

SHEET = (
    "Text;Svar;Paket\nÅsa köper _.;1;Fest\nFel _.;många;Fest\n"
    '"&lt;b>Bo&lt;/b> & _.";1;Fest\nTomten ser _.;1;Jul\n'
)

pytestmark = pytest.mark.windowless


@pytest.fixture
def pasted(host, manager, rest):
    """The manager, with the sheet imported."""
    QApplication.clipboard().setText(SHEET)
    host.press("Ctrl+V")
    rest()
    host.press("Enter")
    rest()
    return manager


def drop(manager, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    manner = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    manager.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *manner))


def listed(manager):
    return [text_in(line) for line in manager.cards.table.items]


def own_decks(host):
    library = Library(host.services.documents)
    return [library.deck(key) for key in library.deck_keys()[3:]]


def pick_file(host, path):
    dialog = host.window.findChild(QFileDialog)
    dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_a_dropped_file_is_previewed_and_only_the_ticked_packs_are_dealt(host, manager, rest, tmp_path):
    (path := tmp_path / "kalas.csv").write_text(SHEET, encoding="utf-16")
    drop(manager, path)
    rest()
    preview = host.dialog
    assert "Left out line 3: “många” is not a number" in preview.remarks.toPlainText()
    assert (preview.import_button.text(), own_decks(host)) == ("Import 3 cards", [])
    preview.packs.topLevelItem(0).child(0).setCheckState(0, Qt.CheckState.Unchecked)
    rest()
    host.click(preview.import_button)
    rest()
    assert [(deck.name, len(deck.cards())) for deck in own_decks(host)] == [("kalas", 1)]
    manager.tree.decks["ours-en"].setCheckState(0, Qt.CheckState.Unchecked)
    rest()
    assert manager.choice.tally.text() == "1 point card in play, 1 not yet dealt."
    host.press("Esc", "Space")
    assert "Tomten ser" in host.shown()


def test_a_chosen_file_can_be_given_bonuses(host, manager, rest, tmp_path):
    (path := tmp_path / "cards.txt").write_text("\n".join(f"Card {n} is _." for n in range(36)))
    host.click(manager.import_button)
    pick_file(host, path)
    rest()
    host.dialog.bonuses.click()
    host.click(host.dialog.import_button)
    rest()
    assert sum(bool(card.bonus) for card in own_decks(host)[0].cards()) == 6


def test_a_cancelled_import_holds_up_no_later_one(host, manager, rest, tmp_path, monkeypatch):
    gate = threading.Event()
    read = import_dialog.open_cards
    monkeypatch.setattr(
        import_dialog,
        "open_cards",
        lambda file, scheme: (file == SHEET or gate.wait(30)) and read(SHEET, scheme),
    )
    drop(manager, tmp_path / "slow.csv")
    settle()
    host.click(host.dialog.close_button)
    try:
        rest()
        QApplication.clipboard().setText(SHEET)
        host.press("Ctrl+V")
        rest()
        assert host.dialog.import_button.text() == "Import 3 cards"
    finally:
        gate.set()


def test_a_refusal_names_the_file_and_harms_no_deck(host, pasted, rest, tmp_path):
    before = own_decks(host)
    (picture := tmp_path / "cat.gif").write_bytes(b"GIF89a" + bytes(99))
    drop(pasted, picture, tmp_path / "gone.csv")
    for message in (
        "cat.gif: This is a picture. Only a .jpg or .png of a point card or an answer card can be read.",
        "gone.csv: There is no such file.",
    ):
        rest()
        assert host.dialog.message.text() == message
        assert not host.dialog.import_button.isVisible()
        host.click(host.dialog.close_button)
    assert own_decks(host) == before


def test_the_choice_of_packs_is_remembered(host, pasted, rest):
    pasted.tree.topLevelItem(3).child(1).setCheckState(0, Qt.CheckState.Unchecked)
    rest()
    host.restart().press("Space")
    host.games.go(Errand.CARDS)
    assert [chosen.packs for chosen in host.dialog.tree.chosen()] == [None, ("Fest",)]


def test_search_edit_add_delete_and_undo_by_keys(host, pasted, rest):
    host.press("Ctrl+F")
    host.type("TOMTEN")
    rest()
    assert listed(pasted) == ["Tomten ser _."]
    host.press("Enter")
    host.type(" Och ___!")
    rest()
    assert pasted.cards.table.items == ["Tomten ser _. Och _!\t2\t\t"]
    host.click(pasted.cards.add_button)
    host.type("")
    assert host.dialog.warning.text() == "The card has no text."
    host.type("Ny _.")
    rest()
    assert [*map(text_in, pasted.cards.table.selected())] == ["Ny _."]
    pasted.cards.table.setFocus()
    host.press("Ctrl+A", "Backspace")
    rest()
    assert (listed(pasted), pasted.status.text()) == ([], "Deleted 4 cards.")
    host.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    rest()
    assert listed(pasted) == ["Åsa köper _.", "<b>Bo</b> & _.", "Tomten ser _."]


def test_a_deleted_deck_comes_back_in_play(host, pasted, rest):
    before = own_decks(host), pasted.shelf.in_play
    host.click(pasted.delete_button)
    assert own_decks(host) == []
    host.click(pasted.undo_button)
    assert (own_decks(host), pasted.shelf.in_play) == before


def test_the_language_that_is_shown_is_that_of_our_ticked_deck(manager, rest):
    manager.tree.decks["ours-en"].setCheckState(0, Qt.CheckState.Unchecked)
    manager.tree.decks["ours-da"].setCheckState(0, Qt.CheckState.Checked)
    rest()
    assert manager.choice.language.currentText() == "Dansk"
    manager.choice.language.setCurrentIndex(1)
    manager.choice.language.activated.emit(1)
    assert [chosen.key for chosen in manager.tree.chosen()] == ["ours-sv"]


def test_one_pack_can_be_deleted(host, pasted, rest):
    pasted.tree.setCurrentItem(pasted.tree.topLevelItem(3).child(0))
    host.click(pasted.delete_button)
    rest()
    assert (listed(pasted), pasted.status.text()) == (["Tomten ser _."], "Deleted “Fest”.")


def test_our_deck_is_edited_as_a_copy_that_takes_its_place(host, manager, rest):
    assert not manager.cards.edit_button.isEnabled()
    host.click(manager.copy_button)
    rest()
    assert manager.cards.edit_button.isEnabled()
    assert [chosen.key for chosen in manager.shelf.in_play] == manager.shelf.library.deck_keys()[3:]


def test_a_card_that_was_banned_in_play_can_be_allowed_again(match, play_with, rest):
    play_with("Only _.")
    match.press("Space", "N")
    match.games.go(Errand.CARDS)
    rest()
    assert match.dialog.cards.ban_button.text() == "Allow again"
    match.click(match.dialog.cards.ban_button)
    match.press("Esc")
    rest()
    match.press("Space")
    assert "Only" in match.shown()


def test_a_name_that_is_being_typed_is_kept_on_closing(host, manager, rest):
    host.click(manager.new_button)
    host.type("Jul <3", enter=False)
    host.press("Esc")
    rest()
    assert (host.dialog, [deck.name for deck in own_decks(host)]) == (None, ["Jul <3"])


def test_an_export_reads_back_and_a_failed_one_says_so(host, pasted, rest, tmp_path):
    host.click(pasted.export_button)
    pick_file(host, tmp_path / "out")
    rest()
    assert import_deck(tmp_path / "out.csv").deck.packs == own_decks(host)[0].packs
    host.click(pasted.export_button)
    pick_file(host, tmp_path / "gone" / "out.csv")
    rest()
    assert pasted.status.text() == "out.csv: There is no such file or folder."


@pytest.mark.parametrize(("name", "offered"), [("Aux", "_aux.csv"), ("?!", "partytable.csv")])
def test_an_export_is_offered_a_name_that_windows_takes(host, manager, monkeypatch, name, offered):
    monkeypatch.setattr(system, "current", system.WINDOWS)
    manager.name.setText(name)
    host.click(manager.export_button)
    assert host.dialog.findChild(QWidget, "fileNameEdit").text() == offered


def test_decks_are_listed_by_the_alphabet_of_the_interface(host, manager, rest, speak):
    speak("da")
    for name in ("Århus", "øl", "Æbler", "Zoo"):
        manager.shelf.add(Deck(name=name), "")
    manager.show_all("")
    rest()
    names = [item.text(0) for item in manager.tree.decks.values()]
    assert names[3:] == ["Zoo", "Æbler", "øl", "Århus"]


@pytest.mark.parametrize("size", [200, 200_000])
def test_an_export_that_runs_out_of_room_leaves_the_older_one(tmp_path, size):
    (folder := tmp_path / "exports").mkdir()
    (path := folder / "deck.csv").write_bytes(b"older")
    with full_disk(100), pytest.raises(OSError):
        save_whole(path, bytes(size))
    assert [file.read_bytes() for file in folder.iterdir()] == [b"older"]


def test_enter_goes_on_to_the_next_card(host, manager, rest):
    host.click(manager.new_button)
    host.type("Ours", enter=False)
    host.click(manager.cards.add_button)
    host.type("First _.")
    rest()
    host.press("Enter")
    host.type("Second _.")
    rest()
    assert (listed(manager), own_decks(host)[0].name) == (["First _.", "Second _."], "Ours")


def test_a_new_deck_says_when_it_settles_the_cards_language(host, manager, rest):
    host.click(manager.new_button)
    assert manager.status.text().endswith("The cards' language is now set to English.")
    rest()
    host.click(manager.new_button)
    assert "language" not in manager.status.text()


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_it_fits_a_small_laptop_and_every_control_has_a_name(unopened, language):
    host = unopened.open(language=language).start("darlige-selskab")
    host.games.go(Errand.CARDS)
    host.click(host.dialog.new_button)
    least = host.dialog.minimumSizeHint()
    assert least.width() <= 1240
    assert least.height() <= 690
    for widget in host.dialog.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            is_named = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
            assert is_named or isinstance(widget, QScrollBar), widget


def paste(host, rest, text):
    QApplication.clipboard().setText(text)
    host.press("Ctrl+V")
    rest()
    return host.dialog


def test_the_preview_asks_and_a_row_or_a_column_is_moved(host, manager, rest):
    preview = paste(host, rest, "Åsa köper _.\tSkriv en visa.\t7\nVem kom?\tEn ko.\tx1")
    assert "marked ?" in preview.message.text()
    assert (preview.tabs.kind, preview.table.model().index(0, 0).data()) == ("answer", "?  Skriv en visa.")
    host.click(preview.moves["point"])
    rest()
    box = preview.columns.boxes[0]
    box.activated.emit(box.findData("unused"))
    rest()
    preview.tabs.show_kind("unused")
    preview.table.selectRow(2)
    host.click(preview.moves["answer"])
    rest()
    host.click(preview.import_button)
    rest()
    (deck,) = own_decks(host)
    assert ([card.text for card in deck.cards()], deck.lines("answer")) == (
        ["Skriv en visa."],
        ["Vem kom?", "En ko."],
    )


def test_unticked_packs_stay_so_when_a_card_is_moved(host, manager, rest):
    preview = paste(host, rest, SHEET)
    preview.packs.topLevelItem(0).child(1).setCheckState(0, Qt.CheckState.Unchecked)
    rest()
    host.click(preview.moves["answer"])
    rest()
    assert preview.import_button.text() == "Import 2 cards"


def test_an_answer_card_is_written_found_changed_in_kind_and_undone(host, manager, rest):
    manager.cards.tabs.show_kind("answer")
    host.click(manager.cards.add_button)
    host.type("A damp sock")
    rest()
    assert listed(manager) == ["A damp sock"]
    in_play = manager.shelf.library.chosen(manager.shelf.in_play)
    assert [deck.lines("answer") for deck in in_play] == [our_deck("en").lines("answer"), ["A damp sock"]]
    manager.cards.tabs.show_kind("point")
    host.press("Ctrl+F")
    host.type("SOCK", enter=False)
    rest()
    assert (listed(manager), manager.cards.tabs.tabText(1)) == ([], "Answer cards  1")
    manager.cards.tabs.show_kind("answer")
    rest()
    host.click(manager.cards.edit_button)
    host.dialog.kind.setCurrentIndex(0)
    host.type(" or _ or _?")
    rest()
    assert (own_decks(host)[0].cards()[0].answers, own_decks(host)[0].lines("answer")) == (2, [])
    host.click(manager.undo_button)
    assert own_decks(host)[0].lines("answer") == ["A damp sock"]


@pytest.mark.parametrize(("typed", "slots"), [("!", (0, 0, 1)), (" _", ())])
def test_an_edit_keeps_the_order_of_the_answers_while_it_fits(host, manager, rest, typed, slots):
    host.click(paste(host, rest, "Text;Answer order\n_, _ och _;1 1 2").import_button)
    rest()
    host.click(manager.cards.edit_button)
    host.type(typed)
    rest()
    assert [card.slots for card in own_decks(host)[0].cards()] == [slots]
