"""Keeps the server on the one chosen address, and carries its messages to the game's thread."""

import socket
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from partytable.house.services import Services
from partytable.phones.addresses import own_addresses
from partytable.phones.book import USUAL_PORT, PhoneBook
from partytable.phones.files import served_files
from partytable.phones.laptop.darkroom import AlbumDarkroom
from partytable.phones.messages import Fetch, Join, Tap
from partytable.phones.server import Server

PORTS_TRIED = 20


def _bound(address: str, ports: Iterable[int]) -> socket.socket:
    """A port may be taken, or reserved."""
    *first, last = ports
    for port in first:
        with suppress(OSError):
            return socket.create_server((address, port))
    return socket.create_server((address, last))


class Listener(QObject):
    asked = Signal(object, object)  # a message, and the future of its answer
    _crossing = Signal(object, object)

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.server: Server | None = None
        self.error: OSError | None = None
        self.addresses: dict[str, bool] = {}  # and whether a phone is likely to reach each
        self.since = 0.0
        self._services = services
        self._chosen = ""  # by the host
        self._pinned_address = ""  # by the command line
        self._pinned_port: int | None = None
        self._crossing.connect(self.asked, Qt.ConnectionType.QueuedConnection)

    def pin(self, address: str, port: int | None) -> None:
        self._pinned_address, self._pinned_port = address, port

    def choose_next(self) -> None:
        addresses = list(self.addresses)
        at = addresses.index(self.server.address) if self.server else -1
        self._chosen = addresses[(at + 1) % len(addresses)]

    def _look_up_addresses(self) -> dict[str, bool]:
        if self._pinned_address:
            return {self._pinned_address: True}
        stand_in = self._services.network.addresses
        return dict.fromkeys(stand_in(), True) if stand_in else own_addresses()

    def _ports(self, remembered: int) -> list[int]:
        if self._pinned_port:
            return [self._pinned_port]
        if self._pinned_port == 0:  # any, so best the one that the phones know
            return [0] if remembered == USUAL_PORT else [remembered, 0]
        return [remembered, *range(USUAL_PORT, USUAL_PORT + PORTS_TRIED)]

    def follow_network(self, book: PhoneBook) -> None:
        """It stays where phones have joined, for as long as the laptop has that address."""
        self.addresses = self._look_up_addresses()
        likely = (address for address, is_likely in self.addresses.items() if is_likely)
        wanted = next((one for one in (self._chosen, book.address, *likely) if one in self.addresses), None)
        if self.server and self.server.address == wanted:
            return
        self.stop()
        self.error = None
        if wanted is None:
            return
        try:
            listening = _bound(wanted, self._ports(book.port))
        except OSError as error:
            self.error = error
            return
        names, self.since = self._services.network.names, self._services.clock()
        self.server = Server(
            listening,
            names,
            served_files(),
            self._ask,
            self._services.clock,
            AlbumDarkroom(self._services.album),
        )

    def _ask(self, message: Join | Tap | Fetch) -> Future[Any]:
        """In the server's thread."""
        answer = Future[Any]()
        answer.set_running_or_notify_cancel()
        self._crossing.emit(message, answer)
        return answer

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None
