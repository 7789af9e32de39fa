"""The strip and the shared stages, as a separate TV shows them."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from partytable.core.preferences import Preferences
from partytable.scene import motion
from partytable.scene.canvas import Canvas, inset
from partytable.scene.colours import GOLD, HOME
from partytable.scene.guesses import Guesses
from partytable.scene.layers import picture
from partytable.scene.moments import Answer, Answered, FaceOff
from partytable.scene.view import Call, SeatView, View
from partytable.wording.moves import Line
from tests.cases import each_once
from tests.host import CROWD, SIZES, assert_calm, assert_readable, own_words, written_in

TEAM = "Bedstemor Gunhild & Onkel Valdemar & Frederikke & Lille Karl"
DIALECTS = ("stockholmska", "skånska", "göteborgska", "småländska", "norrländska", "östgötska", "gotländska")


def seated(count):
    names = (TEAM, *CROWD)[:count]
    seats = [SeatView(number, name, number * 3) for number, name in enumerate(names, 1)]
    return (replace(seats[0], tag="Dommer"), *seats[1:])


def stages(seats):
    numbers = tuple(seat.number for seat in seats)
    return [
        Guesses(DIALECTS),
        Guesses(DIALECTS, tuple((seat, "skånska") for seat in seats), "skånska"),
        Guesses(DIALECTS * 3, tuple(zip(seats, DIALECTS, strict=False)), "skånska"),
        FaceOff(*seats[:2], pips=3),
        FaceOff(*seats[:2], Answer("a thing " * 9, "Gobbledegook"), 3),
        Answered(numbers, frozenset(numbers[::2]), Answer("Yes")),
    ]


@each_once(count=[2, 5, 7, 10], large_text=[False, True])
def test_every_stage_is_readable_and_no_texts_collide(qapp, count, large_text):
    seats, preferences = seated(count), Preferences(large_text=large_text)
    for stage in stages(seats):
        view = View(HOME, "", stage=stage, seats=seats, headline=Call(f"{TEAM} talade skånska!"))
        assert_readable(view, preferences, SIZES[::3])
        for one, other in combinations(written_in(view, preferences, SIZES[3]), 2):
            assert not inset(one.box, 0, 4).intersects(other.box), (one.text, other.text)


def test_beside_a_stage_the_tv_has_only_the_call_the_line_and_the_strip(qapp):
    seats = SeatView(1, "Åsa", 5, "8 cards", "Judge"), SeatView(2, "Bo", 7, "6 cards")
    view = View(HOME, "Game", "Round 3", "First to 9", Answer("Oslo"), seats, Line(todo="Take a tile."))
    view = replace(view, headline=Call("Bo knew!"), call=Call("Bo leads"))
    shown = {written.text for written in written_in(view, Preferences())}
    assert shown == {"Bo knew!", "Oslo", "Take a tile.", "Judge", "Åsa", "5", "Bo", "7"}
    assert sorted(own_words(view, "Oslo")) == ["a", "judge", "knew", "take", "tile"]
    with pytest.raises(AssertionError, match="6 words"):
        assert_calm(view, most=5)


def test_in_the_strip_a_score_stands_nearer_its_own_name_than_the_next_seat(qapp):
    names = "Anna-Karin Bergström-Lindqvist", "Bo", "Wolfeschlegelsteinhausenbergerdorff", "Dina"
    seats = tuple(SeatView(number, name, number) for number, name in enumerate(names, 1))
    boxes = {
        one.text: one.box for one in written_in(View(HOME, "", "", "", Answer("Oslo"), seats), Preferences())
    }
    assert all(0 < boxes[str(seat.number)].left() - boxes[seat.name].right() < 20 for seat in seats)


def test_the_right_choice_lights_up_only_after_the_guessers_have_landed(qapp, monkeypatch):
    stage, moving = (
        Guesses(("a",), ((SeatView(1, "Åsa"), "a"), (SeatView(2, "Bo"), "a")), "a"),
        motion.Motion(),
    )
    moving.begin_frame(enabled=True)

    def is_lit(seconds):
        monkeypatch.setattr(motion.time, "perf_counter", lambda: seconds)
        image = QImage(800, 300, QImage.Format.Format_RGB32)
        image.fill(0)
        moving.begin_frame(enabled=True)
        with QPainter(image) as painter:
            stage.paint(Canvas(painter, motion=moving), QRectF(image.rect()))
        return image.pixelColor(60, 150).name() == GOLD

    assert [is_lit(at) for at in (0, stage.suspense - 0.1, stage.suspense + 0.5)] == [False, False, True]
    assert not moving.reaches


def test_an_answer_that_comes_in_changes_the_picture(qapp):
    views = (View(HOME, "", stage=Answered((1, 2), frozenset(done))) for done in ((), (1,), (2,)))
    images = [picture(view, QSize(160, 90), Preferences())[0] for view in views]
    assert all(one != other for one, other in combinations(images, 2))
