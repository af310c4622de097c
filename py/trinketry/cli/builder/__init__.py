"""Builds the site from a checkout, starting from `assemble.assemble`. It needs Node."""
