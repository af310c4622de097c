"""The editor of boxes. Each control sends the new value for one path in the box."""
