"""Which of the laptop's addresses the phones most likely reach. Finding out sends no packet."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QNetworkInterface

# Qt's reported type is often wrong, so the names count too.
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wlan|wireless|trådl", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"docker|vmnet|vmware|veth|virbr|vbox|virtual|vpn|tailscale|zerotier|wireguard|^(u?tun|tap|wg|br-|bridge|zt)",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    name: str
    address: str
    is_up: bool = True
    is_wireless: bool = False
    is_virtual: bool = False


def ranked(adapters: Iterable[Adapter]) -> list[str]:
    """The best first. The unlikely ones are kept, for "Try another address"."""

    def is_usable(adapter: Adapter) -> bool:
        address = ip_address(adapter.address)
        return adapter.is_up and address.version == 4 and not (address.is_loopback or address.is_unspecified)

    def rank(adapter: Adapter) -> tuple[bool, ...]:
        address = ip_address(adapter.address)
        return (
            adapter.is_virtual or bool(_VIRTUAL.search(adapter.name)) or address.is_link_local,
            adapter.address.endswith(".1"),
            not address.is_private,
            not (adapter.is_wireless or _WIRELESS.search(adapter.name)),
        )

    return list(dict.fromkeys(adapter.address for adapter in sorted(filter(is_usable, adapters), key=rank)))


def own_addresses() -> list[str]:
    flags, types = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    return ranked(
        Adapter(
            interface.humanReadableName(),
            entry.ip().toString().partition("%")[0],
            is_up=bool(interface.flags() & flags.IsUp and interface.flags() & flags.IsRunning),
            is_wireless=interface.type() == types.Wifi,
            is_virtual=interface.type() == types.Virtual,
        )
        for interface in QNetworkInterface.allInterfaces()
        for entry in interface.addressEntries()
    )
