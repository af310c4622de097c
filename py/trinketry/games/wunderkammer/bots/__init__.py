"""Bots for Wunderkammer."""
