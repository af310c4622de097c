"""The pictures on the tiles and the board. Icons are from game-icons.net."""

# In the order of TYPES. Slanted, pointed, upright, fanned and eared: the outlines differ even at 18 px.
TYPE_ICONS: tuple[str, ...] = ("oak-leaf", "cut-diamond", "spiral-bottle", "scallop", "rabbit")

SWEEP_ICON = "broom"
DIP_ICON = "present"
CROWN_ICON = "queen-crown"
BAG_ICON = "swap-bag"
RIVAL_ICON = "raven"
