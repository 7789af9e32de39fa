"""Starts the reader's process, asks it, and ends it when it has been idle.

Its libraries take a second to load and hold hundreds of megabytes, and a crash in them must cost no match.
"""

import base64
import os
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec

from partytable.cards.photos.photo import Photo, PhotoRefused
from partytable.cards.photos.sight import Sight
from partytable.system import own_command

IDLE_SECONDS = 15 * 60
PATIENCE_SECONDS = 60  # a virus scanner may go through the libraries at their first start


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


def _later(seconds: float, action: Callable[[], object]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


class ReaderLink:
    def __init__(
        self, command: Sequence[str] = (), idle: float = IDLE_SECONDS, patience: float = PATIENCE_SECONDS
    ) -> None:
        self._command = command or own_command("deck", "--serve")
        self._idle_seconds, self._patience = idle, patience
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: threading.Timer | None = None

    @property
    def process_id(self) -> int | None:
        process = self._process
        return process.pid if process and process.poll() is None else None

    def warm_up(self) -> None:
        """Returns at once."""

        def start() -> None:
            with suppress(PhotoRefused), self._running():
                pass

        threading.Thread(target=start, name="reader", daemon=True).start()

    def look(self, photo: Photo) -> Sight:
        """Raises `PhotoRefused`. After a crash, the next photo gets a new process."""
        with self._running() as process:
            assert process.stdin
            process.stdin.write(base64.b64encode(photo.jpeg) + b"\n")
            process.stdin.flush()
            return Sight.model_validate_json(_answer(process, b"{"))

    def close(self) -> None:
        """Returns at once, and a photo that is being read is refused."""
        if process := self._process:
            process.kill()

    @contextmanager
    def _running(self) -> Iterator[subprocess.Popen[bytes]]:
        if not is_installed():
            raise PhotoRefused("no_reader")
        with self._turn:
            if self._idle:
                self._idle.cancel()
            deadline = _later(self._patience, self.close)
            try:
                yield self._process if self._process and self.process_id else self._started()
                self._idle = _later(self._idle_seconds, self._rest)
            except (OSError, ValueError, EOFError) as error:
                self._end()
                raise PhotoRefused("not_read") from error
            finally:
                deadline.cancel()

    def _started(self) -> subprocess.Popen[bytes]:
        self._end()
        self._process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        _answer(self._process, b"ready")
        return self._process

    def _rest(self) -> None:
        with self._turn:
            if threading.current_thread() is self._idle:  # or a photo came in between
                self._end()

    def _end(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:  # which closes its pipes
                process.kill()


def _answer(process: subprocess.Popen[bytes], start: bytes) -> bytes:
    """Libraries print things too."""
    for line in process.stdout or ():
        if line.startswith(start):
            return line
    raise EOFError
