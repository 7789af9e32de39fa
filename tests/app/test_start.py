"""What the first paint does without. It needs an interpreter that has imported nothing yet."""

import subprocess
import sys
from importlib.util import find_spec

from partytable.catalog import GAMES

AT_THE_FIRST_PAINT = """
import os, sys

from partytable.cli import main
from partytable.app.panel.scene_widget import SceneWidget

def tell(scene, event):
    print(*sys.modules, flush=True)
    os._exit(0)

SceneWidget.paintEvent = tell
main([])
"""


def output_of(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


def test_the_start_screen_is_painted_before_anything_that_it_does_not_need_is_loaded():
    loaded = set(output_of(AT_THE_FIRST_PAINT).split())
    late = ("setup.flow", "story.commands", "phones.laptop", "play.match_flow", "app.panel.prompt_bar")
    late += tuple(f"games.{game.replace('-', '_')}.moves" for game in GAMES)
    assert all(find_spec(f"partytable.{name}") for name in late)
    assert "partytable.app.home" in loaded
    assert not loaded & {"numpy", "pyqtgraph", *(f"partytable.{name}" for name in late)}


LEFT_ALONE = """
import os, sys

from PySide6.QtCore import QTimer

from partytable.cli import main
from partytable.app.panel.scene_widget import SceneWidget

def look():
    if all(name in sys.modules for name in {late}):
        os._exit(0)
    QTimer.singleShot(20, look)

SceneWidget.paintEvent = lambda scene, event: look()
main([])
"""


def test_the_games_are_loaded_while_the_start_screen_waits():
    late = [f"partytable.games.{game.replace('-', '_')}.flow" for game in GAMES]
    assert subprocess.run([sys.executable, "-c", LEFT_ALONE.format(late=late)], timeout=60).returncode == 0
