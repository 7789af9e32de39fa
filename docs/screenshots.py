"""Takes the README's pictures in the real windows: python -m docs.screenshots"""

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


def save(widget, name):
    QTest.qWait(1500)  # the chart and the list of rounds follow the scene
    picture = widget.grab().scaledToWidth(1280, Qt.TransformationMode.SmoothTransformation)
    assert picture.save(str(FOLDER / f"{name}.jpg"), quality=88)


def play(host):
    tv = host.window.screens.tv
    host.set_up("darlige-selskab")
    save(host.window, "set-up")
    host.press("Enter", *"3123153", "P", "4", "3", "Space", pause=2)
    save(tv, "point-card")
    host.press("Esc", *"333", pause=2)
    save(tv, "race")
    host.games.set_language("da")
    save(host.window, "laptop")

    host.games.set_language("en")
    host.start("cowardly-bat", rounds=7).press("2", "3", "Enter", "5", "Enter", "1", "2", "Enter")
    host.press("Left", "Down", "Right", "Left", "Down")
    save(tv, "cowardly-bat")

    host.start("varsta-spraket", ["Åsa & Bo", "Cai & Dina", "Emil"], letters="sv")
    host.press("D", "2", "3", "Enter", "O", "1", "Enter", "E", "Y", "W", "G")
    host.type("LEMA PÅKÖ RITL YLDA")
    host.games.set_language("sv")
    host.press("Space")
    host.wait(14)
    save(tv, "word-stress")

    host.start("letter-grid", NAMES[:4], letters="sv", scoring="length")
    host.make("round", points={"1": 9, "2": 12, "3": 6, "4": 10})
    words = {
        "1": ["kam", "köld", "kamel", "pryl"],
        "2": ["kam", "rika", "pik"],
        "3": ["köl", "låta"],
        "4": ["peka", "köl"],
    }
    host.make("round", words=words, grid="LEMAPÅKÖRITLYLDA")
    host.press(*["Right"] * 7, pause=0)
    save(tv, "reveal")


def pads(evening, browser):
    """Yields a page at each moment that is worth a picture."""
    host = evening.host
    asa, bo, cai, *_ = evening.seat_pages(browser, "darlige-selskab", NAMES)
    host.press("3")
    yield bo.sees("You judge")
    host.start("cowardly-bat")
    yield cai.sees("Beast")
    host.start("varsta-spraket", letters="sv")
    asa.tap("Guess the Dialect")
    yield bo.tap("gotländska").sees("Waiting")
    host.press("Esc", "W")
    evening.lay()
    host.press("Space")
    evening.wait(14)
    cai.sees("Drag").drag(4, 9, 6).drag(8, 9, 6).drag(6, 7, 11).drag(11, 15, 14).tap_tiles(6, 3, 2, 1, 0)
    yield cai


def save_pads(evening):
    browser, (width, height), gap = Chromium(), USUAL, 16
    sheet = QImage(4 * (width + gap) + gap, height + 2 * gap, QImage.Format.Format_RGB32)
    sheet.fill("#272a33")
    for place, phone in enumerate(pads(evening, browser)):
        picture = QImage.fromData(phone.run(phone.page.screenshot()))
        with QPainter(sheet) as painter:
            painter.drawImage(gap + place * (width + gap), gap, picture)
    browser.close()
    assert sheet.save(str(FOLDER / "phones.jpg"), quality=88)


if __name__ == "__main__":
    os.environ.update(PARTYTABLE_SILENT="1", WAKEPY_FAKE_SUCCESS="1")
    screens = os.path.relpath(Path(__file__).parent.parent / "tests" / "screens.json")
    QApplication(["partytable", "-platform", f"offscreen:configfile={screens}"])
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder), seed=4).open(tv=True)
        play(host)
        host.close()
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Host(Path(folder)))
        save_pads(evening)
        evening.host.close()
