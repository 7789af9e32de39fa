"""What the first paint does without. Each case needs an interpreter that has imported nothing yet."""

import subprocess
import sys

from partytable.catalog import GAMES

AT_THE_FIRST_PAINT = """
import linecache, os, sys
from partytable.app.quick_start import spare_needless_work

spare_needless_work()
from partytable.cli import main
from partytable.app.panel.scene_widget import SceneWidget

def tell(scene, event):
    print(*sys.modules, *(f"source:{path}" for path in linecache.cache), flush=True)
    os._exit(0)

SceneWidget.paintEvent = tell
main([])
"""


def output_of(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


def test_the_start_screen_is_painted_before_anything_that_it_does_not_need_is_loaded():
    loaded = set(output_of(AT_THE_FIRST_PAINT).split())
    late = ("app.setup.form", "app.corrections.rounds", "play.session", "app.panel.prompt_bar")
    late += tuple(f"games.{game.replace('-', '_')}.moves" for game in GAMES)
    assert "partytable.app.home" in loaded
    assert not loaded & {"numpy", "pyqtgraph", "email", *(f"partytable.{name}" for name in late)}
    assert not [name for name in loaded if name.startswith("source:") and name.endswith("window.py")]


def test_pydantic_still_gets_whatever_else_it_wants_from_its_plugin_loader():
    program = """
from partytable.app.quick_start import spare_needless_work
spare_needless_work()
from pydantic.plugin._loader import PYDANTIC_ENTRY_POINT_GROUP, get_plugins
print(PYDANTIC_ENTRY_POINT_GROUP, len(get_plugins()))
"""
    assert output_of(program) == "pydantic 0\n"
