"""Imports from our two archives with one read for each module. It runs in the browser, as `sitecustomize`.

zipimport opens the archive, reads a module and unmarshals it twice, after a search along sys.path.
"""

import gc
import marshal
import os
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

ZIP_HEADER = 30  # Bytes before a file's name. Its content follows at once, and is not compressed.
PYC_HEADER = 16


class _Folder:
    """A stand-in for `Path` with only what Pyodide's start uses, so that pathlib is not imported."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name


# Pyodide and PyScript import these as they start, which is a third of all import time. So each runs only
# when an attribute is first read, and the stand-ins given here serve for those that start-up reads.
DEFERRED: dict[str, dict[str, object]] = {
    **{name: {} for name in ("_colorize", "asyncio", "inspect", "pyodide.code", "tokenize", "traceback")},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    # This one is shipped empty, so it has these names alone.
    "pyodide._package_loader": {
        "SITE_PACKAGES": _Folder("/lib/python{}.{}/site-packages".format(*sys.version_info)),
        "DSO_DIR": _Folder("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
}


class Archive:
    """The finder and the loader for one zip of bytecode."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.entries = zipimport.zipimporter(path)._get_files()  # type: ignore[attr-defined]
        self.file = os.open(path, os.O_RDONLY)

    def _entry(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        return next(
            (entry for entry in (f"{stem}.pyc", f"{stem}/__init__.pyc") if entry in self.entries), None
        )

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        """Describe the module, if it is here."""
        entry = self._entry(name)
        if entry is None:
            return None
        spec = ModuleSpec(name, self, origin=f"{self.path}/{entry}")  # type: ignore[arg-type]
        spec.has_location = True
        if entry.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [f"{self.path}/{entry.rpartition('/')[0]}"]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """Use Python's default module creation."""

    def exec_module(self, module: ModuleType) -> None:
        """Run the module's code, now or when it is needed."""
        names = module.__dict__

        def run_and_get(name: str) -> object:
            if name == "__path__":  # Every `from` import asks whether it is a package.
                raise AttributeError(name)
            del names["__getattr__"]
            exec(self.get_code(module.__name__), names)
            if module.__name__ == "asyncio":  # now it needs the event loop that was put off
                webloop = sys.modules["pyodide.webloop"]
                _ = webloop.WebLoop
                webloop._initialize_event_loop()
            return getattr(module, name)

        if module.__name__ in DEFERRED:
            names.update(DEFERRED[module.__name__], __getattr__=run_and_get)
        else:
            exec(self.get_code(module.__name__), names)

    def get_code(self, name: str) -> CodeType:
        """Return the module's code."""
        code: CodeType = marshal.loads(self.get_data(self._entry(name) or "")[PYC_HEADER:])
        return code

    def get_data(self, path: str) -> bytes:
        """Return a file's content. `pkgutil.get_data` calls this."""
        entry = path.removeprefix(f"{self.path}/")
        if entry not in self.entries:
            raise FileNotFoundError(path)
        size, start = self.entries[entry][3:5]
        return os.pread(self.file, size, start + ZIP_HEADER + len(entry.encode()))


if __name__ == "sitecustomize":
    gc.disable()  # Start-up makes many objects and frees few. The page and the worker enable it once started.
    # After the built-in and frozen modules, and before the search along sys.path.
    sys.meta_path[2:2] = [Archive(path) for path in sys.path if path.endswith(".zip")]
