from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRectF

from partytable.core.languages import LANGUAGES
from partytable.scene.race import columns
from partytable.scene.view import SeatView
from tests.cases import long
from tests.host import CROWD


@pytest.mark.parametrize("seats", [2, long(4), long(5), 6, long(7), 10])
def test_long_names_notes_and_two_digit_scores_stay_readable(host, seats):
    host.start("varsta-spraket", [CROWD[5], *CROWD[: seats - 1]], target=30)
    for seat in (1, 2):
        host.make("adjust", seat=seat, by=20)
    for language in LANGUAGES:
        host.games.set_language(language)
        host.assert_readable(((640, 360), (480, 360)))


@pytest.mark.parametrize(("width", "is_above"), [(1100, True), (1730, False)])
def test_a_long_name_goes_above_a_track_that_it_would_squeeze(width, is_above):
    ruler = SimpleNamespace(measure=lambda *_: SimpleNamespace(width=420), common_size=lambda *_: 50)
    shared = columns(ruler, QRectF(0, 0, width, 120), [SeatView(1, "Farbror Sven-Erik", 0)], 0)
    assert (shared.name == 0) == is_above
