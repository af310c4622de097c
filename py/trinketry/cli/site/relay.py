"""A Nostr relay in this process. It holds its posts in memory: the devices post again what it forgets."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from nostr_sdk import LocalRelayBuilder, NostrSdkError, RateLimit

# Both are for each connection, and far beyond the quickest play.
POSTS_PER_MINUTE = 60_000
SUBSCRIPTIONS = 500


@contextmanager
def running(address: str, port: int, posts_per_minute: int = POSTS_PER_MINUTE) -> Iterator[int]:
    """Listen on a port, or on any free one for 0, and give its number. OSError if it cannot be had."""
    limit = RateLimit(max_reqs=SUBSCRIPTIONS, notes_per_minute=posts_per_minute)
    builder = LocalRelayBuilder().addr(address).rate_limit(limit)  # type: ignore[no-untyped-call]
    relay = (builder.port(port) if port else builder).build()
    try:
        asyncio.run(relay.run())  # It returns once the relay listens, on threads of its own.
    except NostrSdkError as error:
        raise OSError(f"cannot start a relay on port {port}: {error}") from error
    try:
        yield urlsplit(str(asyncio.run(relay.url()))).port or port
    finally:
        relay.shutdown()
