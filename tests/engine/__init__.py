"""The rules, the match and the link, with no page."""
