"""What only an online table shows."""
