"""Which of the laptop's addresses the phones most likely reach. Finding out sends no packet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv4Network
from typing import NamedTuple

from PySide6.QtNetwork import QNetworkInterface

# Qt's reported type is often wrong, and on Windows never virtual, so the names count too.
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wlan|wireless|trådl", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"docker|vmnet|vmware|veth|virbr|vbox|virtual|vpn|tailscale|zerotier|wireguard|nordlynx|mullvad"
    r"|^(u?tun|tap|wg|br-|bridge|zt)",
    re.IGNORECASE,
)
_FOR_IPV6_ONLY = IPv4Network("192.0.0.0/29")  # a Mac gives itself one, which never leaves the Mac
_USUAL_AT_HOME = IPv4Network("192.168.0.0/16")


class Adapter(NamedTuple):
    name: str
    address: IPv4Interface
    is_wireless: bool = False
    is_virtual: bool = False

    @property
    def is_usable(self) -> bool:
        ip = self.address.ip
        return not (ip.is_loopback or ip.is_unspecified or ip in _FOR_IPV6_ONLY)

    @property
    def is_likely(self) -> bool:
        """A link-local address means that no router has answered."""
        return not (self.is_virtual or _VIRTUAL.search(self.name) or self.address.ip.is_link_local)


def _rank(adapter: Adapter) -> tuple[bool, ...]:
    ip, network = adapter.address.ip, adapter.address.network
    return (
        not adapter.is_likely,
        network.num_addresses == 1,  # a tunnel, whatever its owner has named it
        str(ip).endswith(".1"),  # the laptop is that network's router, as for its virtual machines
        not ip.is_private,
        not (adapter.is_wireless or _WIRELESS.search(adapter.name)),
        ip not in _USUAL_AT_HOME,
    )


def ranked(adapters: Iterable[Adapter]) -> dict[str, bool]:
    """Each address, the best first, and whether it is likely. The rest are for "Try another address"."""
    found: dict[str, bool] = {}
    for adapter in sorted((each for each in adapters if each.is_usable), key=_rank):
        found.setdefault(str(adapter.address.ip), adapter.is_likely)
    return found


def own_addresses() -> dict[str, bool]:
    flags, types = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    return ranked(
        Adapter(
            interface.humanReadableName(),
            # The length is -1 where Qt does not know it.
            IPv4Interface((entry.ip().toString(), max(0, entry.prefixLength()))),
            is_wireless=interface.type() == types.Wifi,
            is_virtual=interface.type() in (types.Virtual, types.Ppp),
        )
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & flags.IsUp and interface.flags() & flags.IsRunning
        for entry in interface.addressEntries()
        if ":" not in entry.ip().toString()
    )
