"""The letter grid from phones, with one seat on paper."""

import pytest

from tests.phones.evening import FOUR

GRID = "LEMAS PÅKÖT RITLE YLDAN BORGA"


@pytest.mark.long
def test_two_rounds_of_25_tiles_with_no_key_pressed(evening, each_browser):
    host = evening.host
    asa, bo = evening.seat_pages(
        each_browser, "letter-grid", FOUR[:3], FOUR[:2], letters="sv", size=5, seconds=20, rounds=2
    )
    evening.lay(GRID)
    presses = host.presses
    asa.tap("Start the hourglass")
    evening.wait(4)
    asa.sees("Drag").drag(7, 3, 2, 1, 0).drag(20, 21, 22, 23).sees("BORG")
    bo.sees("Drag").drag(20, 21, 22, 23).sees("BORG")
    evening.until(lambda: [len(host.draft.sheet.lists.get(seat, ())) for seat in (1, 2, 3)] == [2, 1, 0])
    evening.wait(23)
    asa.sees("Cai: points, or the words?").type("4").tap("Reveal the words")
    bo.sees("Eyes on the TV")
    assert (host.scores, host.state.last.move.words) == ([2, 1, 4], {1: ("kamel", "borg"), 2: ("borg",)})
    evening.wait(30)
    bo.tap("Start the hourglass")
    evening.wait(4)
    assert (len(host.view.stage.tiles), host.presses) == (25, presses)
