import shutil
import sys
from itertools import islice, product

import pytest

from partytable.catalog import GAMES
from partytable.words import lexicon
from partytable.words.errors import Problem, WordsError
from partytable.words.round.source import word_list_job

# Markup must not be obeyed. Windows has no < in a file's name.
NAME = "&lt;ord.txt" if sys.platform == "win32" else "<b>ord.txt"

pytestmark = pytest.mark.windowless


def open_dialog(police):
    police.window.dialogs.of_game(GAMES["letter-grid"].dialogs()[0])
    police.dialog.languages.setCurrentText("Svenska")
    return police.dialog


def entries(words):
    return [words.item(row).text() for row in range(words.count())]


def use(police, path):
    dialog = open_dialog(police)
    dialog.use_file(path)
    police.until(lambda: "Opening" not in dialog.message.text())
    return dialog


def close(police):
    police.dialog.reject()
    police.window.activateWindow()
    police.await_list()
    police.until(police.window.isActiveWindow)


@pytest.fixture
def own_list(tmp_path):
    path = tmp_path / NAME
    path.write_bytes("Tirl\r\nköld\r\ntvå ord\r\n".encode("utf-16"))
    return path


@pytest.mark.window
def test_decisions_are_reviewed_changed_and_forgotten(police):
    police.at_grid().check("tirl")
    police.press("Up")
    dialog = open_dialog(police)
    assert (entries(dialog.accepted_words), entries(dialog.struck_words)) == (["TIRL"], [])
    dialog.accepted_words.setCurrentRow(0)
    police.click(dialog.strike)
    assert (entries(dialog.accepted_words), entries(dialog.struck_words)) == ([], ["TIRL"])
    dialog.struck_words.setCurrentRow(0)
    police.click(dialog.forget)
    assert police.household.rulings == ()
    police.click(dialog.undo)
    close(police)
    assert "Struck by the Language Police" in police.shown()


@pytest.mark.window
def test_pasted_words_add_to_ours_and_are_undone_together(police):
    dialog = open_dialog(police.at_grid())
    dialog.typed.setPlainText("1. Tirl\n• lemå, ”GLÉRP”;\ttirl\n2)snörp!")
    police.click(dialog.add)
    assert entries(dialog.accepted_words) == ["GLERP", "LEMÅ", "SNÖRP", "TIRL"]
    assert (dialog.message.text(), dialog.typed.toPlainText()) == ("Added 4 words.", "")
    police.click(dialog.undo)
    assert police.household.rulings == ()
    dialog.typed.setPlainText("tirl lemå")
    police.click(dialog.add)
    close(police)
    assert all("✓ Good" in police.check(word) for word in ("tirl", "lemå", "kam"))


@pytest.mark.parametrize("word", ["x", "e-post", "søn", "mp3", "a" * 64])
def test_a_word_that_no_tiles_can_hold_stays_in_the_field(police, word):
    dialog = open_dialog(police)
    dialog.typed.setPlainText(f"tirl {word}")
    police.click(dialog.add)
    assert "all in Swedish" in dialog.message.text()
    assert (police.household.accepted("sv"), dialog.typed.toPlainText()) == (["tirl"], word)


def test_a_stray_click_on_a_list_does_not_lose_what_was_typed(police):
    dialog = open_dialog(police)
    dialog.typed.setPlainText("tirl")
    police.click(dialog.add)
    dialog.typed.setPlainText("glurp snörp")
    dialog.accepted_words.setCurrentRow(0)
    assert dialog.typed.toPlainText() == "glurp snörp"


def test_too_long_a_paste_is_refused_and_kept(police):
    dialog = open_dialog(police)
    text = "\n".join(map("".join, islice(product("abcdefghij", repeat=4), 5001)))
    dialog.typed.setPlainText(text)
    police.click(dialog.add)
    assert "At most 5,000 words" in dialog.message.text()
    assert (police.household.rulings, dialog.typed.toPlainText()) == ((), text)


def test_a_loaded_list_adds_to_ours(police, own_list):
    dialog = use(police.at_grid(), own_list)
    assert dialog.in_use.text() == f"{NAME} adds 2 words to the app's list."
    assert "Skipped 1 line" in dialog.message.text()
    police.come_back()
    assert all("✓ Good" in police.check(word) for word in ("tirl", "kam"))


@pytest.mark.window
def test_a_list_can_replace_ours_until_it_is_removed(police, own_list):
    dialog = use(police.at_grid(), own_list)
    dialog.only_own.click()
    assert dialog.in_use.text() == f"{NAME} is in use, with 2 words."
    police.come_back()
    assert "✓ Good" in police.check("tirl")
    assert "Not in the word list" in police.check("kam")
    police.click(open_dialog(police).remove)
    close(police)
    assert "✓ Good" in police.texts()


def test_a_file_that_is_no_list_leaves_the_one_in_use(police, own_list, tmp_path):
    use(police, own_list).reject()
    (tmp_path / "bild.png").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)))
    assert "bild.png is not plain text" in use(police, tmp_path / "bild.png").message.text()
    assert police.household.file("sv").path == str(own_list)


def test_a_list_whose_file_has_gone_counts_as_it_was_last_read(police, own_list):
    use(police.at_grid(), own_list)
    own_list.write_text("lemå\n", "utf-8")
    police.come_back()
    own_list.unlink()
    opened = word_list_job("sv", police.services.env()).run()
    assert (opened.trouble, "lemå" in opened.lexicon, "tirl" in opened.lexicon) == (None, True, False)


def test_ours_stands_in_for_a_list_that_has_gone_with_its_copy(police, own_list, home):
    use(police.at_grid(), own_list)
    own_list.unlink()
    shutil.rmtree(home / "word-lists")
    police.come_back()
    assert "✓ Good" in police.check("kam")
    assert police.line.endswith("ord.txt does not exist. The app's word list is used instead.")


def test_the_game_goes_on_with_a_damaged_built_in_list(police, monkeypatch):
    def damaged(path, language):
        raise WordsError(Problem.LIST_DAMAGED, file=path.name)

    lexicon.bundled.cache_clear()
    monkeypatch.setattr(lexicon, "mapped_graph", damaged)
    police.start("varsta-spraket", letters="sv").press("W")
    police.await_list()
    police.run_the_sand()
    assert len(police.tiles()) == 16
    police.press("C")
    assert "missing or damaged" in police.line
    police.press("2", "Enter")
    assert police.scores[1] == 1
