"""One running app to a household: a second start hands over its file and raises the first."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QDeadlineTimer, QDir, QLockFile, QObject, QThread, Signal

from partytable import system

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

WAIT_MS, RETRY_MS = 8000, 100


def _is_held(lock: QLockFile) -> bool:
    """Of a lock that could not be removed: unless the disk is the reason."""
    path = Path(lock.fileName())
    other = QLockFile(f"{path}.{os.getpid()}")
    is_held = os.access(path, os.W_OK) and path.is_file() and other.tryLock(0)
    other.unlock()
    return is_held


class SingleInstance(QObject):
    called = Signal(str)  # the file that a second start was given, or ""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._name = "partytable-" + hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
        # The folder may be removed or read-only, and two starts may differ on where temporary files go.
        paths = Path(QDir.tempPath(), f"{self._name}.lock"), folder / "running.lock"
        self._locks = [QLockFile(str(path)) for path in paths]

    def claim(self) -> bool:
        """False only if another is running. No lock that is left over, or cannot be taken, stops the game."""
        if not (is_ours := all(map(self._take, self._locks))):
            self.release()
        return is_ours

    def _take(self, lock: QLockFile) -> bool:
        lock.setStaleLockTime(0)  # stale only once its process is gone
        # The system knows whether a process holds the file, whatever is written in it, and then keeps it.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        return not _is_held(lock) and not self._connected()

    def _connected(self) -> "QLocalSocket | None":
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        return socket if socket.waitForConnected(RETRY_MS) else None

    def call_first(self, file: Path | None) -> Literal["answered", "gone", "silent"]:
        """The first may still be starting, or be on its way out. If it is "gone", the lock is ours."""
        deadline = QDeadlineTimer(WAIT_MS)
        while not (socket := self._connected()):
            if self.claim():
                return "gone"
            if deadline.hasExpired():
                return "silent"
            QThread.msleep(RETRY_MS)
        system.let_another_come_forward()
        socket.write((os.fsencode(file.resolve()) if file else b"") + b"\0")
        socket.waitForBytesWritten(WAIT_MS)
        # The system takes the call for a frozen app too, but only one that is awake hangs up.
        has_hung_up = socket.state() == socket.LocalSocketState.UnconnectedState
        return "answered" if has_hung_up or socket.waitForDisconnected(WAIT_MS) else "silent"

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)  # left by a killed process
        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)

        def answer() -> None:
            socket, message = server.nextPendingConnection(), b""
            while b"\0" not in message and (socket.bytesAvailable() or socket.waitForReadyRead(200)):
                message += socket.readAll().data()
            socket.close()
            socket.deleteLater()
            self.called.emit(os.fsdecode(message.partition(b"\0")[0]))

        server.newConnection.connect(answer)
        server.listen(self._name)

    def release(self) -> None:
        for lock in reversed(self._locks):
            lock.unlock()
