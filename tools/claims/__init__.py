"""Checks the sentences of hints and reviews against the game, sharing no code with what wrote them."""
