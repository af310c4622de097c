"""HTML from Python, and the widgets that features and games share."""
