"""Takes the manual's pictures in the real windows and in Chromium: python -m docs.screenshots"""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.card_photos import Print, photographed
from partytable.assets import RESOURCES
from tests.host import NAMES, Host
from tests.phones.browser import Chromium
from tests.phones.evening import FOUR, SELSKAB, Evening

FOLDER = Path(__file__).with_name("pictures")
QUALITY, SMOOTH = 82, Qt.TransformationMode.SmoothTransformation
WALL, FRAME, ARROW = "#e9e4da", "#3a3d47", "#55596a"
GRID = "PARTLESYBATOGMEN"
PRINTED = "The neighbours have complained about _ again."


def window_picture(widget):
    QTest.qWait(1500)  # until the scene is at rest
    return widget.grab().toImage()


def tv_picture(host):
    return window_picture(host.window.screens.tv)


def phone_picture(phone):
    phone.run(phone.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))"))
    QTest.qWait(500)
    return QImage.fromData(phone.run(phone.page.screenshot()))


def save(image, name):
    assert image.save(str(FOLDER / f"{name}.jpg"), quality=QUALITY)


@contextmanager
def sheet(name, width, height):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(WALL)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter
    save(image, name)


def hang(painter, picture, left, top, height, frame=8):
    picture = picture.scaledToHeight(height, SMOOTH)
    place = picture.rect().translated(left, top)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(FRAME))
    painter.drawRoundedRect(place.adjusted(-frame, -frame, frame, frame), 2 * frame, 2 * frame)
    painter.drawImage(place, picture)


def printed_card(evening, browser):
    """The photo is a generated one, and the real reader reads it."""
    host = evening.host
    asa, bo, *_ = evening.seat_pages(browser, SELSKAB, NAMES, phones=NAMES[:2])
    host.press(*"31231", pause=2)
    evening.wait(20)
    font = next(RESOURCES.rglob("Inter-SemiBold.[ot]tf"))
    photo = photographed([Print(PRINTED, font, size=66)], Random(7))
    asa.photograph("Photograph the card", photo)
    bo.sees("The neighbours")
    evening.wait(3)
    asa.no_longer_sees("Sent")
    with sheet("printed-card", 1600, 520) as painter:
        hang(painter, QImage.fromData(photo), 30, 50, 420, frame=0)
        painter.setPen(QColor(ARROW))
        painter.setFont(QFont("Inter", 48))
        painter.drawText(QRect(345, 0, 105, 520), Qt.AlignmentFlag.AlignCenter, "→")
        hang(painter, tv_picture(host), 458, 30, 460)
        hang(painter, phone_picture(asa), 1316, 44, 432)


def tap(phone, selector):
    QTest.qWait(1600)  # or the page takes it for a double tap
    phone.answered(phone.page.locator(selector).first.tap())


def no_box(evening, browser):
    host = evening.host
    host.services.prefer(family_filter=True)
    judge, *others = evening.seat_pages(browser, SELSKAB, FOUR, no_box=True)
    hands = []
    for phone in others:
        phone.sees("Write your own")
        for _ in range(host.draft.held.card.answers):
            tap(phone, ".hand button:not(.chosen)")
        hands.append(phone_picture(phone))
        tap(phone, "footer .main")
    tap(judge.sees("Turn the first answer"), ".choices .main")
    evening.wait(3)
    with sheet("no-box", 1600, 560) as painter:
        hang(painter, tv_picture(host), 30, 30, 500)
        for place, hand in enumerate(hands[:2]):
            hang(painter, hand, 956 + place * 324, 30, 500)


def race(host):
    host.set_up(SELSKAB)
    save(window_picture(host.window).scaledToWidth(1024, SMOOTH), "set-up")
    host.press("Enter", *"3123153", "P", "Space", "4", "3", *"333", pause=2)
    return tv_picture(host)


def cowardly_bat(host):
    host.start("cowardly-bat", rounds=7).press("2", "4", "Enter", "5", "Enter", "1", "2", "Enter")
    host.press("Left", "Down", "Right", "Left", "Down")
    return tv_picture(host)


def word_stress(host):
    host.start("varsta-spraket", ["Åsa & Bo", "Cai & Dina", "Emil"], letters="en")
    host.press("D", "2", "3", "Enter", "O", "1", "Enter", "E", "Y")
    host.choose("Word Stress", "Grid from the board")
    host.type(GRID)
    host.press("Space")
    host.wait(14)
    return tv_picture(host)


def ceremony(host):
    host.press("F7")
    while not any(offer.label == "To the champion" for offer in host.offers):
        QTest.qWait(100)  # the matches are read in the background
    host.choose("To the champion")
    host.wait(3)
    return tv_picture(host)


def games(host):
    pictures = []
    for game in (race, cowardly_bat, word_stress):
        pictures.append(game(host))
        host.make("end")
    pictures.append(ceremony(host))
    with sheet("games", 1600, 936) as painter:
        for place, picture in enumerate(pictures):
            hang(painter, picture, 30 + place % 2 * 793, 30 + place // 2 * 456, 420)


@contextmanager
def new_host(seed):
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder), seed)
        yield host
        host.services.album.reader.close()
        host.close()


if __name__ == "__main__":
    os.environ.update(PARTYTABLE_SILENT="1", WAKEPY_FAKE_SUCCESS="1")
    screens = os.path.relpath(Path(__file__).parent.parent / "tests" / "screens.json")
    QApplication(["partytable", "-platform", f"offscreen:configfile={screens}"])
    chromium = Chromium()
    for with_phones in (printed_card, no_box):
        with new_host(seed=4) as host:
            with_phones(Evening(host, is_watched=True), chromium)
            chromium.put_phones_away()
    chromium.close()
    with new_host(seed=4) as host:
        games(host.open(tv=True))
