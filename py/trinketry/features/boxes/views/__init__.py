"""The views of My boxes and the editor."""
