"""`trinketry relays`: find out whether relays can carry an online table."""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Literal

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidProxy
from websockets.sync.client import ClientConnection, connect

from trinketry.cli import CommandError
from trinketry.cli.cipher import SdkCipher
from trinketry.cli.site import relay_list
from trinketry.engine.record import new_id, new_secret
from trinketry.online import keys, refusals
from trinketry.online.connection import PATIENCE
from trinketry.online.nostr import Conversation
from trinketry.online.overflow import MAX_BYTES
from trinketry.online.publisher import ECHO_PATIENCE, RECEIPT_PATIENCE
from trinketry.online.traffic import Answered, Closed, Letter, Outgoing, Receipt, Report, Subscribe

MAX_REASON = 200  # characters of a relay's own words

MEANINGS = {
    "auth-required": "it wants a login, which the page cannot give",
    "banned": "it has banned this network address",
    "pow": "it wants proof of work",
    "rate-limited": "it limits the rate, so try again in a minute",
}


class RelayError(Exception):
    """Why a relay cannot carry a table."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "relays",
        nargs="*",
        type=relay_list.argument,
        metavar="URL",
        help="with none, print the default relays and contact nobody",
    )


def run(args: argparse.Namespace) -> int:
    """Try the relays side by side, and print a line for each."""
    relays = list(dict.fromkeys(args.relays))
    if not relays:
        print("\n".join(relay_list.PUBLIC))
        return 0
    working = 0
    with ThreadPoolExecutor(len(relays)) as pool:
        for relay, trial in [(relay, pool.submit(try_relay, relay)) for relay in relays]:
            try:
                print(f"{relay} works: a post came back in {trial.result():.2f} s", flush=True)
                working += 1
            except RelayError as error:
                print(f"{relay} fails: {error}", flush=True)
    if not working:
        raise CommandError("no relay works, so online tables would not")
    return 0


def try_relay(relay: str) -> float:
    """Make the longest post of a new table, and read it on a second connection, as a friend would.

    Returns the seconds from posting to reading. Raises RelayError.
    """
    secret = new_secret()
    letter = Letter(0, secret, keys.slot_of(secret, new_id()), int(time.time()), "x" * MAX_BYTES)
    with _connected(relay) as poster:
        poster.stored_letters(secret)
        start = time.monotonic()
        poster.post(letter)
        with _connected(relay) as reader:
            if letter not in reader.stored_letters(secret):
                time.sleep(ECHO_PATIENCE)  # it may answer before it has stored
                if letter not in reader.stored_letters(secret):
                    raise RelayError("it accepted a post and did not give it back")
            return time.monotonic() - start


class _Client:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._conversation, self._requests = socket, Conversation(0, SdkCipher()), 0

    def stored_letters(self, secret: str) -> list[Letter]:
        self._requests += 1
        letters = []
        for report in self._replies(Subscribe(0, self._requests, frozenset([secret])), PATIENCE):
            match report:
                case Letter():
                    letters.append(report)
                case Answered():
                    return letters
                case Closed():
                    raise RelayError(_refusal("a request to read", report.reason))
        raise RelayError(f"it did not answer a request to read within {PATIENCE} s")

    def post(self, letter: Letter) -> None:
        for report in self._replies(letter, RECEIPT_PATIENCE):
            if isinstance(report, Receipt) and not report.is_accepted:
                raise RelayError(_refusal("a post", report.reason))
            if isinstance(report, Receipt | Letter):
                return
        raise RelayError(f"it did not answer a post within {RECEIPT_PATIENCE} s")

    def _replies(self, order: Outgoing, patience: float) -> Iterator[Report]:
        """Send an order, and give the reports that come until the time is up."""
        for text in self._conversation.write(order):
            self._socket.send(text)
        deadline = time.monotonic() + patience
        while (left := deadline - time.monotonic()) > 0:
            try:
                frame = self._socket.recv(left)
            except TimeoutError:
                return
            if isinstance(frame, str) and (report := self._conversation.read(frame)):
                yield report


@contextmanager
def _connected(relay: str) -> Iterator[_Client]:
    """Like a browser, this uses the system's proxy for any relay but one on this computer."""
    proxy: Literal[True] | None = None if relay_list.is_loopback(relay) else True
    try:
        with connect(relay, proxy=proxy, open_timeout=PATIENCE, close_timeout=1) as socket:
            yield _Client(socket)
    except ConnectionClosed:
        raise RelayError("it closed the connection") from None
    except (OSError, InvalidHandshake, InvalidProxy, UnicodeError) as error:
        raise RelayError(f"cannot connect: {_printable(str(error))}") from None


def _refusal(what: str, reason: str) -> str:
    meaning = MEANINGS.get(refusals.prefix(reason))
    said = f' with "{_printable(reason)}"' if reason else " and gave no reason"
    return f"it refused {what}{said}" + (f"; {meaning}" if meaning else "")


def _printable(text: str) -> str:
    """Shorten a stranger's text, and blank whatever could drive a terminal."""
    return "".join(character if character.isprintable() else " " for character in text[:MAX_REASON])
