"""Kills the real app in mid-play, again and again: python -m tests.kills [--kills N] [--seed S]"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests import people

ROOT = Path(__file__).resolve().parent.parent
KEYS = {
    "darlige-selskab": (*"1234512345BPG", "Enter", "Backspace", "Space"),
    "cowardly-bat": ("Left", "Down", "Right", "Left", "Down", "Right", "2", "Enter", "Enter", "Backspace"),
    "varsta-spraket": (*"DOUEKWCYN12345", "Enter", "Enter", "Enter", "Enter", "Backspace"),
}
DEALT_BAT = "cowardly-bat, no box"
DEALT_SELSKAB = "darlige-selskab, no box"
DEALT = (DEALT_BAT, DEALT_SELSKAB)
KEYS |= dict.fromkeys(DEALT, ("Space",))
OPTIONS = {
    "darlige-selskab": {"target": 9999},
    "varsta-spraket": {"target": 9999},
    DEALT_BAT: {"no_box": True, "rounds": 9999},
    DEALT_SELSKAB: {"no_box": True, "target": 9999},
}


def tap_a_phone(runner, rng):
    """Whichever the table is waiting for. No timer is waited for."""
    from partytable.play.commands import Due, Request, Tick, Who

    runner.phones = frozenset(runner.session.state.table.in_play)
    runner.send(Tick())
    if runner.session.state.due:
        runner.send(Due())
    for who in map(Who, runner.phones):
        ask = runner.session.ask(who)
        if ask.has_hand and ask.is_asking:
            offers = [one for one in ask.offers if one.enabled]
            onward = [one for one in offers if one.role in ("main", "confirm")]
            offer = rng.choice(onward or [one for one in offers if one.role in ("option", "seat")])
            runner.submit(Request(who, offer.command, offer.question))
            return


def standing(match):
    held = match.table.holdings if match.rules.id in ("cowardly-bat", "darlige-selskab") else None
    hands = held and json.loads(json.dumps(getattr(held, "by_seat", held)))
    return {"moves": match.move_count, "scores": list(match.table.scores.values()), "hands": hands}


def play(way, seed):
    """The app as its command starts it, with a hand on the keys. Prints each state that is painted."""
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest

    from partytable.app import main
    from partytable.app.panel.scene_widget import SceneWidget

    rng, open_window, paint = random.Random(seed), main.open_window, SceneWidget.paintEvent

    game = way.partition(",")[0]

    def report(session):
        state = standing(session.book.match)
        if way in DEALT:
            (path,) = Path(os.environ["PARTYTABLE_HOME"], "playing").glob(f"*{game}*.jsonl")
            state |= {"bytes": path.stat().st_size, "draft": session.state.draft.model_dump_json()}
        os.write(1, json.dumps(state).encode() + b"\n")

    def paint_and_report(scene, event):
        paint(scene, event)
        if scene.runner and scene.runner.session.book:
            report(scene.runner.session)

    def open_and_play(household, phones):
        window = open_window(household, phones)
        slot = window.games.by_id[game]
        if slot.running is None:
            people.start(
                slot, ["Åsa", "Bo", "Cai", "Dina", "Emil"], OPTIONS.get(way, {}), household.documents
            )
        report(slot.running.runner.session)
        window.navigator.activate(game)

        def press():
            key = rng.choice(KEYS[way]).replace("Enter", "Return")
            if key != "Backspace" or slot.running.match.move_count:  # or it would leave the match
                QTest.keyClick(window.windowHandle(), QKeySequence(key)[0].key())

        hand = QTimer(window, interval=5)
        hand.timeout.connect(press)
        if way in DEALT:
            hand.timeout.connect(lambda: tap_a_phone(slot.running.runner, rng))
        hand.start()
        return window

    SceneWidget.paintEvent, main.open_window = paint_and_report, open_and_play
    main.run_app(None)


def replayed(folder, game, moves):
    """The standing after the first so many moves of the game's record."""
    from partytable.catalog import RULES
    from partytable.store.record import parse_record

    (path,) = (folder / "playing").glob(f"*{game}*.jsonl")
    header, *lines = path.read_bytes().splitlines(keepends=True)
    kept = [line for line in lines if line.startswith(b'{"move"')][:moves]
    match = parse_record(b"".join([header, *kept]), RULES).match
    assert match.move_count == moves
    return standing(match)


def round_on_record(folder, game, size):
    """The step that the first so many bytes of the game's record open at."""
    from partytable.catalog import GAMES, RULES
    from partytable.play.scorebook import Scorebook
    from partytable.store.record import parse_record

    (path,) = (folder / "playing").glob(f"*{game}*.jsonl")
    record = parse_record(path.read_bytes()[:size], RULES)
    return (
        Scorebook(record.match, record.drafts, None, GAMES[game].parts.flow).opened().draft.model_dump_json()
    )


def kill_repeatedly(folder, kills, seed, games=tuple(KEYS)):
    """Returns how many moves were shown in all."""
    rng, shown = random.Random(seed), {}
    environment = os.environ | {
        "PARTYTABLE_SILENT": "1",
        "WAKEPY_FAKE_SUCCESS": "1",
        "QT_QPA_PLATFORM": "offscreen",
        "QT_LOGGING_RULES": "default.warning=false",  # the offscreen platform's own remarks
    }
    for number in range(kills + len(games)):  # the last starts only check the kills before them
        way = games[number % len(games)]
        game, home = way.partition(",")[0], folder / way if way in DEALT else folder
        environment["PARTYTABLE_HOME"] = str(home)
        command = [sys.executable, "-m", "tests.kills", "--play", way, "--seed", str(rng.random())]
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as app:
            try:
                resumed = json.loads(app.stdout.readline())
                painted = app.stdout.readline()
                while way in DEALT and not json.loads(painted)["hands"]:
                    painted = app.stdout.readline()
                time.sleep(rng.uniform(0, 0.9) if number < kills else 0)
            finally:
                app.kill()
            whole = [line for line in app.stdout if line.endswith(b"\n")]  # the kill may cut a long one
            last = json.loads([painted, *whole][-1])
        if before := shown.get(way):
            assert resumed["moves"] >= before["moves"], f"start {number} lost a move"
            for state in (before, resumed):
                assert replayed(home, game, state["moves"]).items() <= state.items()
                if "draft" in state:
                    assert round_on_record(home, game, state["bytes"]) == state["draft"], "a card was lost"
        shown[way] = last
        assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
    return sum(state["moves"] for state in shown.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--play", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        play(arguments.play, arguments.seed)
    else:
        with tempfile.TemporaryDirectory() as scratch:
            moves = kill_repeatedly(Path(scratch), arguments.kills, arguments.seed)
        print(f"{arguments.kills} kills over {moves} moves: every move that was shown came back")
