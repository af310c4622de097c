"""Hatch's build hook: puts the built site in the wheel, so that using the wheel needs no Node."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    """Builds the site just before the wheel is packed."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build, unless the install is editable: that one builds from the working tree when it serves."""
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        root = Path(self.root)
        # pip's isolated build environment is itself on PYTHONPATH.
        path = os.pathsep.join(filter(None, [str(root / "py"), os.environ.get("PYTHONPATH")]))
        # `serve` and `build` each give the site its relays.
        command = [sys.executable, "-m", "trinketry.cli", "build", self.scratch.name, "--no-relays"]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
        # `trinketry build` writes a listing of its own, and `serve` has no use for one.
        Path(self.scratch.name, ".trinketry-build.json").unlink()
        build_data["force_include"] |= {
            self.scratch.name: "trinketry/cli/packaged/site",
            str(root / "netlify.toml"): "trinketry/cli/packaged/netlify.toml",
        }

    def finalize(self, *_: Any) -> None:
        """Remove the built site."""
        self.scratch.cleanup()
