"""Keeps the screen awake during a match."""

import threading


def _stay_awake(until: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        until.wait()


class KeepAwake:
    """In a thread, since the desktop can be slow to answer."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    @property
    def held(self) -> bool:
        return self._release is not None

    def hold(self, wanted: bool) -> None:
        if wanted and self._release is None:
            self._release = threading.Event()
            threading.Thread(target=_stay_awake, args=(self._release,), daemon=True).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None
