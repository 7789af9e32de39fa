"""Keeps the screen awake during a match."""

import threading

from partytable.kit.background import make_way


def _stay_awake(holding: threading.Event, until: threading.Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        holding.set()
        until.wait()


class KeepAwake:
    """In a thread, since the desktop can be slow to answer."""

    def __init__(self) -> None:
        self._held: tuple[threading.Thread, threading.Event] | None = None

    @property
    def held(self) -> bool:
        return self._held is not None

    def hold(self, wanted: bool) -> None:
        if wanted and self._held is None:
            holding, release = threading.Event(), threading.Event()
            thread = threading.Thread(target=_stay_awake, args=(holding, release), daemon=True)
            make_way(until=lambda: holding.is_set() or not thread.is_alive())
            thread.start()
            self._held = (thread, release)
        elif not wanted and self._held:
            (thread, release), self._held = self._held, None
            make_way(until=lambda: not thread.is_alive())
            release.set()
