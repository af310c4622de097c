"""The site as a mapping of paths to contents, and where it comes from: a checkout or the wheel."""

from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT = PACKAGE.parents[1]
PACKAGED = PACKAGE / "cli" / "packaged"
NETLIFY_TOML = (PACKAGED if PACKAGED.is_dir() else CHECKOUT) / "netlify.toml"


def load() -> Files:
    """Return the site that the wheel holds or, in a checkout, one built from the working tree."""
    if PACKAGED.is_dir():
        return read(PACKAGED / "site")
    from trinketry.cli.builder.assemble import assemble  # Needs Babel, which the wheel does without.

    return assemble()


def read(folder: Path) -> Files:
    """Return every file under a folder."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(files: Files, folder: Path) -> None:
    """Write the files under a folder, which is made if need be."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
