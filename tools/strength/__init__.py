"""Measures of the bots that need more than the arena has. docs/bots.md gives the commands."""
