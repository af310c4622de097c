"""Serving a home network: this computer's addresses there, and a site whose relay suits each visitor."""

import re
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from trinketry.cli.site import Files, relay_list
from trinketry.cli.site.release import with_relays
from trinketry.cli.site.server import Reply, SiteServer

EVERY_ADDRESS = "0.0.0.0"
# The likeliest first.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# The adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach.
VIRTUAL = re.compile(r"^(br-|lx[cd]|u?tun|tap|veth|virbr|wg|zt)|docker|tailscale|vbox|virtual|vmnet|vpn")


def addresses() -> list[str]:
    """Return this computer's IPv4 addresses but loopback, the likeliest first. Nothing is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(VIRTUAL.search(adapter.nice_name.lower()))
        for address in (IPv4Address(one.ip) for one in adapter.ips if one.is_IPv4):
            elsewhere = [address not in network for network in HOME_NETWORKS]
            if not address.is_loopback:
                found.append((is_virtual, address.is_link_local, elsewhere, address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(found)))


class LanServer(SiteServer):
    """Listens on every address. A visitor finds the relay under the name by which it found the site."""

    def __init__(self, files: Files, port: int) -> None:
        super().__init__(files, port, EVERY_ADDRESS)
        self.relay_port = 0
        self._with_relay = lru_cache(maxsize=16)(lambda relay: with_relays(self.files, [relay]))

    def site_for(self, host: str) -> Files:
        """Return the site for a Host header. A name that no policy can hold gets the usual relay."""
        if name := re.fullmatch(r"([\w.-]+)(:\d+)?", host):
            with suppress(ValueError):
                return self._with_relay(relay_list.checked(f"ws://{name[1]}:{self.relay_port}"))
        return self.files

    def reply(self, path: str, host: str) -> Reply:
        """Answer without the one header that, on plain http, a browser ignores and reports as an error."""
        reply = super().reply(path, host)
        reply.headers.pop("Cross-Origin-Opener-Policy", None)
        return reply
