import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from partytable.core.languages import LANGUAGES

RECORDS = Path(__file__).parents[1] / "records"


@pytest.fixture
def render(command, tmp_path):
    def run(record, *options):
        assert command("render", record, "-o", tmp_path / "tv.png", *options) == (0, "", "")
        return QImage(str(tmp_path / "tv.png"))

    return run


@pytest.mark.parametrize("record", sorted(RECORDS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_each_language_has_its_own_picture(render, record, home):
    pictures = [render(record, "--lang", language, "--size", "640x480") for language in LANGUAGES]
    assert {picture.size().toTuple() for picture in pictures} == {(640, 480)}
    assert len({bytes(picture.constBits()) for picture in pictures}) == len(LANGUAGES)
    assert not home.exists()


def test_the_picture_is_full_hd_unless_told_otherwise(render):
    assert render(RECORDS / "bat.jsonl").size().toTuple() == (1920, 1080)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *((["-o", "tv.png", "--size", size], "Give the size") for size in ("big", "0x0", "9000x1080", "800")),
        (["-o", "nowhere/tv.png", "--size", "640x480"], "no such file or folder"),
        (["-o", "bat.jsonl"], "would overwrite the match"),
    ],
)
def test_bad_input_writes_nothing(command, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RECORDS / "bat.jsonl", tmp_path)
    code, _, errors = command("render", "bat.jsonl", *options)
    assert (code, errors.count("\n")) == (1, 1) and cause in errors
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [(RECORDS / "bat.jsonl").read_bytes()]
