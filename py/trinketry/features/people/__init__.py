"""The people on this device, and My record."""
