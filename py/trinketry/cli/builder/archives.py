"""The two archives of Python that the browser loads: our code, and the libraries under it."""

import importlib.util
from pathlib import Path

import deflate

from trinketry.cli.builder import node
from trinketry.cli.site import PACKAGE, Files

VENDORED = ("markupsafe", "segno")
NOT_FOR_THE_BROWSER = {"cli", "openspiel.py"}
IMPORTER = Path("browser/startup/archive_importer.py")  # shipped in the library, so that it runs first
NOT_SHIPPED = {".po", ".pot", ".pyc", ".md", ".typed", ".tmp"}


def build() -> tuple[bytes, bytes]:
    """Return the app and the library, each an uncompressed zip of bytecode, gzipped whole."""
    made = node.run_script("bytecode.mjs", _app_sources() | _vendor_sources(), "bytecode.py")
    return _gzip(made["app.zip"]), _gzip(made["library.zip"])


def _gzip(content: bytes) -> bytes:
    """Compress with libdeflate's level 10, which is 4% smaller than zlib's best, and quicker."""
    return bytes(deflate.gzip_compress(content, 10))


def _app_sources() -> Files:
    sources = {}
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE)
        hidden = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
        left_out = name.parts[0] in NOT_FOR_THE_BROWSER or path.suffix in NOT_SHIPPED or name == IMPORTER
        if path.is_file() and not left_out and not hidden:
            sources[f"app/trinketry/{name.as_posix()}"] = path.read_bytes()
    return sources


def _vendor_sources() -> Files:
    folders = [_installed(name) for name in VENDORED]
    folders.append(node.MODULES / "@pyscript/core/src/stdlib/pyscript")
    importer = {"vendor/sitecustomize.py": (PACKAGE / IMPORTER).read_bytes()}
    return importer | {
        f"vendor/{path.relative_to(folder.parent).as_posix()}": path.read_bytes()
        for folder in folders
        for path in folder.rglob("*.py")
    }


def _installed(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return Path(spec.origin).parent
