"""A package for each feature, with its messages, handlers, state and views."""
