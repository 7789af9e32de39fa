"""No secret is shown, told or spoken before its time."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication

from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.play.commands import Supplied
from partytable.sound.speaker import Cue, Speaker
from tests.games.varsta_spraket.dealing import GAME, entry, look, only_own_cards_left, wait

SECRET = "xylofonzebra"
EDGE_NOISE = 8  # of 255: the edges of large glyphs vary a little with the state of Qt's font cache


def largest_difference(one, other):
    first, second = (np.frombuffer(image.constBits(), np.uint8).astype(np.int16) for image in (one, other))
    return np.abs(first - second).max()


def start(host, *, tv=False, **options):
    host.open(tv=tv).start(GAME, no_box=True, letters="en", **options)
    only_own_cards_left(
        host.services.documents,
        OwnCard(kind="word_creator", text=SECRET),
        OwnCard(kind="duel", text="quizzle", answer=SECRET),
        OwnCard(kind="examen", text="What is it?", answer=SECRET),
    )
    return host


def outside_the_stage(host):
    """Every text in any window, the history's rows and the undo label among them."""
    texts = [host.line, *(action.label for action in host.offers)]
    texts += [" ".join(host.running.game.parts.wording.line(step)) for step in host.running.match.steps()]
    for widget in QApplication.allWidgets():
        texts += [
            widget.accessibleName(),
            widget.accessibleDescription(),
            widget.toolTip(),
            str(widget.property("text")),
        ]
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            texts += [str(model.itemData(model.index(row, 0))) for row in range(model.rowCount())]
    return "\n".join(texts)


def seen_on(host):
    assert SECRET not in outside_the_stage(host)
    tv = host.services.room.has_tv and SECRET in host.shown(tv=True)
    return {screen for screen, shows in (("laptop", SECRET in host.shown()), ("tv", tv)) if shows}


@pytest.fixture(autouse=True)
def cues(monkeypatch):
    """Nothing is ever spoken in this game."""
    cued, spoken = [], []
    monkeypatch.setattr(Speaker, "cue", lambda self, cue: cued.append(cue))
    monkeypatch.setattr(Speaker, "say", lambda self, *words: spoken.append(words))
    yield cued
    assert spoken == []


def test_a_secret_shows_after_the_countdown_and_only_while_the_key_is_held(unopened, cues):
    host = start(unopened)
    host.press("R")
    assert seen_on(host) == set()
    host.hold("S")
    for count in "321":
        assert {"Everyone but Åsa, close your eyes!", count} <= set(host.texts())
        assert seen_on(host) == set()
        wait(host, 1)
    assert seen_on(host) == {"laptop"}
    host.release("S")
    assert seen_on(host) == set() and host.line.startswith("Open your eyes!")
    wait(host, 1)
    assert cues == [Cue.TICK] * 3 + [Cue.GO]
    host.hold("S")
    assert seen_on(host) == set()


def test_a_tap_or_a_stall_shows_nothing(unopened):
    host = start(unopened)
    host.press("R", "S")
    wait(host, 5)
    assert seen_on(host) == set() and host.line == "Keep the key down through the countdown."
    host.hold("S")
    host.now += 60
    host.runner.wake()
    assert seen_on(host) == set()


def test_a_repeat_that_looks_like_a_new_press_does_not_start_the_countdown_again(unopened, cues):
    host = start(unopened)
    host.press("R")
    host.hold("S")
    for _ in range(8):
        wait(host, 0.5)
        host.release("S")
        host.runner.press("S")
    assert seen_on(host) == {"laptop"} and Cue.GO not in cues


def test_a_laptop_beside_a_tv_keeps_the_secret_from_it(unopened):
    host = start(unopened, tv=True)
    host.press("R")
    assert "Pass the laptop to Åsa" in host.host_view.line.todo
    host.hold("S")
    assert seen_on(host) == {"laptop"}
    wait(host, 5)
    assert seen_on(host) == {"laptop"} and SECRET not in repr(host.view)
    host.release("S")
    assert seen_on(host) == set()
    host.press("Esc", "O", "S", "Space")
    assert "Who guessed right?" in host.host_view.line.todo


def test_with_no_tv_of_its_own_the_laptop_is_public(host):
    host.start(GAME, no_box=True).press("R")
    host.hold("S")
    assert "Everyone but Åsa, close your eyes!" in host.texts() and entry(host).text not in host.texts()


@pytest.mark.parametrize("key", ["D", "O"])
def test_nothing_on_the_tv_depends_on_the_dialect_or_occupation(unopened, key):
    """The answer is among the names on the sheet, so here the whole picture is compared."""
    host = unopened.open(tv=True).start(GAME, no_box=True)
    host.press(key)
    card = host.draft.card
    pictures = []
    for answer in card.choices[:2]:
        changed = card.but(entries=(card.entries[0].but(answer=answer),))
        host.runner.send(Supplied(host.draft.but(card=changed, is_seen=False)))
        before = host.window.screens.tv.grab().toImage()
        host.hold("S")
        assert answer in host.texts() and answer not in outside_the_stage(host)
        pictures.append((before, host.window.screens.tv.grab().toImage()))
        host.release("S")
    assert max(largest_difference(one, other) for one, other in zip(*pictures, strict=True)) <= EDGE_NOISE
    assert largest_difference(*pictures[0]) > 100  # the measure does see the curtain


INTERRUPTIONS = {
    "focus": lambda host: QApplication.focusWidget().clearFocus(),
    "cable out": lambda host: host.window.screens.lose_screen(),
    "screen changed": lambda host: host.window.screens.expect_change(),
    "full screen": lambda host: host.press("F11"),
    "rules": lambda host: host.press("F1"),
    "menu": lambda host: host.press("T", "Esc"),
    "another game": lambda host: (host.games.activate("cowardly-bat"), host.games.activate(GAME)),
}


@pytest.mark.parametrize("tv", [False, True])
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_a_secret_vanishes_though_the_key_is_still_down(unopened, interruption, tv):
    host = start(unopened, tv=tv)
    host.press("R")
    look(host)
    assert "laptop" in seen_on(host)
    INTERRUPTIONS[interruption](host)
    wait(host, 4)
    assert seen_on(host) == set()


def test_the_mouse_can_hold_too(unopened):
    host = start(unopened)
    host.press("R")
    held = next(button for button in host.page.panel.bar.buttons if button.offer.key == "S")
    QTest.mousePress(held, Qt.MouseButton.LeftButton)
    wait(host, 3)
    assert seen_on(host) == {"laptop"}
    QTest.mouseRelease(held, Qt.MouseButton.LeftButton)
    assert seen_on(host) == set()


def test_a_restart_in_mid_look_resumes_with_the_secret_covered(unopened):
    host = start(unopened)
    host.press("R")
    look(host)
    host.restart(tv=True).press("Space")
    assert entry(host).text == SECRET and seen_on(host) == set()


@pytest.mark.parametrize("keys", ["R", "U 2", "E"])
def test_a_restart_uncovers_no_answer_and_a_verdict_tells_it(unopened, keys):
    host = start(unopened)
    host.press(*keys.split())
    host.restart(tv=True).press("Space")
    assert SECRET in repr(host.draft) and seen_on(host) == set()
    host.press("N")
    assert SECRET in host.shown(tv=True)
