"""Keeps the connections few, so that the app can always open a file, and the phones always get through."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

from aiohttp import web

MAX_CONNECTIONS = 96  # a Mac allows 256 open files
REQUEST_SECONDS = 5
BETWEEN_TAPS_SECONDS = 60  # for a phone that is in, so that a tap seldom has to connect first
_A_BROWSERS_SHARE = 6


@dataclass
class _Connection:
    transport: asyncio.Transport
    address: str
    since: float = 0.0
    ending: asyncio.TimerHandle | None = None  # none while it is being answered


class Connections(web.Server):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._open: dict[web.RequestHandler, _Connection] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        if len(self._open) >= MAX_CONNECTIONS:
            self._end(self._least_needed())
        address, *_ = transport.get_extra_info("peername") or ("",)
        self._open[handler] = _Connection(transport, address)
        self.allow(handler, REQUEST_SECONDS)

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self.allow(handler, None)
        self._open.pop(handler, None)

    def allow(self, handler: web.RequestHandler, seconds: float | None) -> None:
        """So long for its next request to arrive whole. `None` while it waits for the laptop."""
        if connection := self._open.get(handler):
            if connection.ending:
                connection.ending.cancel()
            later = asyncio.get_running_loop().call_later
            connection.ending = None if seconds is None else later(seconds, self._end, handler)
            connection.since = time.monotonic()

    def _end(self, handler: web.RequestHandler) -> None:
        self.allow(handler, None)
        self._open.pop(handler).transport.abort()

    def _least_needed(self) -> web.RequestHandler:
        """Of the device that hoards the most, if any does, the one that has been idle the longest."""
        held = Counter(one.address for one in self._open.values())

        def waste(handler: web.RequestHandler) -> tuple[int, bool, float]:
            one = self._open[handler]
            return max(held[one.address], _A_BROWSERS_SHARE), one.ending is not None, -one.since

        return max(self._open, key=waste)
