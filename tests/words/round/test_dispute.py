import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from partytable.scene import motion
from partytable.scene.canvas import Canvas

RULEBOOK_WORDS = "KAM KAMEL PEKA PI PIK PRYL RIK RIKA KÖ KÖL KÖLD LÅTA"

pytestmark = pytest.mark.windowless


def lit(police):
    return [step.place for step in police.view.stage.board.trace.path]


def test_the_rulebooks_words_are_good(police):
    police.at_grid()
    for word in RULEBOOK_WORDS.split():
        assert "✓ Good" in police.check(word.lower()), word
    assert lit(police) == [0, 5, 10, 15]


@pytest.mark.window
def test_a_word_that_is_not_there_is_lit_as_far_as_it_gets(police):
    assert "Not in the grid: no E after KAMEL" in police.at_grid().check("kameler")
    assert lit(police) == [6, 3, 2, 1, 0]
    police.press("Up", "Down")
    assert police.household.rulings == ()


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("kol", "no O after K"),
        ("la\u030ata", "✓ Good"),
        ("k", "at least two letters"),
        ("<b>", "there is no <"),
    ],
)
def test_words_as_people_type_them(police, word, verdict):
    assert verdict in police.at_grid().check(word)


def test_the_joker_shows_its_letter_on_the_tv(police_with_tv):
    police = police_with_tv.at_grid("LEMA PÅK? RITL YLDA")
    police.check("köld")
    assert "The joker stands for Ö" in police.texts(tv=True)
    assert police.tiles(tv=True) == "LEMAPÅKÖRITLYLDA"


def test_tiles_light_up_one_by_one(police, monkeypatch):
    police.at_grid("LEMA PÅK? RITL YLD?").check("köla")
    view, moving, now = police.view, motion.Motion(), [0.0]
    monkeypatch.setattr(motion.time, "perf_counter", lambda: now[0])
    moving.begin_frame(enabled=True)
    counts = []
    for now[0] in (0, 0.05, 0.25, 0.4, 0.6, 2):
        moving.begin_frame(enabled=True)
        image = QImage(QSize(320, 180), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            canvas = Canvas(painter, motion=moving)
            view.stage.paint(canvas, QRectF(0, 0, 1700, 600))
        counts.append(next(len(one.fitted.runs[0].text) for one in canvas.written if one.text == "KÖLA"))
    assert (counts, moving.reaches) == ([0, 1, 2, 3, 4, 4], [])


@pytest.mark.window
def test_nothing_is_judged_while_a_word_is_typed(police):
    police.at_grid().press("C")
    views = []
    for start in ("kam", "tir"):
        police.type(start, enter=False)
        stage = police.view.stage
        views.append((stage.beside.verdict, stage.board.trace.tone, police.line))
        police.press("Backspace", "Backspace", "Backspace")
    assert views[0] == views[1]
    assert views[0][0] == ""


def test_no_word_can_be_checked_before_the_sand_is_out(police):
    police.begin().press("W", "C", "L", "W", "Space")
    police.wait(5)
    police.press("C", "L", "W", "Space", "C", "L", "W")
    assert (police.prompt, police.task) == (None, None)


@pytest.mark.window
def test_one_key_accepts_a_word_and_the_household_remembers(police):
    assert "Not in the word list" in police.at_grid().check("tirl")
    police.press("Up")
    police.come_back()
    assert "Good: accepted by the Language Police" in police.check("tirl")
    assert (police.household.accepted("sv"), police.household.accepted("da")) == (["tirl"], [])


@pytest.mark.window
def test_a_listed_word_can_be_struck_and_that_undone(police):
    police.at_grid().check("pik")
    police.press("Down")
    assert "Struck by the Language Police" in police.shown()
    police.press("Up", "Backspace")
    assert police.household.struck("sv") == ["pik"]
    police.press("Backspace")
    assert police.household.rulings == ()
    assert "✓ Good" in police.texts()


def test_leaving_a_verdict_with_a_double_enter_pays_nothing(police):
    police.at_grid().press("1")
    police.check("pik")
    police.press("Enter")
    police.press("Enter", pause=0.1)
    assert "PIK" in police.texts()
    police.press("Esc")
    assert (police.task, police.running.match.move_count) == (None, 0)


@pytest.mark.parametrize("word", ["tirl", "pik"])
@pytest.mark.window
def test_a_word_typed_straight_after_a_verdict_decides_nothing(police, word):
    police.at_grid().check(word)
    police.press(*"RATTMAXHE")
    assert (police.household.rulings, police.running.match.move_count) == ((), 0)
    assert "RATTMAXHE" in police.texts()
    police.press(*["Backspace"] * 9)
    assert word.upper() in police.texts()
    police.type("kam")
    assert {"KAM", "✓ Good"} <= set(police.texts())
