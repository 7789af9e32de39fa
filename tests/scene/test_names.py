"""Names that are long, or run from right to left."""

from itertools import pairwise

from PySide6.QtCore import QSize

from partytable.core.preferences import Preferences
from partytable.scene.canvas import inset
from partytable.scene.layers import picture
from partytable.scene.text import Run, fit
from tests.cases import each_once
from tests.host import SIZES

LONG = "Bedstemor Gunhild & Onkel Valdemar & Frederikke", "Anne-Mette Vestergaard & Jens-Christian Kjeldgaard"
SCREENS = {
    "race": ("cowardly-bat", "2 Enter"),
    "strip": ("darlige-selskab", "2 Space"),
    "grid": ("varsta-spraket", "W"),
}


def lines_of(written):
    layout = written.fitted.layout
    starts = [layout.lineAt(number).textStart() for number in range(layout.lineCount())]
    return [layout.text()[start:end] for start, end in pairwise([*starts, None])]


@each_once(screen=SCREENS, others=[8, 3])
def test_a_long_name_breaks_between_words_and_keeps_clear_of_all_else(host, screen, others):
    game, keys = SCREENS[screen]
    host.start(game, [LONG[0], *"BCDEFGHI"[:others], LONG[1]]).press(*keys.split())
    host.assert_readable()
    for size in SIZES[::3]:
        written = [w for w in picture(host.view, QSize(*size), Preferences())[1].written if w.text]
        for name in (w for w in written if w.text.startswith("Bedstemor") and "," not in w.text):
            assert all(line.endswith(" ") for line in lines_of(name)[:-1])
            assert [
                w.text for w in written if w is not name and inset(w.box, 0, 8).intersects(name.box)
            ] == []


def test_only_the_name_runs_right_to_left(qapp):
    fitted = fit((Run("שרה wins 3!"),), 2000, 200, 60, 500, "left", 29)
    line, text = fitted.layout.lineAt(0), fitted.layout.text()
    first, last, verb, number, end = (line.cursorToX(text.index(letter) + 1)[0] for letter in "שרw3!")
    assert last < first < verb < number < end
