"""The registry of games. docs/adding-a-game.md says how to add one."""

from trinketry.engine.protocol import Game
from trinketry.games.manifest import Manifest, ManifestWithBoxes
from trinketry.games.whatnot.manifest import WhatnotManifest
from trinketry.games.wunderkammer.manifest import WunderkammerManifest

MANIFESTS: dict[str, Manifest] = {}
GAMES: dict[str, Game] = {}
"""The rules of each, with its first built-in box."""
WITH_BOXES: dict[str, ManifestWithBoxes] = {}
"""The games for which players can make their own boxes."""


def register(manifest: Manifest) -> None:
    MANIFESTS[manifest.rules.name], GAMES[manifest.rules.name] = manifest, manifest.rules
    if isinstance(manifest, ManifestWithBoxes):
        WITH_BOXES[manifest.rules.name] = manifest


register(WhatnotManifest())
register(WunderkammerManifest())
