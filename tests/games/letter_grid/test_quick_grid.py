"""The start screen's grid and hourglass, on the laptop and on phones that have no seat."""

import pytest

from tests.phones.evening import Evening

pytestmark = pytest.mark.windowless


def tiles(host):
    return host.view.stage.tiles


def test_two_presses_start_a_grid_and_one_more_another(host):
    host.press("G", "Space")
    assert tiles(host) is None
    host.wait(34)
    first = tiles(host)
    assert host.runner.laptop.layout.choices[0].label == "Another grid"
    host.press("Space")
    host.wait(4)
    assert len(tiles(host)) == 16 and tiles(host) != first
    host.press("Backspace")
    assert tiles(host) == first


def test_it_keeps_its_own_letters_and_time(host):
    host.press("G", "A", "A", "Up")
    host.restart().press("G")
    assert "Letters: Danish" in host.texts() and host.state.seconds == 35
    assert "letter-grid" not in host.services.preferences.house_rules


def test_a_slip_of_esc_does_not_lose_the_grid(host):
    host.press("G", "Space")
    host.wait(5)
    grid = tiles(host)
    host.press("Esc", "Esc", "Space")
    host.wait(34)
    assert tiles(host) == grid
    host.press("Esc", "Enter")
    assert "What shall we play?" in host.texts()


def test_any_phone_writes_and_sees_its_own_result(unopened):
    evening = Evening(unopened)
    host, asa, nameless = evening.host, evening.remote("Åsa"), evening.caller()
    host.press("G", "A")
    evening.lay()
    nameless.tap("Start the hourglass")
    evening.wait(4)
    for caller, words in ((asa, "kamel pi hus"), (nameless, "köld")):
        caller.send(next(offer for offer in caller.pad["offers"] if offer["place"] == "hidden"), words)
    evening.wait(33)
    assert (asa.pad["title"], nameless.pad["title"]) == ("2 words", "1 word")
    assert [word for word, _ in asa.pad["words"]] == ["✓ KAMEL", "✓ PI", "✗ HUS"]
    assert (asa.pad["crib"], nameless.pad["crib"]) == (["HUS · Not in the grid: there is no H"], [])
    assert {"Åsa", "Player 2"} <= set(host.texts(tv=True))
    nameless.tap("Another grid")
    assert host.state.sand == "countdown"


def test_any_phone_sees_and_starts_the_hourglass(unopened):
    evening = Evening(unopened)
    one, other = evening.caller(), evening.caller()
    evening.host.press("H")
    other.tap("1 min").tap("Start the hourglass")
    assert evening.host.state.sand == "running" and one.pad["hourglass"]["seconds"] == 60
