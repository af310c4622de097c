"""What the built site holds."""

import gzip
import json
import re
import struct
import subprocess
import tomllib

import pytest

from trinketry.cli import CommandError
from trinketry.cli.builder import licences, pictures
from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import CHECKOUT
from trinketry.ui.icons import icons_used


def png_size(content):
    assert content.startswith(b"\x89PNG")
    return struct.unpack_from(">II", content, 16)


def test_the_site_is_smaller_than_the_stock_runtime_alone(built):
    assert sum(len(gzip.compress(content, 6)) for content in built.values()) < 6.3e6


def test_every_address_in_the_page_is_relative_and_exists(built):
    head = built["index.html"].decode().partition("</head>")[0]
    addresses = set(re.findall(r'(?:src|href)="([^"]+)"', head))
    assert len(addresses) > 10
    assert addresses <= built.keys()


def test_the_manifest_has_what_installing_needs(built):
    manifest = json.loads(built["manifest.webmanifest"])
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    sizes = {icon["sizes"]: png_size(built[icon["src"]]) for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_a_chat_finds_a_title_and_a_picture(built):
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', built["index.html"].decode()))
    assert tags["title"] == "Trinketry"
    assert png_size(built[tags["image"]]) == (int(tags["image:width"]), int(tags["image:height"]))


def test_every_part_is_credited(built):
    text = built["licences.txt"].decode().lower()
    parts = "pyodide pyscript cpython idiomorph markupsafe segno fraunces atkinson game-icons.net"
    assert [name for name in [*parts.split(), "steve finn", "glofcheskie"] if name not in text] == []


def test_every_package_in_pyscripts_bundle_has_its_licence_in_full(built):
    text = built["licences.txt"].decode()
    [source_map] = MODULES.glob("@pyscript/core/dist/core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    packages = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert len(packages) >= 15
    headings = re.findall(r"(.+), in PyScript\n=", text)
    assert packages <= {name for heading in headings for name in heading.split(" and ")}
    for name in packages:
        for path in (MODULES / name).glob("LICENSE*"):
            assert path.read_text(encoding="utf-8").strip() in text


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors, see AUTHORS file",
        "Rich Felker",
        "LLVM Exceptions",
        "Stefan Krah",
        "Thai Open Source Software Center",
        "HACL* Contributors",
        "Julian R Seward",
        "Jean-loup Gailly",
        "Anthony Green",
        "For Zstandard software",
        "Pierre Curto",
        "Eric Wendelin",
    ],
)
def test_what_pyodide_holds_has_its_notice(words, built):
    assert words in " ".join(built["licences.txt"].decode().split())


def test_the_notices_are_those_of_the_pinned_pyodide():
    """After an upgrade, compare builder/notices/ with what the new one links, then change this."""
    assert json.loads((MODULES / "pyodide/package.json").read_bytes())["version"] == "314.0.8"


def test_each_icon_is_one_path_with_its_name():
    assert re.findall(r'<(\w+) id="i-([\w-]+)"', pictures.sprite(icons_used())) == [
        ("path", name) for name in icons_used()
    ]


def test_an_unknown_icon_fails_the_build_by_name():
    with pytest.raises(CommandError, match=r"no icon named no-such-thing$"):
        pictures.sprite(["stairs", "no-such-thing"])


def test_the_wheel_is_built_with_the_versions_that_are_tested():
    required = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["build-system"]["requires"]
    pinned = {line for path in CHECKOUT.glob("requirements/*.txt") for line in path.read_text().splitlines()}
    assert set(required) <= pinned


def test_every_package_in_the_cipher_has_its_licence_in_full(built):
    command = [MODULES / "esbuild/bin/esbuild", "js/cipher.js", "--bundle", "--format=esm"]
    bundle = subprocess.check_output(command, cwd=CHECKOUT, text=True)
    packages = set(re.findall(r"(?m)^// .*node_modules/((?:@[^/]+/)?[^/]+)", bundle))
    assert packages == set(licences.IN_CIPHER)
    for name in packages:
        assert (MODULES / name / "LICENSE").read_text().strip() in built["licences.txt"].decode()
