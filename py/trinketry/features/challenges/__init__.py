"""Challenges: games with a twist, and three stars to earn."""
