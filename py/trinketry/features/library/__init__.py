"""My games: the list, deleting, export and import."""
