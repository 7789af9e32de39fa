"""Takes the manual's pictures in the real windows: python -m docs.screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.host import NAMES, Host
from tests.phones.browser import USUAL, Chromium
from tests.phones.evening import Evening

FOLDER = Path(__file__).with_name("pictures")
WIDTH, QUALITY = 1024, 80
GRID = "PARTLESYBATOGMEN"


def save(widget, name):
    QTest.qWait(1500)  # the chart and the list of rounds follow the scene
    picture = widget.grab().scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation)
    assert picture.save(str(FOLDER / f"{name}.jpg"), quality=QUALITY)


def darlige_selskab(host, tv):
    host.set_up("darlige-selskab")
    save(host.window, "set-up")
    host.press("Enter", *"3123153", "P", "Space", "4", "3", "Space", pause=2)
    save(tv, "point-card")
    host.press("Esc", *"333", pause=2)
    save(tv, "race")
    save(host.window, "laptop")
    host.choose("Table", "Put right")
    host.press("Left", "Left", "5")
    save(host.window, "put-right")
    host.press("Esc")
    host.make("end")


def cowardly_bat(host, tv):
    host.start("cowardly-bat", rounds=7).press("2", "3", "Enter", "5", "Enter", "1", "2", "Enter")
    host.press("Left", "Down", "Right", "Left", "Down")
    save(tv, "cowardly-bat")
    host.make("end")


def varsta_spraket(host, tv):
    host.start("varsta-spraket", ["Åsa & Bo", "Cai & Dina", "Emil"], letters="en")
    host.press("D", "2", "3", "Enter", "O", "1", "Enter", "E", "Y")
    save(host.window, "varsta-spraket")
    host.choose("Word Stress", "Grid from the board")
    host.type(GRID)
    host.press("Space")
    host.wait(14)
    save(tv, "word-stress")


def letter_grid(host, tv):
    host.start("letter-grid", NAMES[:4], letters="en", scoring="length")
    host.make("round", points={"1": 9, "2": 12, "3": 6, "4": 10})
    words = {
        "1": ["bat", "game", "party", "stable"],
        "2": ["bat", "stone", "toy"],
        "3": ["pale", "table"],
        "4": ["tone", "pale"],
    }
    host.make("round", words=words, grid=GRID)
    host.press(*["Right"] * 7, pause=0)
    save(tv, "letter-grid")
    host.make("end")


def ceremony(host, tv):
    host.press("F7")
    QTest.qWait(3000)  # the matches are read in the background
    host.press("Enter", pause=2)
    save(tv, "ceremony")


def save_invitation(host):
    host.press("F10")
    save(host.window.screens.tv, "qr-code")
    host.press("Esc")


def pads(evening, browser):
    """Yields a page at each moment that is worth a picture."""
    host = evening.host
    asa, bo, cai, *_ = evening.seat_pages(browser, "darlige-selskab", NAMES)
    host.press("3")
    yield bo.sees("You judge")
    host.start("cowardly-bat")
    yield cai.sees("Beast")
    host.start("varsta-spraket", letters="en")
    asa.tap("Guess the Dialect")
    yield bo.tap("gotländska").sees("Waiting")
    host.press("Esc", "W")
    evening.lay(GRID)
    host.press("Space")
    evening.wait(14)
    cai.sees("Drag").drag(8, 9, 10).drag(12, 9, 13, 14).drag(10, 11, 7).tap_tiles(0, 1, 2, 3, 7)
    yield cai


def save_pads(evening):
    browser, (width, height), gap = Chromium(), USUAL, 16
    sheet = QImage(4 * (width + gap) + gap, height + 2 * gap, QImage.Format.Format_RGB32)
    sheet.fill("#272a33")
    for place, phone in enumerate(pads(evening, browser)):
        phone.run(phone.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))"))
        picture = QImage.fromData(phone.run(phone.page.screenshot()))
        with QPainter(sheet) as painter:
            painter.drawImage(gap + place * (width + gap), gap, picture)
    browser.close()
    assert sheet.save(str(FOLDER / "phones.jpg"), quality=QUALITY)


if __name__ == "__main__":
    os.environ.update(PARTYTABLE_SILENT="1", WAKEPY_FAKE_SUCCESS="1")
    screens = os.path.relpath(Path(__file__).parent.parent / "tests" / "screens.json")
    QApplication(["partytable", "-platform", f"offscreen:configfile={screens}"])
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder), seed=4).open(tv=True)
        save(host.window, "start")
        for part in (darlige_selskab, cowardly_bat, varsta_spraket, letter_grid, ceremony):
            part(host, host.window.screens.tv)
        host.close()
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Host(Path(folder)))
        save_invitation(evening.host)
        save_pads(evening)
        evening.host.close()
