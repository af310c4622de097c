"""A script of ours together with what it imports from npm."""

import json

from trinketry.cli.builder import node
from trinketry.cli.builder.browsers import LEAST


def bundle(script: bytes) -> bytes:
    """Return one minified module that imports nothing, and that the oldest browsers can read."""
    inputs = {"module.js": script, "least.json": json.dumps(LEAST).encode()}
    return node.run_script("bundle.mjs", inputs)["module.js"]
