"""The views of the daily deal."""
