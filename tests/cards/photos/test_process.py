import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont

from benchmarks.card_photos import Print, photographed
from partytable.assets import RESOURCES
from partytable.cards.card import Card
from partytable.cards.photos import files, link
from partytable.cards.photos.link import ReaderLink, is_installed
from partytable.cards.photos.photo import Photo, PhotoRefused
from partytable.cards.photos.reader import Reader
from partytable.cards.photos.taking import take, turned
from partytable.system import own_command
from tests.cases import long

FONT = RESOURCES / "fonts" / "Inter-SemiBold.otf"
CARD = Print("Først _, så en lunken rødgrød med _.", FONT, lone_blanks=True, bonus="Lommetyven")
BASIC = ImageFont.Layout.BASIC  # the one that Pillow has on every system
ECHO = """
import base64, json, sys, time
print("a library's remark\\nready", flush=True)
for line in sys.stdin:
    said = base64.b64decode(line).decode()
    if said == "crash": sys.exit(1)
    if said == "hang": time.sleep(60)
    print(json.dumps({"small_print": [said]}), flush=True)
"""
needs_reader = pytest.mark.skipif(not is_installed(), reason="the reader has no wheels here")


@pytest.fixture(scope="module")
def reader():
    eyes = ReaderLink()
    eyes.look = cache(eyes.look)  # a photo that comes again would be seen the same
    yield Reader(eyes)
    eyes.close()


@pytest.fixture(scope="module")
def picture():
    return photographed([CARD], Random(1))


@pytest.fixture
def echo(monkeypatch):
    monkeypatch.setattr(link, "is_installed", lambda: True)
    return lambda **times: ReaderLink([sys.executable, "-c", ECHO], **times)


@needs_reader
@pytest.mark.parametrize("quarters", [long(0), 1, 2, long(3)])
def test_a_card_is_read_whichever_way_it_lies(reader, picture, quarters):
    spread = reader.read(turned(take(picture), quarters), "da")
    assert spread.card.card == Card(text=CARD.text, answers=2, bonus="pickpocket")
    assert spread.card.is_sure
    assert (spread.quarters + quarters) % 4 == 0


@needs_reader
def test_a_point_card_and_its_answer_are_read_from_one_photo(reader):
    photo = take(photographed([CARD, Print("En lunken rødkål.", FONT, is_black=True)], Random(3), tilt=3))
    spread = reader.read(photo, "da")
    assert [each.card.text for each in spread.answers] == ["En lunken rødkål."]
    # A comma is a few pixels here, and Pillow places them differently on Windows.
    assert spread.card.card.text.replace(",", "") == CARD.text.replace(",", "")


@needs_reader
def test_a_known_card_is_known_from_a_dim_and_blurred_photo(reader):
    card = Card(text="I skovbørnehaven har børnene masser af glæde af _.", bonus="swap")
    photo = take(photographed([Print(card.text, FONT)], Random(2), light=0.3, blur=5.5))
    assert reader.read(photo, "da", [card]).card.card == card


@needs_reader
def test_a_blank_after_a_lone_line_of_bold_print_is_found(reader, command, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "READER", reader)
    card, font = Image.new("RGB", (630, 880), "orange"), ImageFont.truetype(FONT, 50, layout_engine=BASIC)
    ImageDraw.Draw(card).text((60, 60), "Jag älskar ________", "black", font)
    card.save(path := tmp_path / "card.png")
    assert command("deck", path)[1].startswith("Jag älskar _")


@needs_reader
@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_the_reader_opens_no_socket_and_leaves_no_device_id(picture, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    monkeypatch.setenv("HOME", str(home := tmp_path / "home"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    home.mkdir()
    # Any socket is also made to fail, so that a fault sends nothing.
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-e", "inject=socket:error=EACCES"]
    watched = ReaderLink(
        [*watch, "-o", str(log := tmp_path / "log"), *own_command("deck", "--serve")], idle=0
    )
    assert watched.look(take(picture)).blocks
    assert "socket(" not in log.read_text()
    assert not list(home.iterdir())


def test_making_a_reader_loads_nothing_heavy():
    code = "import sys, partytable.cards.photos.reader as r; r.Reader(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "partytable.cards.photos.link" in loaded
    assert not {"numpy", "PIL", "cv2", "onnxruntime"} & set(loaded)


def test_threads_get_their_own_answers(echo):
    eyes, names = echo(), [str(number) for number in range(20)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda name: eyes.look(Photo(name.encode())).small_print[0], names)) == names
    eyes.close()


@pytest.mark.parametrize("trouble", [b"crash", b"hang"])
def test_a_crash_or_a_hang_costs_one_photo(echo, trouble):
    eyes = echo(patience=2)
    with pytest.raises(PhotoRefused, match="not_read"):
        eyes.look(Photo(trouble))
    eyes._patience = link.PATIENCE_SECONDS  # a busy machine takes longer than that to start a process
    assert eyes.look(Photo(b"next")).small_print == ("next",)
    eyes.close()


def test_the_process_starts_when_warmed_up_and_ends_when_idle(echo, qtbot):
    eyes = echo(idle=0.3)
    assert eyes.process_id is None
    eyes.warm_up()
    qtbot.waitUntil(lambda: eyes.process_id is not None)
    qtbot.waitUntil(lambda: eyes.process_id is None)
    assert eyes.look(Photo(b"later")).small_print == ("later",)


def test_where_the_reader_has_no_wheels_a_photo_is_refused_at_once(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(PhotoRefused, match="no_reader"):
        Reader().read(Photo(b""))


@needs_reader
def test_the_command_prints_a_photographed_card(command, tmp_path, reader, picture, monkeypatch):
    monkeypatch.setattr(files, "READER", reader)
    (path := tmp_path / "card").write_bytes(picture)
    assert command("deck", path) == (0, f"{CARD.text}\t2\tpickpocket\n", "")
    assert json.loads(command("deck", path, "--lang", "da", "--json")[1]) == {
        "cards": [{"text": CARD.text, "answers": 2, "bonus": "pickpocket"}],
        "answer_cards": [],
    }
    path.write_bytes(photographed([], Random(1)))
    assert command("deck", path) == (1, "", f"partytable: {path}: No card's text was found in the photo.\n")
    path.write_bytes(path.read_bytes()[:5000])
    assert command("deck", path) == (1, "", f"partytable: {path}: The photo is damaged or cut short.\n")
