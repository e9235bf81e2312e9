"""Where the server listens, and what it may be called. No packet is sent to learn either."""

import errno
import os
import socket
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8716
# Adapters that lead to containers, virtual machines and tunnels, and not to the room.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tailscale")


def listen(port: int | None, earlier: int, *, share: bool) -> socket.socket:
    """A resumed room takes its `earlier` port again, since its pages are still calling there."""
    address = EVERY_ADDRESS if share else LOOPBACK
    if port == 0 and earlier:
        try:
            return _bound(address, earlier)
        except OSError:
            pass
    port = earlier or USUAL_PORT if port is None else port
    try:
        return _bound(address, port)
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        cause = "is in use by another program" if is_busy else f"cannot be used ({error.strerror})"
        raise ValueError(f"Port {port} {cause}; add --port 0 to take a free one.") from None


def _bound(address: str, port: int) -> socket.socket:
    # Elsewhere this only skips the wait after a restart, but Windows would share a busy port.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen(512)
    except OSError:
        listener.close()
        raise
    return listener


def room_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to reach a phone first."""
    found = [
        (_is_virtual(adapter.nice_name.lower()), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not ip.is_loopback]
    usable.sort(key=lambda each: (each[1].is_link_local, each[0], not each[1].is_private))
    return list(dict.fromkeys(str(ip) for _, ip in usable))


def _is_virtual(name: str) -> bool:
    return name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)


def own_names(*, share: bool) -> frozenset[str]:
    """Any other name may be a stranger's, pointed here to get round a browser's rules."""
    names = {"localhost", LOOPBACK}
    if share:
        machine = socket.gethostname().lower().partition(".")[0]
        names |= {machine, f"{machine}.local", *room_addresses()}
    return frozenset(names)
