from collections import Counter

import pytest

from partytable.words.bag import full_bag

pytestmark = pytest.mark.windowless


def sizes(police):
    return [len(police.racks().get(seat, "")) for seat in sorted(police.table.scores)]


def test_letters_are_dealt_moved_and_fined_and_undo_never_redraws(police):
    police.begin(app_holds_bag=True)
    history = [police.racks()]
    for keys in (
        ("D", "2", "3", "Enter"),
        ("U", "1", "2", "Enter"),
        ("W", "1", "3", "Enter"),
        ("T", "I", "Right", "2", "+", "Enter"),
        ("T", "I", "Right", "Right", "3", "-", "Enter"),
    ):
        police.press(*keys)
        assert sizes(police) == police.scores
        assert "bag" not in police.line and "give" not in police.line
        history.append(police.racks())
    police.make("dialect", refused=True)
    history.append(police.racks())
    assert sizes(police) == police.scores == [1, 3, 1]
    assert history[2][2] == history[1][2] + history[1][1][-1], "the duel's tile changes hands"
    police.come_back()
    for racks in history[-2::-1]:
        police.make("undo")
        assert police.racks() == racks
    for racks in history[1:]:
        police.press("Ctrl+Y")
        assert police.racks() == racks


def test_an_amendment_moves_only_the_tiles_that_it_must(police):
    police.begin(app_holds_bag=True).press("W", "1", "Enter", "D", "1", "3", "Enter")
    before = police.racks()
    police.make("amend", changes=[{"number": 1, "to": {"move": "word_stress", "winners": [3]}}])
    assert police.racks() == {1: before[1][0], 2: before[2], 3: before[3] + before[1][1]}
    police.press("Backspace")
    assert police.racks() == before


def test_the_app_can_take_the_bag_in_mid_match(police):
    police.at_final((9, 7, 5))
    police.make("set_options", options={"no_box": True})
    racks = police.racks()
    assert sizes(police) == [9, 7, 5]
    for options in ({"app_holds_bag": False}, {"app_holds_bag": True}, {"letters": "en"}):
        police.make("set_options", options=options)
    assert Counter("".join(police.racks().values())) <= Counter(full_bag("en"))
    police.press("Backspace")
    assert police.racks() == racks


def test_racks_are_hidden_until_the_sand_runs_and_while_it_is_paused(police_with_tv):
    police = police_with_tv.at_final((9, 7, 5), app_holds_bag=True)
    racks = police.racks()

    def assert_hidden(*, tv=True):
        wording = police.running.game.parts.wording
        lines = [wording.line(step) for step in police.running.match.steps()]
        told = repr((police.view, police.host_view, police.offers, lines))
        assert not any(rack in told for rack in racks.values())
        assert police.tiles() == police.tiles(tv=tv) == ""

    for key in ("1", "Enter", "P", "Space", "1", "P"):
        police.press(key)
        assert_hidden()
    police.wait(5)
    assert police.tiles(tv=True) == "".join(racks.values())
    police.press("Space")
    assert_hidden()
    police.press("Space")
    police.wait(5)
    police.come_back()
    assert_hidden(tv=False)
    police.run_the_sand()
    assert police.tiles() == "".join(racks.values())


def test_the_finals_words_are_no_tiles_and_its_undo_keeps_the_racks(police):
    police.at_final(app_holds_bag=True).run_the_sand()
    racks = police.racks()
    police.press("Enter")
    for count in "312":
        police.type(count)
    assert police.saved().match.last.move.racks == racks
    police.come_back()
    police.press("Backspace")
    assert police.tiles() == "".join(racks.values())
