"""Builds the site from a checkout. It needs Node; `assemble` is the way in."""
