"""How The Whatnot Cabinet is shown and told."""
