"""Sockets to listen on, and this machine's addresses on the home network."""

import errno
import ipaddress
import socket
import sys

import ifaddr

LOOPBACK = "127.0.0.1"
_NEXT_PORTS_TRIED = 20
_HIGHEST_PORT = 65535
# In the order that home routers favour them.
_HOME_NETWORKS = [
    ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
# Containers, virtual machines and tunnels: a phone cannot reach these.
_VIRTUAL_ADAPTERS = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v",
    "tun", "utun", "tap", "wg", "bridge",
)  # fmt: skip


def bind(host: str, port: int) -> socket.socket:
    """A listening socket. Raises OSError, also when the port is busy."""
    family, kind, protocol, _, address = min(
        socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP),
        key=lambda found: found[0] != socket.AF_INET,
    )
    listener = socket.socket(family, kind, protocol)
    try:
        if sys.platform == "win32":
            # There, SO_REUSEADDR would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def bind_first_free(host: str, port: int) -> socket.socket:
    """Listen on `port`, or else on one soon after it, so that a restart finds the same again."""
    for candidate in range(port, min(port + _NEXT_PORTS_TRIED, _HIGHEST_PORT + 1)):
        try:
            return bind(host, candidate)
        except OSError as error:
            # Windows refuses access to a port that is reserved or held exclusively.
            refused_on_windows = sys.platform == "win32" and error.errno == errno.EACCES
            if error.errno != errno.EADDRINUSE and not refused_on_windows:
                raise
    return bind(host, 0)


def lan_addresses() -> list[str]:
    """This machine's private IPv4 addresses, the likeliest to reach a phone first."""
    ranked = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        for rank, network in enumerate(_HOME_NETWORKS)
        if ipaddress.ip_address(ip.ip) in network
    ]
    real = [entry for entry in ranked if not entry[0]]
    return list(dict.fromkeys(address for _, _, address in sorted(real or ranked)))


def parse_ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = parse_ip(host)
    return host == "localhost" if address is None else address.is_loopback


def page_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
