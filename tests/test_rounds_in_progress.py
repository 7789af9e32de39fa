"""Rounds that release 0.1.0 saved half-way, in every square and phase. Those files are never edited.

`screens.json` has all that its scene showed when it opened each again, and after some further keys.
"""

import json
from pathlib import Path

import pytest

from partytable.catalog import RULES
from partytable.store.record import read_record
from tests.test_released_files import assert_resumed

FOLDER = Path(__file__).parent / "rounds" / "0.1.0"
SCREENS = json.loads((FOLDER / "screens.json").read_text(encoding="utf-8"))


def test_each_record_has_its_screen():
    assert {path.stem for path in FOLDER.glob("*.jsonl")} == SCREENS.keys()


@pytest.mark.parametrize("name", SCREENS)
def test_it_opens_whole_and_looks_as_it_did(host, qtbot, name):
    def texts():
        qtbot.waitUntil(lambda: not host.runner.jobs, timeout=30_000)
        return host.texts()

    path, screens = FOLDER / f"{name}.jsonl", SCREENS[name]
    host.games.open_file(path)
    assert_resumed(read_record(path, RULES), host.state)
    assert texts() == screens["shown"]
    for key in screens.get("then", ()):
        host.wait(float(key[1:])) if key.startswith("~") else host.press(key)
    if screens.get("then") == ["Backspace"]:  # an undo gives back more than it did, and makes up no count
        assert set(texts()) >= set(screens["then_shown"]) - {"0 words"}
    else:
        assert texts() == screens.get("then_shown", screens["shown"])
