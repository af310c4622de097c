"""`trinketry serve`: the site under the headers that it has when published, and a relay of its own."""

import argparse
import sys
from contextlib import ExitStack, suppress

import segno

from trinketry.cli import CommandError
from trinketry.cli.site import built_site, lan, relay
from trinketry.cli.site.release import with_relays
from trinketry.cli.site.server import LOOPBACK, SiteServer

# A browser keeps saved games by address, so the port must not change from one day to the next.
DEFAULT_PORT = 8000
LAST_PORT = 65535
# Far from the ports that people give a second server, and beyond all that browsers refuse.
RELAY_OFFSET = 20_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default %(default)s; 0 for a free one"
    )
    parser.add_argument("--lan", action="store_true", help="serve the home network too, and print a QR code")


def run(args: argparse.Namespace) -> int:
    """Serve until interrupted. The relay is in this process, so whatever ends one ends both."""
    addresses = lan.addresses() if args.lan else [LOOPBACK]
    if not addresses:
        raise CommandError("this computer has no IPv4 network address; join a network, or leave out --lan")
    files = built_site.load()
    try:
        server = (lan.LanServer if args.lan else SiteServer)(files, args.port)
    except OSError as error:
        raise CommandError(f"cannot use port {args.port}: {error.strerror}; try --port N") from error
    with server, ExitStack() as stack:
        relay_port = _start_relay(stack, lan.EVERY_ADDRESS if args.lan else LOOPBACK, args.port)
        relay_url = f"ws://{addresses[0]}:{relay_port}"
        server.files = with_relays(files, [relay_url])
        url, *others = (f"http://{address}:{server.server_port}/" for address in addresses)
        print(f"Trinketry is at {url} (Ctrl+C stops it)")
        print(f"Its relay for online tables is at {relay_url}")
        if isinstance(server, lan.LanServer):
            server.relay_port = relay_port
            _print_lan_instructions(url, others)
        sys.stdout.flush()
        server.serve_forever()
    return 0


def relay_ports(site_port: int) -> list[int]:
    """Return the ports to try in turn. An installed copy remembers the relay's, so they never vary."""
    if site_port == 0:
        return [0]
    usual = site_port + RELAY_OFFSET if site_port + RELAY_OFFSET <= LAST_PORT else site_port - RELAY_OFFSET
    return [usual, usual - 500, usual - 1000, 0]


def _start_relay(stack: ExitStack, address: str, site_port: int) -> int:
    *fixed, any_free = relay_ports(site_port)
    for port in fixed:
        with suppress(OSError):
            return stack.enter_context(relay.running(address, port))
    return stack.enter_context(relay.running(address, any_free))


def _print_lan_instructions(url: str, others: list[str]) -> None:
    print("Open that address on every device, this one too: an invitation holds the address it was made at.")
    if others:
        print(f"If a phone cannot reach it, try {' or '.join(others)}")
    # The compact code is drawn with half blocks, which other encodings lack.
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower().startswith("utf"))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {LAST_PORT}")
    return int(text)
