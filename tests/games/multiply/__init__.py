"""Multiply, a tiny game with only the parts that a game must have. docs/adding-a-game.md explains it.

In each of four rounds a die is rolled. Each player plays a card from 1 to 4, and scores it times the die.
"""
