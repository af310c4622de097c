"""What the shared screen shows."""
