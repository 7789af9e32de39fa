import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLineEdit

from partytable.core.preferences import Preferences
from partytable.i18n import current_language
from partytable.scene.layers import picture
from tests.host import NAMES, settle
from tests.story.records import SELSKAB, full_evening, result, won, write


@pytest.fixture
def choose(unopened, press, wait):
    """Presses keys, names a file in the dialog, and gives what the app then says."""

    def run(path, *keys):
        press(*keys)
        unopened.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        unopened.dialog.accept()
        settle()
        wait()
        unopened.window.activateWindow()
        settle()
        return unopened.window.notices.text.splitlines()[-1]

    return run


def test_the_csv_opens_in_a_nordic_excel_and_names_stay_text(unopened, choose, home, tmp_path):
    result(home, {"=1+1": 3, 'Åsa; "<3" & 007': 1}, "2025-03-02T00:30:00+01:00")
    write(home, SELSKAB, ["Bo", "Cai"], [won(0)], "2025-03-08T20:00", secret_guest=True)
    unopened.open(language="sv")
    assert choose(tmp_path / "alla", "Ctrl+E") == f"Sparat: {tmp_path / 'alla.csv'}"
    first, second = "2025-03-01;2025-03-02 00:30:00;1;Cowardly Bat;1;0", "2025-03-08;2025-03-08 20:00:00;2"
    lines = (tmp_path / "alla.csv").read_bytes().decode().split("\r\n")
    assert lines[0].startswith("\ufeffKväll;Startad;Match;Spel;")
    assert lines[1:4] == [
        f"{first};1;'=1+1;3;1;1;5",
        f'{first};2;"Åsa; ""<3""";1;2;0;3',
        f"{first};2;'007;1;2;0;3",
    ]
    assert lines[5:] == [f"{second};Det Dårlige Selskab;0;1;{seat};0;;;" for seat in ("1;Bo", "2;Cai")] + [""]


@pytest.mark.parametrize("keys", [("F5",), ("F5", "2")], ids=["evening", "match"])
def test_the_picture_is_the_result(host, press, choose, home, tmp_path, keys):
    full_evening(home, NAMES)
    press(*keys)
    assert choose(tmp_path / "result.png", "P") == f"Saved: {tmp_path / 'result.png'}"
    wanted, canvas = picture(host.draft.page.picture(host.draft.source), QSize(1920, 1080), Preferences())
    saved = QImage(str(tmp_path / "result.png"))
    spots = [(x, y) for x in range(0, 1920, 24) for y in range(0, 1080, 24)]
    assert sum(saved.pixel(*spot) != wanted.pixel(*spot) for spot in spots) < 30  # the edges of letters vary
    assert ("The cup goes to Bo" in [written.text for written in canvas.written]) == (keys == ("F5",))


def test_a_picture_of_the_match_on_the_tv_or_of_the_evening_from_anywhere(host, press, choose, tmp_path):
    press("Ctrl+P")
    assert host.dialog is None and host.window.notices.text == "No finished match yet."
    host.start(SELSKAB, target=1).press("2")
    choose(tmp_path / "match.png", "Ctrl+P")
    choose(tmp_path / "evening.png", "F2", "Ctrl+P")
    match, evening = (QImage(str(tmp_path / name)) for name in ("match.png", "evening.png"))
    assert match.size() == evening.size() == QSize(1920, 1080) and match != evening


def test_moving_to_a_new_laptop(unopened, press, choose, home, tmp_path):
    full_evening(home, NAMES)
    host = unopened.open(language="da")
    host.start(SELSKAB, ["Gun", "Ida"]).press("2")
    choose(tmp_path / "all.zip", "Ctrl+B")
    host.folder = tmp_path / "new"
    host.restart(language=None)
    host.games.set_language("en")
    host.services.documents.save(Preferences())
    assert choose(tmp_path / "all.zip", "F6", "Ctrl+R").startswith("Gendannet: 4 partier")
    assert current_language() == "da" and "Dina" in host.texts()
    assert choose(tmp_path / "all.zip", "Ctrl+R") == "Alt i sikkerhedskopien er her allerede."


def test_a_file_that_is_no_backup_is_refused_by_name(host, choose, tmp_path):
    (tmp_path / "notes.zip").write_text("milk")
    assert choose(tmp_path / "notes.zip", "Ctrl+R") == "notes.zip: This is not a backup from Partytable."


def test_a_file_that_cannot_be_written_says_why(host, choose, tmp_path):
    (tmp_path / ".all.csv.partial").mkdir()
    assert choose(tmp_path / "all.csv", "Ctrl+E").startswith("all.csv: Th")
    assert not (tmp_path / "all.csv").exists()
