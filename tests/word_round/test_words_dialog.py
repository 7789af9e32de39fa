import pytest

from partytable.catalog import GAMES
from partytable.words import lexicon
from partytable.words.errors import Problem, WordsError


def open_dialog(police):
    police.window.dialogs.of_game(GAMES["varsta-spraket"].dialogs()[1])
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
    path = tmp_path / "<b>ord.txt"
    path.write_bytes("Tirl\r\nköld\r\ntvå ord\r\n".encode("utf-16"))
    return path


def test_decisions_are_reviewed_changed_and_forgotten(police):
    police.at_grid().check("tirl")
    police.press("Up")
    dialog = open_dialog(police)
    assert (entries(dialog.accepted_words), entries(dialog.struck_words)) == (["TIRL"], [])
    dialog.accepted_words.setCurrentRow(0)
    police.click(dialog.strike_word)
    assert (entries(dialog.accepted_words), entries(dialog.struck_words)) == ([], ["TIRL"])
    police.click(dialog.forget)
    assert police.household.rulings == ()
    police.click(dialog.undo)
    close(police)
    assert "Struck by the Language Police" in police.shown()


@pytest.mark.parametrize("word", ["x", "två ord", "søn", "<b>"])
def test_a_word_that_no_tiles_can_hold_is_refused(police, word):
    dialog = open_dialog(police)
    dialog.word.setText(word)
    police.click(dialog.accept_word)
    assert "only the letters of Swedish" in dialog.message.text()
    assert police.household.rulings == ()


def test_an_own_list_judges_from_then_on_until_ours_is_chosen(police, own_list):
    dialog = use(police.at_grid(), own_list)
    assert dialog.in_use.text() == "<b>ord.txt is in use, with 2 words."
    assert "Skipped 1 line" in dialog.message.text()
    police.come_back()
    assert "✓ Good" in police.check("tirl")
    assert "not in the word list" in police.check("kam")
    police.click(open_dialog(police).ours)
    close(police)
    assert "✓ Good" in police.texts()


def test_a_file_that_is_no_list_leaves_the_one_in_use(police, own_list, tmp_path):
    use(police, own_list).reject()
    (tmp_path / "bild.png").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)))
    assert "bild.png is not plain text" in use(police, tmp_path / "bild.png").message.text()
    assert police.household.file("sv").path == str(own_list)


def test_ours_stands_in_for_a_list_that_has_gone(police, own_list):
    use(police.at_grid(), own_list)
    own_list.unlink()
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
