"""Pairing: one person's key, clubs and tables on several devices."""
