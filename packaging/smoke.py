"""Tries an installed Partytable as a user would, away from the checkout.

xvfb-run -a -s -noreset .venv/bin/python packaging/smoke.py PROGRAM
.venv/bin/python packaging/smoke.py --wayland PROGRAM
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import wave
from array import array
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, nullcontext
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import docx
import odfdo
from openpyxl import Workbook
from PIL import Image, ImageDraw, ImageFont

from partytable.assets import RESOURCES
from partytable.cards.photos.link import is_installed
from smoke_desktops import LAPTOP, PATIENCE_SECONDS, TV, X11, Place, Sway, output, running, sway, wait_for

sys.path.append(str(Path(__file__).resolve().parent.parent))
from tests.phones.phone_seal import PhoneSeal

CHECKOUT = [sys.executable, "-m", "partytable"]
HEADER = {"partytable": 1, "game": "darlige-selskab", "seats": ["Åsa", "Bo", "Cai"]}
BAT = [{**HEADER, "game": "cowardly-bat"}, {"move": "round", "cards": {"1": "bat", "2": "bird", "3": "bird"}}]
TABS_BACK_TO_TV_MENU = 7  # from the game. The compositor has no mouse.


def for_commands(program: str) -> str:
    """In the Windows bundle, the program with a window has no terminal."""
    console = Path(program).with_stem("partytable-console")
    return str(console) if console.exists() else program


def record(name: str, lines: list[Any]) -> str:
    Path(name).write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return name


def saved() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in Path("home/playing").glob("*.jsonl"))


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
    Path("deck.json5").write_text("{calls: [[['Jag älskar ', {}, '.']]]}", encoding="utf-8")
    word, writer = docx.Document(), odfdo.Document("text")
    word.add_paragraph("Jag älskar _.")
    word.save("deck.docx")
    writer.body.append(odfdo.Paragraph("Jag älskar _."))
    writer.save("deck.odt")
    for name in ("deck.xlsx", "deck.rtf", "deck.json5", "deck.docx", "deck.odt"):
        assert "Jag älskar _." in output(program, "deck", name)


def reads_a_photo(program: str) -> None:
    if is_installed():
        card = Image.new("RGB", (630, 880), "orange")
        font = ImageFont.truetype(RESOURCES / "fonts" / "Inter-SemiBold.otf", 50)
        ImageDraw.Draw(card).text((60, 60), "Jag älskar ________", "black", font)
        card.save("card.png")
        assert "Jag älskar _" in output(program, "deck", "card.png")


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


@contextmanager
def new_match(program: str, desktop: X11 | Sway) -> Iterator[Path]:
    """In a window, which must stay open and meet no error. Gives the file of all that is heard."""
    shutil.rmtree("home", ignore_errors=True)
    with loudspeaker() as heard, running(program, record("match.jsonl", [HEADER])) as app:
        desktop.focus(LAPTOP)
        yield heard
        assert app.poll() is None
    assert not Path("home/errors.log").exists(), Path("home/errors.log").read_text(encoding="utf-8")


def plays_a_round_and_speaks_a_card(program: str, desktop: X11 | Sway) -> None:
    with new_match(program, desktop) as heard:
        desktop.press("space")
        wait_for("a card", lambda: '"text"' in saved())
        assert not is_loud(heard.read_bytes())
        desktop.press("r")
        wait_for("the voice", lambda: is_loud(heard.read_bytes()))
        desktop.press("2")
        wait_for("the round", lambda: '"winner": 2' in saved())
        time.sleep(2)  # the chart is loaded late
    [match] = Path("home/playing").glob("*.jsonl")
    result = json.loads(output(for_commands(program), "replay", str(match), "--json"))
    assert result["scores"] == {"1": 0, "2": 1, "3": 0}


def fills_the_tv_and_swaps_the_screens(program: str, desktop: Sway) -> None:
    def expect(what: str, places: dict[str, Place]) -> None:
        wait_for(what, lambda: desktop.places() == places)
        time.sleep(1)
        assert desktop.places() == places, f"{what} did not last"

    def choose_in_tv_menu(entry: int) -> None:
        desktop.focus(LAPTOP)
        to_the_game = ["shift+Tab", "Escape"]  # from wherever the focus was
        for key in (
            *to_the_game,
            *["shift+Tab"] * TABS_BACK_TO_TV_MENU,
            "space",
            *["Down"] * entry,
            "Return",
        ):
            desktop.press(key)

    first, second = desktop.screens
    usual = {LAPTOP: Place(first, covers_it=False), TV: Place(second, covers_it=True)}
    swapped = {LAPTOP: Place(second, covers_it=False), TV: Place(first, covers_it=True)}
    with new_match(program, desktop):
        expect("the scene on the TV", usual)
        choose_in_tv_menu(1)
        expect("the swap", swapped)
        desktop.press("space")
        wait_for("a card, by a key after the swap", lambda: '"text"' in saved())
        choose_in_tv_menu(2)
        expect("the swap back", usual)
        desktop.focus(TV)  # as a compositor may do with any new window
        desktop.press("2")
        wait_for("the round, by a key in the TV's window", lambda: '"winner": 2' in saved())


def serves_a_phone(program: str) -> None:
    """Every file of the page is the checkout's, and a phone gets its pad."""

    def fetch(path: str, body: bytes | None = None) -> bytes:
        connection = HTTPConnection(link.netloc, timeout=PATIENCE_SECONDS)
        connection.request("POST" if body else "GET", path, body, {"Origin": f"http://{link.netloc}"})
        return connection.getresponse().read()

    with running(program, "--phones", "127.0.0.1:0", stdout=subprocess.PIPE) as app:
        assert app.stdout
        link = urlsplit(app.stdout.readline().decode().strip())
        for path in (RESOURCES / "page").iterdir():
            if path.suffix != ".ts":
                assert fetch("/" + path.name.removeprefix("index.html")) == path.read_bytes()
        phone = PhoneSeal()
        phone.meet(fetch("/key"))
        fetch("/join", phone.request(key=link.fragment, language="sv"))
        poll = phone.request()
        assert json.loads(phone.open(poll, fetch("/poll", poll)))["pad"]["title"] == "Vem är du?"


def check(function: Callable[..., None], *arguments: object) -> None:
    function(*arguments)
    print("ok:", function.__name__.replace("_", " "), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("program", type=Path)
    choice = parser.add_mutually_exclusive_group().add_argument
    choice("--wayland", action="store_true", help="on two screens of a compositor of its own: sway and wtype")
    choice("--no-window", action="store_true", help="only what needs no window, as on Windows and macOS")
    choice("--window-only", action="store_true", help="only what does, as for a program under Wine")
    options = parser.parse_args()
    program = str(options.program.absolute())
    console = for_commands(program)

    # On Windows, a second process that is on its way out may still hold the folder.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for name in ("PARTYTABLE_SILENT", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, PARTYTABLE_HOME=f"{folder}/home")
        os.environ.update(PULSE_SERVER=f"unix:{folder}/pulse.socket", LANG="C.UTF-8", LANGUAGE="en")
        if not options.window_only:
            for each in (draws_as_the_checkout_does, finds_a_word, saves_a_spoken_card):
                check(each, console)
            # These start a second process, which in the app is of the program that has no terminal.
            for each in (reads_a_spreadsheet, reads_a_photo):
                check(each, program)
        if options.no_window:
            os.environ.update(QT_QPA_PLATFORM="offscreen")
            check(serves_a_phone, console)
            return
        with sway() if options.wayland else nullcontext(X11()) as desktop:
            check(plays_a_round_and_speaks_a_card, program, desktop)
            check(serves_a_phone, console)
            if isinstance(desktop, Sway):
                check(fills_the_tv_and_swaps_the_screens, program, desktop)


if __name__ == "__main__":
    main()
