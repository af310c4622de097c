"""The views of the puzzles."""
