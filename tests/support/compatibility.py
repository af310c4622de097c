"""Finds what the oldest browsers lack in CSS, JavaScript and Python, by MDN's compatibility data.

A feature is a path in that data, such as `css.types.color.light-dark`. The usual linters cannot stand in for
this: none reads the calls that Python makes to the browser.
"""

import ast
import json
import re
import subprocess
from collections import defaultdict
from functools import cache

from trinketry.cli.builder.browsers import LEAST
from trinketry.cli.site import CHECKOUT

# The latest edition whose syntax all of them read. The next to add any is 2024, with the `v` flag.
ECMASCRIPT = 2022

UNITS = {
    r"dv(h|w|i|b|min|max)": "viewport_percentage_units_dynamic",
    r"lv(h|w|i|b|min|max)": "viewport_percentage_units_large",
    r"sv(h|w|i|b|min|max)": "viewport_percentage_units_small",
    r"cq(h|w|i|b|min|max)": "container_query_length_units",
}
CONTAINER_QUERIES = {"style": "style_queries_for_custom_properties", "scroll-state": "scroll-state_queries"}
SCRIPT_AREAS = ("api", "javascript.builtins")
GLOBAL_OBJECTS = {"js", "window", "globalThis"}


@cache
def features():
    """Every feature's support statements, by browser."""

    def descend(branch, path):
        if "__compat" in branch:
            yield path, branch["__compat"]["support"]
        for name in branch.keys() - {"__compat"}:
            yield from descend(branch[name], f"{path}.{name}")

    data = json.loads((CHECKOUT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())
    areas = ("api", "css", "javascript", "webassembly")
    return {path: support for area in areas for path, support in descend(data[area], area)}


def is_too_new(feature, prefixes=()):
    """Whether one of the oldest browsers lacks it, both bare and with each of these prefixes."""

    def holds(statement, least):
        added, removed = statement["version_added"], statement.get("version_removed", "9999")
        if added in (False, "preview") or statement.keys() & {"flags", "alternative_name"}:
            return False
        is_spelt_so = statement.get("prefix") in (None, *prefixes)
        return is_spelt_so and _number(added) <= _number(least) < _number(removed)

    def has_it(browser, least):
        statements = features()[feature][browser]
        return any(
            holds(one, least) for one in (statements if isinstance(statements, list) else [statements])
        )

    return feature in features() and not all(has_it(*pair) for pair in LEAST.items())


def _number(version):
    return tuple(map(int, re.findall(r"\d+", version))) or (9999,)


def parse(text, language):
    """The syntax tree of "css", or of the JavaScript of a year. Later syntax raises SyntaxError."""
    command = ["node", CHECKOUT / "tests/support/syntax_tree.mjs", str(language)]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    if done.returncode:
        raise SyntaxError(done.stderr.decode())
    return json.loads(done.stdout)


def _nodes(tree):
    if isinstance(tree, dict):
        if "type" in tree:
            yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from _nodes(branch)


def too_new_in_css(text):
    """A declaration passes if an earlier one in its block is a fallback for it, or a prefixed twin."""
    found = set()
    for node in _nodes(parse(text, "css")):
        found.update(filter(is_too_new, _rule_features(node)))
        if node["type"] == "Block":
            declarations = [child for child in node["children"] if child["type"] == "Declaration"]
            names, understood = {declaration["property"] for declaration in declarations}, set()
            for declaration in declarations:
                name = declaration["property"]
                prefixes = [prefix for prefix in ("-webkit-", "-moz-") if prefix + name in names]
                lacking = {one for one in _declaration_features(declaration) if is_too_new(one, prefixes)}
                # A value with a variable in it is not judged until it is too late to fall back.
                can_fall_back = not name.startswith("--") and '"var"' not in json.dumps(declaration)
                if not lacking:
                    understood.add(name)
                elif not (name in understood and can_fall_back):
                    found |= lacking
    return found


def _rule_features(node):
    match node:
        case {"type": "PseudoClassSelector" | "PseudoElementSelector", "name": name}:
            yield f"css.selectors.{name}"
        case {"type": "NestingSelector"}:
            yield "css.selectors.nesting"
        case {"type": "Atrule", "name": name}:
            yield f"css.at-rules.{name}"
        case {"type": "Feature", "kind": kind, "name": name}:
            yield f"css.at-rules.{kind}.{name}"
        case {"type": "FeatureFunction", "kind": "container", "feature": name}:
            yield f"css.at-rules.container.{CONTAINER_QUERIES.get(name)}"


def _declaration_features(declaration):
    base = f"css.properties.{declaration['property']}"
    yield base
    for node in _nodes(declaration["value"]):
        match node:
            case {"type": "Identifier", "name": name}:
                yield f"{base}.{name}"
            case {"type": "Operator", "value": "/"} if base == "css.properties.content":
                yield f"{base}.alt_text"
            case {"type": "Dimension", "unit": unit}:
                name = next((name for pattern, name in UNITS.items() if re.fullmatch(pattern, unit)), unit)
                yield f"css.types.length.{name}"
            case {"type": "Function", "name": name, "children": arguments}:
                yield f"{base}.{name}"
                for kind in ("", "color.", "gradient.", "image.", "basic-shape.", "transform-function."):
                    yield f"css.types.{kind}{name}"
                if name == "linear":
                    yield "css.types.easing-function.linear-function"
                if arguments and arguments[0].get("name") == "from":
                    yield f"css.types.color.{name}.relative_syntax"


def too_new_in_javascript(text):
    def name_of(node):
        if node["type"] == "MemberExpression" and not node["computed"]:
            return node["property"]["name"]
        return node.get("name")

    uses = []
    for node in _nodes(parse(text, ECMASCRIPT)):
        match node:
            case {"type": "MemberExpression", "computed": False, "object": owner}:
                uses.append((name_of(owner), name_of(node)))
                if owner["type"] == "Identifier":
                    uses.append(("window", owner["name"]))
            case {"type": "CallExpression" | "NewExpression", "callee": {"type": "Identifier", "name": name}}:
                uses.append(("window", name))
    return _too_new_in(uses)


def too_new_in_python(text):
    def name_of(node):
        return getattr(node, "attr", None) or getattr(node, "id", None)

    def is_javascript(node):
        """It hangs from `js`, or is in camel case, as no name of ours is."""
        return ast.unparse(node).startswith(("js.", "window.", "document.")) or re.search(
            r"[a-z][A-Z]", node.attr
        )

    attributes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Attribute)]
    return _too_new_in((name_of(node.value), node.attr) for node in attributes if is_javascript(node))


def _too_new_in(uses):
    """Each use is an owner's name and a member's. With no types to go by, the name tells the interface."""
    found = set()
    for owner, member in uses:
        if owner in GLOBAL_OBJECTS:
            paths = [f"api.Window.{member}", *(f"{area}.{member}" for area in SCRIPT_AREAS)]
        else:
            interface = (owner or "?")[0].upper() + (owner or "?")[1:]
            paths = [f"{area}.{interface}.{member}{end}" for area in SCRIPT_AREAS for end in ("", "_static")]
            paths += [f"webassembly.api.{member}{end}" for end in ("", "_static") if owner == "WebAssembly"]
            paths = [path for path in paths if path in features()] or _members()[member]
        paths = [path for path in paths if path in features()]
        if all(map(is_too_new, paths)):
            found.update(paths[:1])
    return found


@cache
def _members():
    """The features with each member's name, on those interfaces that the oldest browsers have."""
    members = defaultdict(list)
    for path in sorted(features()):
        interface, _, member = path.rpartition(".")
        if interface.rpartition(".")[0] in SCRIPT_AREAS and not is_too_new(interface):
            members[member].append(path)
    return members


def missing_from_the_oldest():
    """The global names and members that one of them lacks, as lists such as ["Promise", "try"]."""
    pattern = re.compile(r"(?:api|javascript\.builtins|webassembly\.api)\.(\w+)(?:\.(\w+?)(?:_static)?)?")
    matches = filter(None, map(pattern.fullmatch, sorted(filter(is_too_new, features()))))
    return [
        ["WebAssembly"] * match[0].startswith("webassembly") + list(filter(None, match.groups()))
        for match in matches
    ]
