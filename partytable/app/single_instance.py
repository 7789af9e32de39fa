"""One running app to a household: a second start hands over its file and raises the first."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

WAIT_MS = 3000


class SingleInstance(QObject):
    called = Signal(str)  # the file that a second start was given, or ""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process is gone
        self._name = "partytable-" + hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]

    def claim(self) -> bool:
        """A folder that cannot be written takes no lock, and that must not stop the game."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def call_first(self, file: Path | None) -> bool:
        from PySide6.QtCore import QDeadlineTimer, QThread
        from PySide6.QtNetwork import QLocalSocket

        socket, deadline = QLocalSocket(), QDeadlineTimer(WAIT_MS)
        while not deadline.hasExpired():  # the first may still be starting
            socket.connectToServer(self._name)
            if socket.waitForConnected(WAIT_MS):
                socket.write((os.fsencode(file.resolve()) if file else b"") + b"\0")
                socket.waitForBytesWritten(WAIT_MS)
                return True
            QThread.msleep(50)
        return False

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)  # left by a killed process
        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)

        def answer() -> None:
            socket, message = server.nextPendingConnection(), b""
            while b"\0" not in message and (socket.bytesAvailable() or socket.waitForReadyRead(200)):
                message += socket.readAll().data()
            socket.deleteLater()
            self.called.emit(os.fsdecode(message.partition(b"\0")[0]))

        server.newConnection.connect(answer)
        server.listen(self._name)

    def release(self) -> None:
        self._lock.unlock()
