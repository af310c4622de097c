"""The views of My games."""
