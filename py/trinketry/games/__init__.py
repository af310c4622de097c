"""The registry of games. docs/adding-a-game.md says how to add one."""

from trinketry.engine.protocol import Game
from trinketry.games.manifest import Manifest
from trinketry.games.whatnot.manifest import WhatnotManifest
from trinketry.games.wunderkammer.manifest import WunderkammerManifest

MANIFESTS: dict[str, Manifest] = {}
GAMES: dict[str, Game] = {}
"""The rules of each, with its built-in box."""


def register(manifest: Manifest) -> None:
    MANIFESTS[manifest.rules.name], GAMES[manifest.rules.name] = manifest, manifest.rules


register(WhatnotManifest())
register(WunderkammerManifest())
