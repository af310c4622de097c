"""What a box of Wunderkammer holds."""

from trinketry.games.box import Box


class WunderkammerBox(Box):
    game = "wunderkammer"


BUILT_IN = WunderkammerBox()
