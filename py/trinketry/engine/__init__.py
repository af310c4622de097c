"""A game as its record: the dealer, the match, and the code that a link carries."""
