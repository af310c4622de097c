"""Bots for The Whatnot Cabinet."""
