"""The oldest browsers that the site is built for. The styles, the notice and the checks follow this."""

# By their names in MDN's compatibility data. docs/deploying.md says what sets each.
LEAST = {
    "chrome": "112",
    "edge": "112",
    "firefox": "121",
    "safari": "16.4",
    "safari_ios": "16.4",
}
