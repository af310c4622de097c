"""The views of the ways to share a link."""
