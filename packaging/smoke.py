"""Tries an installed Partytable as a user would, away from the checkout. For Linux, under an X server.

xvfb-run -a -s -noreset .venv/bin/python packaging/smoke.py PROGRAM
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import wave
import zipfile
from array import array
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from openpyxl import Workbook

from partytable.assets import RESOURCES

CHECKOUT = [sys.executable, "-m", "partytable"]
PATIENCE_SECONDS = 60
HEADER = {"partytable": 1, "game": "darlige-selskab", "seats": ["Åsa", "Bo", "Cai"]}
BAT = [{**HEADER, "game": "cowardly-bat"}, {"move": "round", "cards": {"1": "bat", "2": "bird", "3": "bird"}}]


def output(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE_SECONDS)


def record(name: str, lines: list[Any]) -> str:
    Path(name).write_text("".join(json.dumps(line) + "\n" for line in lines))
    return name


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def is_loud(samples: bytes) -> bool:
    return max(array("h", samples[: len(samples) // 2 * 2]), default=0) > 1000


def draws_as_the_checkout_does(program: str) -> None:
    """A missing font, picture or translation would change the picture."""
    for language in ("sv", "da"):
        arguments = ["render", record("bat.jsonl", BAT), "--lang", language, "-o"]
        output(program, *arguments, "installed.png")
        output(*CHECKOUT, *arguments, "checkout.png")
        assert Path("installed.png").read_bytes() == Path("checkout.png").read_bytes()


def finds_a_word(program: str) -> None:
    assert "låta" in output(program, "words", "--lang", "sv", "--grid", "LEMA PÅKÖ RITL YLDA").split()


def reads_a_spreadsheet(program: str) -> None:
    book = Workbook()
    book.active.append(["Jag älskar _."])
    book.save("deck.xlsx")
    # Each of these has a library of its own, which is loaded late and so could be missing from a bundle.
    Path("deck.rtf").write_bytes(rb"{\rtf1\ansi Jag \'e4lskar _.}")
    with zipfile.ZipFile("deck.odt", "w") as document:
        document.writestr("content.xml", "<text><p>Jag älskar _.</p></text>")
    for name in ("deck.xlsx", "deck.rtf", "deck.odt"):
        assert "Jag älskar _." in output(program, "deck", name)


def saves_a_spoken_card(program: str) -> None:
    output(program, "say", "Jeg elsker blåbær", "--lang", "da", "-o", "card.wav")
    with wave.open("card.wav") as sound:
        assert is_loud(sound.readframes(sound.getnframes()))


@contextmanager
def loudspeaker() -> Iterator[Path]:
    """A sound server of our own, and the file that gets all it plays."""
    socket, heard = Path("pulse.socket").resolve(), Path("heard.raw")
    server = ["pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"]
    server += ["--log-level=error", "--load=module-null-sink norewinds=1"]
    server += [f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    with running(*server):
        wait_for("the sound server", socket.exists)
        recorder = ["parec", "--device=null.monitor", "--format=s16le", "--latency-msec=50"]
        with heard.open("wb") as file, running(*recorder, stdout=file):
            wait_for("the recording", lambda: heard.stat().st_size)
            yield heard


def plays_a_round_and_speaks_a_card(program: str) -> None:
    def window() -> str:
        search = ["xdotool", "search", "--onlyvisible", "--name", "Partytable"]
        return subprocess.run(search, capture_output=True, text=True).stdout.partition("\n")[0]

    def saved() -> str:
        return "".join(path.read_text() for path in Path("home/playing").glob("*.jsonl"))

    with loudspeaker() as heard, running(program, record("match.jsonl", [HEADER])) as app:
        wait_for("the window", window)
        output("xdotool", "windowfocus", "--sync", window(), "sleep", "1", "key", "space")
        wait_for("a card", lambda: '"text"' in saved())
        assert not is_loud(heard.read_bytes())
        output("xdotool", "key", "r")
        wait_for("the voice", lambda: is_loud(heard.read_bytes()))
        output("xdotool", "key", "2")
        wait_for("the round", lambda: '"winner": 2' in saved())
        time.sleep(2)  # the chart is loaded late
        assert app.poll() is None
    [match] = Path("home/playing").glob("*.jsonl")
    assert json.loads(output(program, "replay", str(match), "--json"))["scores"] == {"1": 0, "2": 1, "3": 0}
    assert not Path("home/errors.log").exists(), Path("home/errors.log").read_text()


def serves_a_phone(program: str) -> None:
    """Every file of the page is the checkout's, and a phone gets its pad."""

    def fetch(path: str, **message: str) -> bytes:
        body = json.dumps({"token": "0" * 32, **message}) if message else None
        connection = HTTPConnection(link.netloc, timeout=PATIENCE_SECONDS)
        connection.request("POST" if body else "GET", path, body, {"Origin": f"http://{link.netloc}"})
        return connection.getresponse().read()

    with running(program, "--phones", "127.0.0.1:0", stdout=subprocess.PIPE) as app:
        assert app.stdout
        link = urlsplit(app.stdout.readline().decode().strip())
        for path in (RESOURCES / "page").iterdir():
            if path.suffix != ".ts":
                assert fetch("/" + path.name.removeprefix("index.html")) == path.read_bytes()
        fetch("/join", key=link.fragment, language="sv")
        assert json.loads(fetch("/poll", seen=""))["pad"]["title"] == "Vem är du?"


def main(program: str) -> None:
    checks = (
        draws_as_the_checkout_does,
        finds_a_word,
        reads_a_spreadsheet,
        saves_a_spoken_card,
        plays_a_round_and_speaks_a_card,
        serves_a_phone,
    )
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in ("PARTYTABLE_SILENT", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, PARTYTABLE_HOME=f"{folder}/home")
        os.environ.update(PULSE_SERVER=f"unix:{folder}/pulse.socket", LANG="C.UTF-8", LANGUAGE="en")
        for check in checks:
            check(program)
            print("ok:", check.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).absolute()))
