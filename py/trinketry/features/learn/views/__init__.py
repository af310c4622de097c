"""The views of the rules."""
