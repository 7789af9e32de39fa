"""Starts the player process and carries messages to and from it.

Loading Qt's sound libraries and asking the system for devices and voices hold Python's lock, so in a
thread they would still freeze the window. In a process they cannot, and a crashing driver costs no match.
"""

import os
import weakref

import shiboken6
from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from partytable.sound.messages import decoded, encoded
from partytable.system import own_command

_MOST_STARTS = 3
_GRACE_MS = 200


def _end(process: QProcess) -> None:
    if shiboken6.isValid(process) and process.state() != QProcess.ProcessState.NotRunning:
        process.blockSignals(True)
        process.closeWriteChannel()
        if not process.waitForFinished(_GRACE_MS):
            process.kill()
            process.waitForFinished()


class PlayerLink(QObject):
    told = Signal(object)
    lost = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._starts_left = 0 if os.environ.get("PARTYTABLE_SILENT") else _MOST_STARTS
        self.uses_system_voices = True  # from its next start
        self._process = QProcess()
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._follow)
        weakref.finalize(self, _end, self._process)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def start(self) -> None:
        if self.is_running or not self._starts_left:
            return
        self._starts_left -= 1
        environment = QProcessEnvironment.systemEnvironment()
        # macOS reports on speech through its own run loop, which Qt otherwise runs only for windows.
        environment.insert("QT_EVENT_DISPATCHER_CORE_FOUNDATION", "1")
        environment.insert("OPENBLAS_NUM_THREADS", "1")  # Or numpy starts a thread for each core.
        if not self.uses_system_voices:
            environment.insert("PARTYTABLE_SPEECH_ENGINE", "none")  # Qt's name for no engine
        self._process.setProcessEnvironment(environment)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        program, *arguments = own_command("say", "--serve")
        self._process.start(program, arguments)

    def send(self, *message: object) -> None:
        self.start()
        if self.is_running:
            self._process.write(encoded(*message))

    def close(self) -> None:
        self._starts_left = 0
        _end(self._process)

    def _read(self) -> None:
        while self._process.canReadLine():
            self.told.emit(decoded(bytes(self._process.readLine().data())))

    def _follow(self) -> None:
        if not self.is_running:
            self.lost.emit()
