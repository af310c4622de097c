"""Playing at a table, from the first move to the score sheet."""
