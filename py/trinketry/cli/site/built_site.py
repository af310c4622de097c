"""Where the built site comes from: the wheel, or the builder in a checkout."""

from trinketry.cli.site import PACKAGED, Files, read


def load() -> Files:
    """Return the site that the wheel holds or, in a checkout, one built from the working tree."""
    if PACKAGED.is_dir():
        return read(PACKAGED / "site")
    from trinketry.cli.builder.assemble import assemble  # Needs Babel, which the wheel does without.

    return assemble()
