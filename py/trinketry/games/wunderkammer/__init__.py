"""Wunderkammer, by Philip Glofcheskie."""
