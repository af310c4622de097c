"""The page as a whole: the update loop, navigation, and the layout around every screen."""
