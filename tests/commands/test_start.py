import sys

import pytest

from partytable import system_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")


@pytest.fixture(autouse=True)
def x11(speak, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)


def test_without_a_screen(command):
    assert command() == (1, "", "partytable: There is no screen to open a window on: DISPLAY is not set.\n")


def test_a_missing_library_gets_the_command_that_installs_it(command, monkeypatch):
    monkeypatch.setenv("DISPLAY", "unused")
    monkeypatch.setitem(system_libraries.FOR_A_WINDOW, "libno-such-thing.so.0", "libthing0")
    monkeypatch.setattr("partytable.commands.failed_start.show", (shown := []).append)
    code, _, errors = command()
    assert errors == f"partytable: {shown[0]}\n"
    assert code == 1 and errors.endswith(" libthing0\n") and "sudo apt install" in errors
