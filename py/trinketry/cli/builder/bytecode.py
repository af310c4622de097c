"""Compiles the app, and as much of the libraries as it can reach. Runs inside Pyodide, under Node.

Reads /source/app and /source/vendor, and writes /output/app.zip and /output/library.zip.
"""

import sys

STARTED_WITH = frozenset(sys.modules)

import ast
import encodings.aliases
import hashlib
import importlib.util
import marshal
import os
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path
from typing import NamedTuple

# Imported where no import statement shows it: by C code, by JavaScript, or by json guessing an encoding.
HIDDEN = """
    _pylong copyreg linecache numbers traceback warnings pyscript sitecustomize
    encodings.ascii encodings.latin_1 encodings.raw_unicode_escape encodings.unicode_escape
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
""".split()

# These are not shipped when only the body of a library function, or Pyodide's stock start-up, imports them:
# the page never uses debuggers, command lines, processes, sockets, archives or files.
# An import at the top of a module, or anywhere in our own code, is followed regardless.
UNREACHED = """
    _pydatetime _pyio _pyrepl _ssl argparse bz2 code compression.zstd concurrent.futures.interpreter
    concurrent.futures.process ctypes decimal doctest email fnmatch fractions ftplib getopt getpass glob
    http.cookiejar importlib.metadata importlib.readers lzma mimetypes multiprocessing netrc optparse pathlib
    pdb pickle platform plistlib pprint py_compile pydoc pyodide._nodesock_transport pyodide.common
    pyodide.console random rlcompleter shutil socketserver statistics sysconfig tarfile tempfile tomllib
    tracemalloc unittest uuid webbrowser xml.dom xml.etree xml.parsers xml.sax.expatreader zipfile
""".split()

# Shipped empty, since they are imported and never used, and would bring much else with them.
EMPTIED = (
    "gzip.py",  # by segno, for .svgz files
    "html/__init__.py",  # by pyscript.display; it has every entity's name
    "pyodide/_package_loader.py",  # by Pyodide, though we install no packages: zipfile, shutil, pathlib
    "urllib/request.py",  # by xml.sax.saxutils, with which segno quotes XML: http, email, ssl
)

# Left out. asyncio does without ssl, and the interpreter has the other two inside it, under other names.
OPTIONAL = ("ssl.py", "importlib/_bootstrap.py", "importlib/_bootstrap_external.py")

NEVER_TRUE = {"False", "_false", "__name__ == '__main__'", "sys.platform == 'win32'", "os.name == 'nt'"}


class Module(NamedTuple):
    """A source file. `path` is its place in an archive."""

    path: str
    source: bytes
    origin: str


class Compiled(NamedTuple):
    """A module's bytecode, what it imports at once and later, and the codecs that its strings name."""

    pyc: bytes
    eager: list[str]
    late: list[str]
    codecs: list[str]


def read_folder(folder: str) -> dict[str, bytes]:
    """Return every file under a folder."""
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def index(files: dict[str, bytes], origin: str) -> dict[str, Module]:
    """Return the modules among some files, by their dotted names."""
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): Module(path, source, origin)
        for path, source in files.items()
        if path.endswith(".py")
    }


def imports(node: ast.AST, package: str, *, late: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield each name that may be imported, and whether only by a function or an exception handler."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", late) for alias in node.names)
    elif isinstance(node, ast.If) and _never_true(node.test):
        for child in node.orelse:
            yield from imports(child, package, late=late)
    elif not isinstance(node, ast.expr):
        late = late or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ExceptHandler)
        for inner in ast.iter_child_nodes(node):
            yield from imports(inner, package, late=late)


def _never_true(test: ast.expr) -> bool:
    text = ast.unparse(test)
    return text.split(".")[-1] == "TYPE_CHECKING" or text in NEVER_TRUE


def named_codecs(tree: ast.AST) -> Iterator[str]:
    """Yield the codec module that each short string would name, were it given to `decode`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isascii():
            name = node.value.lower().replace("-", "_")
            if name.replace("_", "").isalnum():
                yield f"encodings.{encodings.aliases.aliases.get(name, name)}"


def strip_docs_and_annotations(tree: ast.AST) -> None:
    """Remove docstrings and functions' annotations, each set of which compiles to a function of its own.

    The annotations of a class stay, since they make its fields.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass with no docstring makes one from its signature, which is slow and imports `inspect`.
            stand_in = ast.copy_location(ast.Expr(ast.Constant(node.name)), node.body[0])
            node.body.insert(0, ast.fix_missing_locations(stand_in))


def compile_module(module: Module) -> Compiled:
    """Compile one module, or fetch the result of an earlier build."""
    entry = Path("/cache", hashlib.sha256(repr(module).encode()).hexdigest())
    if entry.exists():
        return Compiled(*marshal.loads(entry.read_bytes()))
    tree = ast.parse(module.source, module.path)
    if module.origin == "app":
        strip_docs_and_annotations(tree)
    found = list(imports(tree, module.path.rpartition("/")[0].replace("/", ".")))
    if module.origin != "standard" and b"strptime" in module.source:
        found.append(("_strptime", True))  # That function is in C, and imports this.
    # Our own code keeps its assertions, so that it behaves as it does under test.
    code = compile(tree, module.path, "exec", dont_inherit=True, optimize=0 if module.origin == "app" else 2)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    compiled = Compiled(
        importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code),
        eager=[name for name, late in found if not late],
        late=[name for name, late in found if late],
        codecs=[] if module.origin == "standard" else list(named_codecs(tree)),
    )
    draft = entry.with_suffix(f".{os.urandom(4).hex()}")
    draft.write_bytes(marshal.dumps(tuple(compiled)))
    draft.replace(entry)
    return compiled


def with_parents(name: str) -> list[str]:
    """Return a dotted name and every package above it."""
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def may_be_reached(name: str) -> bool:
    """Whether neither the module nor a package above it is in UNREACHED."""
    return set(with_parents(name)).isdisjoint(UNREACHED)


def refuse_emptied(name: str, imported: list[str]) -> None:
    """Fail the build if our code imports an emptied module, since the page would fail only when using it."""
    emptied = index(dict.fromkeys(EMPTIED, b""), "standard")
    if used := emptied.keys() & {part for target in imported for part in with_parents(target)}:
        raise ImportError(f"{name} imports {min(used)}, so take that out of EMPTIED in bytecode.py")


def reachable(modules: dict[str, Module], roots: list[str]) -> dict[str, bytes]:
    """Return the bytecode of the roots and of all that they import."""
    reached: dict[str, bytes] = {}
    while roots:
        for name in with_parents(roots.pop()):
            if name in reached or name not in modules:
                continue
            compiled = compile_module(modules[name])
            reached[name] = compiled.pyc
            ours = modules[name].origin == "app"
            if ours:
                refuse_emptied(name, compiled.eager + compiled.late)
            roots += compiled.eager + compiled.codecs
            roots += [late for late in compiled.late if ours or may_be_reached(late)]
    return reached


def write_zip(path: str, files: dict[str, bytes]) -> None:
    """Write an uncompressed zip with no dates in it."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)


def main() -> None:
    """Write both archives."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if name not in OPTIONAL}
    standard |= dict.fromkeys(EMPTIED, b"")
    source = read_folder("/source/app")
    ours = index(source, "app")
    modules = index(standard, "standard") | index(read_folder("/source/vendor"), "vendor") | ours
    app = {path: content for path, content in source.items() if not path.endswith(".py")}
    library: dict[str, bytes] = {}
    for name, pyc in reachable(modules, [*filter(may_be_reached, STARTED_WITH), *HIDDEN, *ours]).items():
        if not FrozenImporter.find_spec(name):  # Those are inside the interpreter already.
            (app if name in ours else library)[modules[name].path + "c"] = pyc
    write_zip("/output/app.zip", app)
    write_zip("/output/library.zip", library)


if __name__ == "__main__":
    main()
