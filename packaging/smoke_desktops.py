"""The desktops that smoke.py opens the app on: each can find its window and press keys in it."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

PATIENCE_SECONDS = 60
LAPTOP, TV = "Partytable", "Partytable TV"  # the windows' titles

# Windows float, as on the desktops that most people have.
SWAY_CONFIG = """
xwayland disable
swaybg_command -
output HEADLESS-1 resolution 1366x768 position 0 0
output HEADLESS-2 resolution 1920x1080 position 1366 0
for_window [app_id=".*"] floating enable
"""


def output(*command: str) -> str:
    return subprocess.check_output(command, input="", encoding="utf-8", timeout=PATIENCE_SECONDS)


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class X11:
    """The server that DISPLAY names. It needs no window manager."""

    def focus(self, title: str) -> None:
        def window() -> str:
            search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
            return subprocess.run(search, capture_output=True, text=True).stdout.partition("\n")[0]

        wait_for("the window", window)
        output("xdotool", "windowfocus", "--sync", window(), "sleep", "1")

    def press(self, key: str) -> None:
        output("xdotool", "key", key)


class Place(NamedTuple):
    screen: str
    covers_it: bool


class Sway:
    """A Wayland compositor with a laptop's screen and a TV, neither of them real."""

    screens = ("HEADLESS-1", "HEADLESS-2")

    def places(self) -> dict[str, Place]:
        """Where the compositor shows each window, by title. The app itself cannot know."""

        def windows(node: Any) -> Iterator[Any]:
            if node.get("app_id") and node["visible"]:
                yield node
            for child in node["nodes"] + node["floating_nodes"]:
                yield from windows(child)

        return {
            window["name"]: Place(screen["name"], window["rect"] == screen["rect"])
            for screen in json.loads(output("swaymsg", "--type", "get_tree"))["nodes"]
            for window in windows(screen)
        }

    def focus(self, title: str) -> None:
        wait_for("the window", lambda: title in self.places())
        output("swaymsg", f'[title="^{title}$"] focus')
        time.sleep(1)

    def press(self, key: str) -> None:
        *held, name = key.split("+")
        # Each wtype is a new keyboard, and the app needs a moment to take in its layout.
        output("wtype", "-s", "200", *(word for each in held for word in ("-M", each)), "-k", name)


@contextmanager
def sway() -> Iterator[Sway]:
    with TemporaryDirectory() as name:
        folder, user = Path(name), {}
        (folder / "config").write_text(SWAY_CONFIG, encoding="utf-8")
        if os.geteuid() == 0:  # sway is not for root
            shutil.chown(folder, "nobody")
            user = {"user": "nobody", "group": "nogroup", "extra_groups": []}
        os.environ.pop("DISPLAY", None)  # so that Qt cannot fall back on X11
        os.environ.update(SWAYSOCK=f"{folder}/sway.socket")
        own = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
        own |= {"XDG_RUNTIME_DIR": name, "HOME": name}
        with running("sway", "--config", "config", cwd=folder, env=os.environ | own, **user):
            wait_for("the compositor", (folder / "sway.socket").exists)
            os.environ.update(WAYLAND_DISPLAY=str(next(folder.glob("wayland-?"))))
            # A keyboard that stays plugged in, or no window would have the focus between two keys.
            with running("wtype", "-", stdin=subprocess.PIPE):
                yield Sway()
