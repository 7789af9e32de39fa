"""The phones' server, in a thread of its own. It holds no game: only the pad that each phone was last given.

Phones poll and post, since Safari can hang a WebSocket on plain http.
"""

import asyncio
import base64
import hashlib
import json
import logging
import socket
import threading
import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import TypeAdapter, ValidationError

from partytable.phones import messages
from partytable.phones.connections import BETWEEN_TAPS_SECONDS, REQUEST_SECONDS, Connections
from partytable.phones.messages import Allowance, Fetch, Join, PhotoTap, Poll, Rejected, Tap
from partytable.phones.sealing import ENVELOPE_BYTES, SEALED, LaptopSeal, Opened

POLL_SECONDS = 10  # the page takes a longer silence for a lost laptop
ASLEEP_SECONDS = 6
SENDING_SECONDS = 0.01
PHOTO_SECONDS = 20  # to arrive
Posted = Join | Poll | Tap | Fetch
_ROUTES: dict[str, type[Posted]] = {
    "/join": Join,
    "/poll": Poll,
    "/tap": Tap,
    "/photo": PhotoTap,
    "/picture": Fetch,
}
_FIELDS = TypeAdapter(dict[str, str])
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}
# aiohttp would quote every malformed request.
_SILENCE = logging.Logger("phones", logging.CRITICAL + 1)


class Darkroom(Protocol):
    def develop(self, data: bytes, *, is_card: bool) -> tuple[str, bool]:
        """Gives the photo's name, and whether it is new. Slow. Raises `Rejected`."""

    def discard(self, name: str) -> None: ...


def _allowance(phones: int = 1) -> Allowance:
    return Allowance(2 * phones * messages.REQUESTS_A_SECOND, phones * messages.REQUESTS_A_SECOND)


@dataclass
class _Client:
    pad: bytes = b""
    version: str = ""
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    polls: int = 0
    developing: asyncio.Lock = field(default_factory=asyncio.Lock)
    fetching: asyncio.Lock = field(default_factory=asyncio.Lock)
    heard: float = field(default_factory=time.monotonic)
    allowance: Allowance = field(default_factory=_allowance)

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


def _spend(allowance: Allowance) -> None:
    if not allowance.has_room(time.monotonic()):
        raise Rejected(429, "slow_down")
    allowance.spend()


def _refusal(rejection: Rejected) -> tuple[int, bytes]:
    return rejection.status, json.dumps({"error": rejection.code}).encode()


async def _posted(request: web.BaseRequest) -> bytes:
    if request.method != "POST" or request.path not in _ROUTES:
        raise Rejected(404, "not_found")
    if request.headers.get("Origin") != f"http://{request.headers['Host']}":
        raise Rejected(403, "wrong_origin")
    if request.content_length is None:
        raise Rejected(411, "no_length")
    limit = messages.MAX_PHOTO_BYTES if request.path == "/photo" else messages.MAX_MESSAGE_BYTES
    if request.content_length > limit + ENVELOPE_BYTES:
        raise Rejected(413, "too_large")
    try:
        return await request.content.read()
    except (HttpProcessingError, web.RequestPayloadError):
        raise Rejected(400, "malformed") from None


def _message(path: str, opened: Opened) -> tuple[Posted, bytes]:
    """With a photo's bytes."""
    fields, _, picture = opened.plain.partition(b"\n") if path == "/photo" else (opened.plain, b"", b"")
    try:
        return _ROUTES[path].model_validate(_FIELDS.validate_json(fields) | {"token": opened.token}), picture
    except ValidationError:
        raise Rejected(400, "malformed") from None


class Server:
    def __init__(
        self,
        listening: socket.socket,
        names: Collection[str],
        files: Mapping[str, tuple[bytes, str]],
        ask: Callable[[Join | Tap | Fetch], Future[Any]],
        clock: Callable[[], float],
        darkroom: Darkroom,
    ) -> None:
        """`ask` hands a message to the game's thread. Its answer is for the phone's owner to read, or to a
        `Fetch`, a slow function that gives the JPEG.
        """
        self.address, self.port = listening.getsockname()
        self.is_reached = False
        self._hosts = {f"{name}:{self.port}" for name in (self.address, *names)}
        self._hosts |= {host.removesuffix(":80") for host in self._hosts}
        self._files, self._ask, self._clock, self._darkroom = files, ask, clock, darkroom
        self._clients: dict[str, _Client] = {}
        self._knows_the_phones = asyncio.Event()
        self._strangers = _allowance(4)
        self._seal = LaptopSeal()
        # Windows' usual loop would take over this thread's signals.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listening,), name="phones", daemon=True)
        self._thread.start()

    # From the game's thread

    def publish(self, pads: Mapping[str, bytes]) -> None:
        """By token. A phone that is left out is cut off.

        It waits while they are sent: the two threads can only take turns, and phones go before a repaint.
        """
        sent = threading.Event()
        self._loop.call_soon_threadsafe(self._take, pads, sent)
        sent.wait(SENDING_SECONDS)

    def awake(self) -> frozenset[str]:
        recent = time.monotonic() - ASLEEP_SECONDS
        return frozenset(token for token, one in self._clients.items() if one.polls or one.heard > recent)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    # In its own

    def _run(self, listening: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        self._connections = Connections(
            self._respond, handler_cancellation=True, logger=_SILENCE, access_log=None, auto_decompress=False
        )
        # Or quitting waits for the open polls.
        runner = web.ServerRunner(self._connections, shutdown_timeout=0.1)
        await runner.setup()
        # asyncio accepts a whole backlog before any of it can be counted, so only the system gets a long one.
        await web.SockSite(runner, listening, backlog=4).start()
        listening.listen()
        await self._stopping.wait()
        await runner.cleanup()

    def _take(self, pads: Mapping[str, bytes], sent: threading.Event) -> None:
        self._knows_the_phones.set()
        # Replaced whole, since the game's thread reads it.
        before, self._clients = (
            self._clients,
            {token: self._clients.get(token) or _Client() for token in pads},
        )
        for token, client in (before | self._clients).items():
            if client.pad != (pad := pads.get(token, b"")):
                client.pad, client.version = pad, hashlib.blake2s(pad, digest_size=8).hexdigest()
                client.wake()
        self._loop.call_soon(sent.set)  # after the polls that have just been woken

    async def _respond(self, request: web.BaseRequest) -> web.Response:
        status, patience = 200, REQUEST_SECONDS
        try:
            if request.headers.get("Host") not in self._hosts:
                raise Rejected(403, "wrong_host")
            self.is_reached = True
            if request.method in ("GET", "HEAD") and request.path in self._files:
                body, content_type = self._files[request.path]
            elif (request.method, request.path) == ("GET", "/key"):
                body, content_type = self._seal.public_key, "application/octet-stream"
            else:
                if request.path == "/photo":
                    self._connections.allow(request.protocol, PHOTO_SECONDS)
                opened = self._seal.open(await _posted(request))  # first, so that a copy touches nothing
                self._connections.allow(request.protocol, None)
                try:
                    plain = await self._answer(*_message(request.path, opened))
                    patience = BETWEEN_TAPS_SECONDS
                except Rejected as rejection:
                    status, plain = _refusal(rejection)
                body, content_type = opened.reply(plain), SEALED
        except Rejected as rejection:
            (status, body), content_type = _refusal(rejection), "application/json"
        self._connections.allow(request.protocol, patience)
        return web.Response(status=status, body=body, headers={**_HEADERS, "Content-Type": content_type})

    async def _answer(self, message: Posted, picture: bytes) -> bytes:
        await self._knows_the_phones.wait()  # or one that is back first after a restart would be turned away
        client = self._clients.get(message.token)
        _spend(client.allowance if client else self._strangers)
        if client:
            client.heard = time.monotonic()
        elif not isinstance(message, Join):
            raise Rejected(401, "unknown_phone")
        if client and isinstance(message, PhotoTap):
            return json.dumps({"said": await asyncio.shield(self._photo(client, message, picture))}).encode()
        if isinstance(message, Fetch):
            assert client
            return await asyncio.shield(self._picture(client, message))
        if not isinstance(message, Poll):
            # A phone that hangs up must not cancel what the game's thread is doing.
            said = await asyncio.shield(asyncio.wrap_future(self._ask(message)))
            return json.dumps({"said": said}).encode()
        assert client
        return await self._poll(client, message.seen)

    async def _photo(self, client: _Client, tap: PhotoTap, picture: bytes) -> str:
        """One that the game has no use for is not kept."""
        if client.developing.locked():
            raise Rejected(429, "slow_down")
        async with client.developing:
            name, is_new = await asyncio.to_thread(
                self._darkroom.develop, picture, is_card=tap.kind == "card"
            )
            is_used = False
            try:
                said: str = await asyncio.wrap_future(self._ask(tap.but(text=name)))
                is_used = not said
                return said
            finally:
                if is_new and not is_used:
                    self._darkroom.discard(name)

    async def _picture(self, client: _Client, fetch: Fetch) -> bytes:
        if client.fetching.locked():
            raise Rejected(429, "slow_down")
        async with client.fetching:
            jpeg = await asyncio.to_thread(await asyncio.wrap_future(self._ask(fetch)))
        return b'{"jpeg":"%b"}' % base64.b64encode(jpeg)

    async def _poll(self, client: _Client, seen: str) -> bytes:
        if client.polls >= messages.POLLS_AT_ONCE:
            raise Rejected(429, "slow_down")
        client.polls += 1
        try:
            if seen == client.version:
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await client.changed.wait()
        finally:
            client.polls, client.heard = client.polls - 1, time.monotonic()
        if not client.pad:
            raise Rejected(401, "unknown_phone")
        return b'{"now":%.3f,"version":"%b","pad":%b}' % (self._clock(), client.version.encode(), client.pad)
