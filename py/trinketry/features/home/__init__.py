"""The first screen, and About."""
