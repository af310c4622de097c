"""`trinketry serve` in a process of its own, on a site that is already built."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from trinketry.cli import site

# Loopback addresses stand for the network's, so that the tests need none.
ADDRESSES = ["127.0.0.2", "127.0.0.3"]
SCRIPT = f"""
import pathlib, sys
from trinketry.cli import main, site
from trinketry.cli.site import built_site, lan

built_site.load = lambda: site.read(pathlib.Path())
lan.addresses = lambda: {ADDRESSES}
sys.exit(main.main())
"""


@contextmanager
def serving(files, *words):
    """Give the process, with the `port` and `relay` that it printed."""
    with tempfile.TemporaryDirectory() as folder:
        site.write(files, Path(folder))
        with subprocess.Popen(
            [sys.executable, "-c", SCRIPT, "serve", *map(str, words)],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(site.PACKAGE.parent), "PYTHONIOENCODING": "utf-8"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            # A shell starts background jobs deaf to Ctrl+C, and their children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        ) as process:
            try:
                first = r"Trinketry is at (http://[\d.]+:(\d+)/) \(Ctrl\+C stops it\)\n"
                process.url, port = re.fullmatch(first, process.stdout.readline()).groups()
                process.port, process.relay = int(port), process.stdout.readline().split()[-1]
                yield process
            finally:
                process.kill()
