"""netlify.toml and the built `_headers`, as Netlify's own parsers read them."""

import base64
import hashlib
import json
import re
import subprocess
import tomllib

import pytest

from tools.host import DEAD_RELAY
from trinketry.cli.site import CHECKOUT, NETLIFY_TOML
from trinketry.cli.site.headers import NETLIFY_DEFAULTS, headers_for

PARSE = """
import { resolveConfig } from "@netlify/config";
import { parseAllHeaders } from "@netlify/headers-parser";

const { config } = await resolveConfig({ repositoryRoot: ".", offline: true, buffer: true });
const files = { netlifyConfigPath: "netlify.toml", headersFiles: [process.argv[1]] };
const { headers, errors } = await parseAllHeaders({ ...files, minimal: false });
const rules = headers.map(({ forRegExp, values }) => ({ pattern: forRegExp.source, values }));
console.log(JSON.stringify({ config, rules, errors: errors.map(String) }));
"""


@pytest.fixture(scope="module")
def parsed(built, tmp_path_factory):
    headers = tmp_path_factory.mktemp("dist") / "_headers"
    headers.write_bytes(built["_headers"])
    command = ["node", "--input-type=module", "--eval", PARSE, headers]
    return json.loads(subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, check=True).stdout)


def test_netlify_publishes_the_folder_that_the_command_builds(parsed):
    build = parsed["config"]["build"]
    assert parsed["errors"] == []
    assert build["command"].startswith("./run build dist ")
    assert build["publish"] == str(CHECKOUT / "dist")
    assert {"PYTHON_VERSION", "NODE_VERSION"} <= build["environment"].keys()
    assert not parsed["config"].get("redirects")


def test_no_key_is_misspelt():
    """Netlify's parsers pass over a key that they do not know."""
    config = tomllib.loads(NETLIFY_TOML.read_text(encoding="utf-8"))
    assert config.keys() == {"build", "headers"}
    assert config["build"].keys() == {"command", "publish", "environment"}
    assert all(rule.keys() == {"for", "values"} for rule in config["headers"])


def test_our_server_and_netlify_give_every_file_the_same_headers(parsed, built):
    for path in ["/", *(f"/{name}" for name in built)]:
        rules = [rule["values"] for rule in parsed["rules"] if re.search(rule["pattern"], path)]
        pairs = [pair for values in rules for pair in values.items()]
        assert len(pairs) == len(dict(pairs)), f"Netlify would join two values for {path}"
        assert NETLIFY_DEFAULTS | dict(pairs) == headers_for(path, built), path


def test_just_the_hashed_files_are_immutable(built):
    immutable = {name for name in built if "immutable" in headers_for(f"/{name}", built)["Cache-Control"]}
    assert immutable == {name for name in built if re.search(r"-[0-9a-f]{12}[./]", name)}
    assert not immutable & {"index.html", "404.html", "sw.js"}


def test_the_policy_allows_no_origin_but_the_relays_and_no_inline_code_but_that_of_the_404_page(built):
    directives = [part.split() for part in headers_for("/", built)["Content-Security-Policy"].split(";")]
    assert ["default-src", "'none'"] in directives
    sources = {source for _, *values in directives for source in values}
    hashes = set()
    for tag, text in re.findall(rb"(?s)<(script|style)>(.*?)</\1>", built["404.html"]):
        source = f"'sha256-{base64.b64encode(hashlib.sha256(text).digest()).decode()}'"
        allowed = next(values for name, *values in directives if name == f"{tag.decode()}-src")
        assert source in allowed
        hashes.add(source)
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'", "data:", DEAD_RELAY} | hashes
    assert ["connect-src", "'self'", DEAD_RELAY] in directives
    assert ["frame-ancestors", "'none'"] in directives
