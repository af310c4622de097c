"""What runs before the first drawing."""
