"""The site as a mapping of paths to contents, and the folders that it is made from."""

from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parents[2]
CHECKOUT = PACKAGE.parents[1]
PACKAGED = PACKAGE / "cli" / "packaged"
NETLIFY_TOML = (PACKAGED if PACKAGED.is_dir() else CHECKOUT) / "netlify.toml"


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
