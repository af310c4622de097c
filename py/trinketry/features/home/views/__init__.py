"""The views of Home and About."""
