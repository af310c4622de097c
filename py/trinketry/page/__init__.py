"""The page as a whole: the update loop, navigation, and the frame round every screen."""
