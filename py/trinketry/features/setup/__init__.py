"""Starting a game, and choosing who sits where."""
