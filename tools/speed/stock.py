"""The yardstick: an empty PyScript page, with the same versions just as npm delivers them."""

from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import Files

PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Stock PyScript</title><link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script></head>
<body><script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script></body></html>
"""
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def files() -> Files:
    """Return the page and its runtime, which lies under assets/ and so is cached as ours is."""
    pyscript = (MODULES / "@pyscript/core/dist").glob("*.js")
    return (
        {"index.html": PAGE.encode()}
        | {f"assets/pyscript/{path.name}": path.read_bytes() for path in pyscript}
        | {f"assets/pyodide/{name}": (MODULES / "pyodide" / name).read_bytes() for name in PYODIDE}
    )
