"""The views of online tables."""
