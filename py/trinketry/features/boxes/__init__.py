"""My boxes, and the parts of the box editor that all games share."""
