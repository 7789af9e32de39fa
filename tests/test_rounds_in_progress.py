"""Rounds that release 0.1.0 saved half-way, in every square and phase. Those files are never edited.

`screens.json` has all that its scene showed when it opened each again, and after some further keys.
"""

import json
import re
from pathlib import Path

import pytest

from partytable.catalog import RULES
from partytable.store.record import read_record
from partytable.words.letters import JOKER, spelled
from tests.test_released_files import assert_resumed

FOLDER = Path(__file__).parent / "rounds" / "0.1.0"
SCREENS = json.loads((FOLDER / "screens.json").read_text(encoding="utf-8"))
TODAYS_KEYS = {"K": "R"}
NAMES_OF_THINGS = {"beast", "bat", "bird", "corner", "pickpocket", "bankruptcy"}  # which also label buttons

pytestmark = pytest.mark.windowless


def test_each_record_has_its_screen():
    assert {path.stem for path in FOLDER.glob("*.jsonl")} == SCREENS.keys()


def strings(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return {value} if isinstance(value, str) else {text for each in inner for text in strings(each)}


def facts(texts, record):
    """What a screen shows of the round itself: its cards, words, secrets and tiles, however it is worded."""
    stored = {spelled(text) for line in record.lines[1:] for text in strings(json.loads(line))}
    said = {spelled(re.sub(r"\u00a0+", "_", text)) for text in texts}
    tiles = spelled("".join(text for text in texts if len(text) == 1).replace("★", JOKER))
    found = {text for text in stored if len(text) > 1 and (text in said or (len(text) > 4 and text in tiles))}
    return found - NAMES_OF_THINGS


@pytest.mark.parametrize("name", SCREENS)
def test_it_opens_whole_and_shows_what_it_did_and_no_more(host, qtbot, name):
    def shown():
        qtbot.waitUntil(lambda: not host.runner.jobs, timeout=30_000)
        return facts(host.texts(), record)

    def earlier(texts):
        """A text that has been read aloud now gives its room to the guesses."""
        card = getattr(host.draft, "step", "") == "marking" and host.draft.card
        return facts(texts, record) - {spelled(entry.text) for entry in (card.entries if card else ())}

    path, screens = FOLDER / f"{name}.jsonl", SCREENS[name]
    host.games.open_file(path)
    record = read_record(path, RULES)
    assert_resumed(record, host.state)
    assert shown() == earlier(screens["shown"])
    for key in screens.get("then", ()):
        host.wait(float(key[1:])) if key.startswith("~") else host.press(TODAYS_KEYS.get(key, key))
    assert shown() >= earlier(screens.get("then_shown", screens["shown"]))


def test_many_of_the_screens_have_such_facts():
    having = [
        name
        for name in SCREENS
        if facts(SCREENS[name]["shown"], read_record(FOLDER / f"{name}.jsonl", RULES))
    ]
    assert len(having) >= 15
