"""The browser gets only part of the standard library. These run on that part, in Pyodide."""

import gzip
import io
import subprocess
import zipfile
from pathlib import Path

import pytest

from trinketry.cli.builder import archives, bytecode
from trinketry.cli.site import PACKAGE

pytestmark = pytest.mark.slow

# Reads the bytecode that is shipped, where the builder reads syntax trees: a second opinion.
IMPORT_EVERYTHING = """
import dis, importlib, importlib.util, sys, zipimport

def imports(code):
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for level, names, step in zip(steps, steps[1:], steps[2:]):
        if step.opname == "IMPORT_NAME":
            yield "." * level.argval + step.argval, names.argval or ()
    for constant in code.co_consts:
        if hasattr(constant, "co_code"):
            yield from imports(constant)

for name in MODULES:
    module = importlib.import_module(name)
    for target, names in imports(module.__spec__.loader.get_code(name)):
        target = importlib.util.resolve_name(target, module.__package__)
        imported = __import__(target, fromlist=names)
        if not target.startswith(("js", "pyscript", "trinketry")):
            for attribute in names:
                getattr(imported, attribute)
print(len(MODULES))
"""

# What imports by itself, with no statement of ours to show it. The watcher also catches a failed import
# that the library swallows, to carry on in some lesser way.
LATE_IMPORTS = r"""
import sys

missed = set()

class Watcher:
    def find_spec(name, path=None, target=None):
        missed.add(name)

sys.meta_path.append(Watcher)

import asyncio, copy, dataclasses, datetime, enum, hashlib, json, re, traceback, typing, warnings
import markupsafe, pyscript, segno
from trinketry import Match, i18n, review, suggest

for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"):
    assert "민수 🦊".encode(codec).decode(codec) == "민수 🦊"
assert "é".encode("ascii", "backslashreplace").decode("unicode_escape").encode("latin-1") == b"\xe9"
assert datetime.date.fromisoformat("2030-02-03").strftime("%A") == "Sunday"
assert re.fullmatch(r"\N{SNOWMAN}", "☃")
assert 7**20000 // 7**10000 == 7**10000
assert markupsafe.escape("<") == "&lt;"
assert segno.make("https://example.org/#Abc123", error="l").svg_inline().startswith("<svg")
assert segno.make("민수").svg_data_uri().startswith("data:")
with warnings.catch_warnings(record=True):
    warnings.warn("shown")
for mistake in ("json.loads('{')", "json.lods", "jsno", "1 +", "int('x')", "b'\\xff'.decode()"):
    try:
        eval(mistake)
    except Exception as error:
        assert type(error).__name__ in traceback.format_exc()
i18n.use("ko")
assert i18n._("no such message") == "no such message"
for game in ("whatnot", "wunderkammer"):
    match = Match.new(game, players=3, seed=1)
    for level in ("easy", "medium", "hard", "expert"):
        match.play(suggest(match, level))
    assert review(match)
    while match.to_move is not None:
        match.play(match.legal_moves()[-1])
    assert Match.open(match.code()).scores() == match.scores()
print(*missed)
"""

DEFERRED_MODULES = """
import sys
import trinketry.browser.startup.main, trinketry.features.home.views.home, trinketry.features.play.views.table

for name in ("asyncio", "pyodide.webloop"):
    assert "__getattr__" in vars(sys.modules[name]), name

import asyncio, inspect, traceback
from pyodide.code import eval_code

print(type(asyncio.get_event_loop()).__name__, inspect.signature(lambda a, b=1: None))
print(traceback.format_exception_only(ZeroDivisionError())[0], eval_code("1 + 2"))
"""


def archive(built, name):
    return gzip.decompress(next(built[path] for path in built if path.startswith(f"assets/{name}-")))


def names(content):
    return set(zipfile.ZipFile(io.BytesIO(content)).namelist())


@pytest.fixture
def pyodide(built, tmp_path):
    for name in ("app", "library"):
        (tmp_path / f"{name}.zip").write_bytes(archive(built, name))

    def run(source):
        command = ["node", Path(__file__).with_name("trimmed_library.mjs"), tmp_path]
        done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout.split()

    return run


def shipped_sources():
    paths = [path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*.py")]
    paths.remove(PACKAGE.name / archives.IMPORTER)  # which is in the library
    return [path.as_posix() for path in paths if path.parts[1] not in ("cli", "openspiel.py")]


def shipped_modules():
    return [path[:-3].removesuffix("/__init__").replace("/", ".") for path in shipped_sources()]


def test_the_app_is_all_our_code_but_the_command_line_and_openspiel(built):
    modules = {name for name in names(archive(built, "app")) if name.endswith((".py", ".pyc"))}
    assert modules == {f"{path}c" for path in shipped_sources()}


def test_the_library_is_trimmed(built):
    shipped = names(archive(built, "library"))
    assert "json/decoder.pyc" in shipped
    assert not shipped & {"pydoc.pyc", "unittest/__init__.pyc", "email/__init__.pyc", "segno/cli.pyc"}
    assert not shipped & {"zipfile/__init__.pyc", "html/entities.pyc", "importlib/_bootstrap.pyc"}


def test_every_import_in_our_code_is_there_even_inside_a_function(pyodide):
    modules = shipped_modules()
    assert pyodide(f"MODULES = {modules}\n{IMPORT_EVERYTHING}") == [str(len(modules))]


def test_the_start_does_without_the_heavy_modules_and_each_works_when_asked(pyodide):
    assert pyodide(DEFERRED_MODULES) == ["WebLoop", "(a,", "b=1)", "ZeroDivisionError", "3"]


def test_codecs_errors_qr_codes_and_bots_ask_for_nothing_that_was_trimmed(pyodide):
    stock = names((PACKAGE.parents[1] / "node_modules/pyodide/python_stdlib.zip").read_bytes())
    missed = [name.replace(".", "/") for name in pyodide(LATE_IMPORTS)]
    assert [name for name in missed if {f"{name}.py", f"{name}/__init__.py"} & stock] == []


def test_the_build_refuses_our_own_import_of_an_emptied_module():
    bytecode.refuse_emptied("trinketry.x", ["urllib.parse.urlsplit", "trinketry.ui.html"])
    with pytest.raises(ImportError, match=r"trinketry\.x imports html, so take that out of EMPTIED"):
        bytecode.refuse_emptied("trinketry.x", ["html.escape"])
