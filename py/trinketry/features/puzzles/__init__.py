"""Puzzles, built in and from a player's own mistakes."""
