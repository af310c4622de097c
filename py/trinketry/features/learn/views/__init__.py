"""The views that teach a game."""
