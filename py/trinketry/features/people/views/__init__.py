"""The views of My record and its people."""
