"""The screen on which devices are paired."""
