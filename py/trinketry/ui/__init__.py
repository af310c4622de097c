"""The page as a function of the model."""
