"""Files under assets/, each named by its content so that it can be cached for ever."""

from pathlib import PurePosixPath

from trinketry.cli.builder.node import digest
from trinketry.cli.site import Files


class Assets:
    """Collects files, and gives back the path of each from the site's root."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        """Add one file."""
        plain = PurePosixPath(name)
        path = f"assets/{plain.stem}-{digest({name: content})}{plain.suffix}"
        self.files[path] = content
        return path

    def add_folder(self, name: str, files: Files) -> str:
        """Add files that refer to each other by name, and so must share one hash."""
        folder = f"assets/{name}-{digest(files)}"
        self.files |= {f"{folder}/{inner}": content for inner, content in files.items()}
        return folder
