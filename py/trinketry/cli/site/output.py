"""Writing the site over an earlier build in a folder, without touching any other file there."""

import os
from contextlib import suppress
from pathlib import Path

from trinketry.cli import CommandError
from trinketry.cli.site import Files, listing

DRAFT = ".trinketry-build.tmp"


def replace_build(files: Files, folder: Path) -> None:
    """Write the files and remove those of earlier builds. If anything is in the way, change nothing."""
    folder.mkdir(parents=True, exist_ok=True)
    folder = folder.resolve()
    new = {(name, listing.hash_of(content)) for name, content in files.items()}
    listed = listing.read(folder) | new
    ours = {(name, digest) for name, digest in listed if _hash_on_disk(folder, name) == digest}
    replaceable = {name for name, _ in ours}
    if obstacles := {found for name in files.keys() - replaceable if (found := _obstacle(folder, name))}:
        raise CommandError(
            f"{folder} has files that are not from an earlier build, or were changed since: "
            f"{', '.join(sorted(obstacles))}; move them or choose another folder"
        )
    # Listed before they are written, so that the next build knows them wherever this one stops.
    _write(folder, listing.NAME, listing.encode(ours | new))
    for name, content in files.items():
        _write(folder, name, content)
    for name in replaceable - files.keys():
        _remove(folder, name)
    _write(folder, listing.NAME, listing.encode(new))


def _hash_on_disk(folder: Path, name: str) -> str | None:
    """Hash a plain file inside the folder. None if it is missing, or reached through a link or `..`."""
    path = folder / name
    if path.is_file() and path.resolve() == path and path.is_relative_to(folder):
        # A second spelling of a new file's path must not get it removed as an old one.
        return listing.hash_of(path.read_bytes()) if path.relative_to(folder).as_posix() == name else None
    return None


def _obstacle(folder: Path, name: str) -> str | None:
    """Return whatever has this path already, or is a file or a link where it needs a folder."""
    for parent in reversed(Path(name).parents):
        if (folder / parent).is_symlink() or (folder / parent).is_file():
            return parent.as_posix()
    return name if os.path.lexists(folder / name) else None


def _write(folder: Path, name: str, content: bytes) -> None:
    """Write a file whole or not at all, because half of one would match no listed hash."""
    draft, path = folder / DRAFT, folder / name
    draft.unlink(missing_ok=True)
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.replace(path)


def _remove(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
