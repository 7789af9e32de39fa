"""The TV's reactions: its call, and the splash that a big moment gets."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPen

from partytable.scene.canvas import Canvas, centred, inset
from partytable.scene.colours import TEXT
from partytable.scene.fonts import HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.text import Run
from partytable.scene.view import Call, Splash

SPLASH_SECONDS = 1.7


def call_runs(canvas: Canvas, call: Call) -> list[Run]:
    if call.seat is None or not call.name:
        return [Run(call.text)]
    before, name, after = call.text.partition(call.name)
    return [Run(before), Run(name, canvas.seat_ink(call.seat)), Run(after)]


def paint_headline(canvas: Canvas, rect: QRectF, call: Call) -> None:
    shown = canvas.motion.progress(call, 0.45, call.delay, within=inset(rect, -0.02 * rect.width(), -4))
    rect = rect.adjusted(0, 8, 0, 0)  # the ring of an Å rises above its line
    with canvas.moved(rect.center(), scale=0.7 + 0.3 * overshoot(shown) if shown < 1 else 1, opacity=shown):
        canvas.text(rect, call_runs(canvas, call), 100 if call.is_news else 76, TEXT, HEAVY, "centre")


def paint_splash(canvas: Canvas, rect: QRectF, splash: Splash | None, *, is_shown: bool) -> None:
    """Its time runs while it is not shown too, so that it never comes late, and it never comes twice."""
    if not splash:
        return
    banner = centred(rect.center(), min(rect.width(), 1500), 380)
    share = canvas.motion.progress(
        splash, SPLASH_SECONDS, within=inset(banner, -40) if is_shown else QRectF()
    )
    canvas.motion.keep(splash)
    if not (is_shown and 0 < share < 1):
        return
    grown, colour = overshoot(min(1, share * 6)), canvas.seat_colour(splash.seat)
    with canvas.moved(banner.center(), scale=0.6 + 0.4 * grown, opacity=min(1, 7 * (1 - share), share * 12)):
        canvas.box(banner, canvas.palette.edge, 60, QPen(QColor(colour), 8))
        picture = QRectF(banner.left() + 50, banner.top() + 50, 280, 280)
        with canvas.moved(picture.center(), angle=14 * math.sin(share * 22) * (1 - share)):
            if splash.art:
                canvas.box(picture, colour, 140)
                canvas.art(splash.art, inset(picture, 44))
            else:
                canvas.emblem(picture, canvas.look(splash.seat))
        canvas.text(banner.adjusted(370, 20, -40, -20), splash.text, 150, colour, HEAVY, "centre")
