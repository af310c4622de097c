"""The app and its views, with no browser."""
