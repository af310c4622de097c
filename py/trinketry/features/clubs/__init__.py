"""Clubs: one link for a group of friends, with their tables and their standings."""
