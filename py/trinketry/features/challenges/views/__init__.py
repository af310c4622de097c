"""The views of challenges."""
