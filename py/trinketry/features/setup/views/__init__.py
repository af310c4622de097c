"""The views of the Set up form."""
