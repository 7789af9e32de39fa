import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from partytable.sound.player_link import PlayerLink
from partytable.sound.speaker import Speaker
from tests.sound.listening import RATE

PATIENCE_MS = 30_000


class Listener:
    """Keeps what a speaker signals, in order."""

    def __init__(self, speaker, qtbot):
        self.qtbot = qtbot
        self.signals = []
        self.troubles = []
        speaker.blank_sounding.connect(self._keep_blank)
        speaker.speaking_changed.connect(lambda is_on: self.signals.append("start" if is_on else "end"))
        speaker.trouble.connect(self.troubles.append)
        self.speaker = speaker

    def _keep_blank(self, number):
        self.signals.append(number)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def until_obeyed(self):
        """The player answers in order, so its list of voices comes after all that was asked before."""
        with self.qtbot.waitSignal(self.speaker.voices_changed, timeout=PATIENCE_MS):
            self.speaker.findChild(PlayerLink).send("voices")


class Room:
    """Records what a null sink is given to play."""

    def __init__(self, recording, server, qtbot):
        self._recording = recording
        self._qtbot = qtbot
        self.server = server

    def so_far(self):
        return self._recording.read_bytes()

    def after(self, seconds):
        """All that was played, once this much more has been recorded."""
        size = len(self.so_far()) + seconds * RATE * 2
        self._qtbot.waitUntil(lambda: self._recording.stat().st_size > size, timeout=PATIENCE_MS)
        return self.so_far()


@pytest.fixture
def socket(monkeypatch):
    """Where the player looks for its sound server. Nothing is there without `room`."""
    if sys.platform != "linux":
        pytest.skip("the sound device can be chosen only on Linux")
    # A socket's path must be shorter than pytest's often are.
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("PULSE_COOKIE", f"{folder}/cookie")
        monkeypatch.setenv("PIPEWIRE_REMOTE", f"{folder}/no-pipewire")
        yield Path(folder) / "socket"


@pytest.fixture
def speaker(speak, socket, monkeypatch):
    monkeypatch.delenv("PARTYTABLE_SILENT", raising=False)
    monkeypatch.setenv("PARTYTABLE_SPEECH_ENGINE", "mock")
    speaker = Speaker()
    yield speaker
    speaker.close()


@pytest.fixture
def listener(speaker, qtbot):
    return Listener(speaker, qtbot)


@pytest.fixture
def room(socket, qtbot, request):
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs pulseaudio and parec")
    folder = socket.parent

    def start(*command, **options):
        own = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "XDG_CONFIG_HOME": str(folder)}
        process = subprocess.Popen(command, env=os.environ | own, stderr=subprocess.DEVNULL, **options)
        request.addfinalizer(process.wait)
        request.addfinalizer(process.kill)
        return process

    server = start(
        "pulseaudio",
        "-n",
        "--daemonize=no",
        "--use-pid-file=no",
        "--exit-idle-time=-1",
        "--load=module-null-sink sink_name=room norewinds=1",
        f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    qtbot.waitUntil(socket.exists, timeout=PATIENCE_MS)
    recording = folder / "recording"
    with recording.open("wb") as file:
        layout = f"--rate={RATE}", "--channels=1", "--format=s16le"
        start("parec", "--device=room.monitor", "--latency-msec=20", *layout, stdout=file)
    room = Room(recording, server, qtbot)
    room.after(0)
    return room
