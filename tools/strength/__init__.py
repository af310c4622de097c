"""Measures of the bots that need more than the arena has. docs/strength.md has the commands."""
