"""The shared screen: a TV or laptop that follows a club from table to table."""
