"""Guests cannot press a key, so the TV shows none."""

import pytest

from partytable.app.panel.scene_widget import SceneWidget
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from tests.host import NAMES


def keys_shown(scene):
    scene.repaint()
    underlined = [one.text for one in scene.written if any(run.underlined for run in one.fitted.runs)]
    return underlined + [one.text for one in scene.written if one.text in {*"12345←↓→", "Space", "Enter"}]


@pytest.mark.parametrize("game", GAMES)
def test_keys_and_seat_numbers_are_on_the_laptop_alone(host, game):
    host.restart(tv=True)
    for reach in (lambda: None, lambda: host.set_up(game), lambda: host.press("Enter", "Esc")):
        reach()
        scenes = host.window.findChildren(SceneWidget)
        assert any(keys_shown(scene) for scene in scenes if scene.runner is host.runner and not scene.on_tv)
        assert keys_shown(host.window.screens.tv.scene) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.windowless
def test_the_start_and_the_set_up_are_calm(host, game):
    host.assert_calm()
    host.set_up(game)
    for language in LANGUAGES:
        host.games.set_language(language)
        host.assert_calm(*NAMES)
        host.assert_readable()
