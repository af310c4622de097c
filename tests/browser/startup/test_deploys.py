"""Hosts, networks and new releases, in a real browser."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from http import HTTPStatus

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.support.playing import INSTANT, code_of, play_to_end
from tools.host import DEAD_RELAY, Host
from trinketry import Match
from trinketry.cli.site import CHECKOUT, read

SOURCES = (
    "art",
    "css",
    "js",
    "py",
    "index.html",
    "404.html",
    "pyscript.toml",
    "netlify.toml",
    "package.json",
    "package-lock.json",
    "LICENSE",
)
MOVE = "button[data-move]:enabled:visible"

# The second release differs in Python alone, and says so in the page and in the worker.
MARKS = {
    "browser/startup/main.py": "\nimport js\njs.document.documentElement.setAttribute('data-second', '')\n",
    "engine/coach/jobs.py": "\ndef answer_in_steps(request):\n    yield 'second'\n",
}


@pytest.fixture(scope="module")
def second(run_folder, tmp_path_factory):
    """A real build of a changed copy of the checkout, made once however many processes share the run."""
    folder = run_folder / "second-site"
    with FileLock(run_folder / "second-site.lock"):
        if not folder.exists():
            build_marked_copy(tmp_path_factory.mktemp("second"), folder)
    return read(folder)


def build_marked_copy(copy, folder):
    for name in SOURCES:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, copy / name)
    (copy / "node_modules").symlink_to(CHECKOUT / "node_modules")
    for name, mark in MARKS.items():
        with (copy / "py/trinketry" / name).open("a") as source:
            source.write(mark)
    command = [sys.executable, "-m", "trinketry.cli", "build", folder, "--relay", DEAD_RELAY]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": "py"}, check=True)


def wait_for(page, attribute):
    page.wait_for_selector(f"html[{attribute}]", state="attached")


def is_second(page):
    wait_for(page, "data-ready")
    return page.locator("html[data-second]").count() == 1


def worker_says(page):
    """What the worker makes of a request that only the second release understands."""
    return page.evaluate("() => trinketry.think('?').catch(String)")


def cached(page):
    """The size of every file in the service worker's cache."""
    return page.evaluate("""async () => {
        const sizes = {};
        for (const name of await caches.keys()) {
            const cache = await caches.open(name);
            for (const key of await cache.keys()) {
                const response = await cache.match(key);  // It may have been tidied away just now.
                if (response) sizes[new URL(key.url).pathname.slice(1)] = (await response.blob()).size;
            }
        }
        return sizes;
    }""")


def asset(files, part):
    return next(path for path in files if part in path)


def never_store(_path, reply):
    """Keep the HTTP cache from standing in for the service worker."""
    reply.headers["Cache-Control"] = "no-store"


def cut_short(reply):
    reply.headers["Content-Length"] = str(len(reply.body))
    reply.body = reply.body[: len(reply.body) // 2]


def answer_with_html(reply):
    """A catch-all rewrite. The answer keeps the path's headers, so it is even marked immutable."""
    reply.headers["Content-Type"] = "text/html"
    reply.body = b"<!doctype html><html><title>Welcome</title></html>"


def not_found(reply):
    reply.status, reply.body = HTTPStatus.NOT_FOUND, b"Not found"


def spoil(host, part, fault):
    host.tamper = lambda path, reply: fault(reply) if part in path else None


def mend(host):
    host.tamper = lambda _path, _reply: None


def test_a_release_in_mid_game_is_offered_and_never_mixed_in(site, visit, built, second):
    page = visit(f"{site.url}#{Match.new('whatnot', players=2, seed=5).code()}", INSTANT)
    wait_for(page, "data-offline-ready")
    other_tab = page.context.new_page()
    other_tab.goto(f"{site.url}#/home")
    wait_for(other_tab, "data-offline-ready")
    page.bring_to_front()

    site.files = second
    site.requests.clear()
    page.evaluate("() => trinketry.checkForUpdate()")
    expect(page.locator('[data-do="update"]')).to_be_visible()
    new_assets = {path for path in site.requests if path.startswith("/assets/")}
    assert new_assets == {f"/{asset(second, '/app-')}"}, "only our code is downloaded"
    site.stop()

    # The old release plays on, and is still whole after a reload.
    before = code_of(page)
    page.locator(MOVE).first.click()
    expect(page.locator("[data-code]")).not_to_have_attribute("data-code", before)
    code, address = code_of(page), page.url
    page.reload()
    assert not is_second(page)

    with page.expect_navigation():
        page.click('[data-do="update"]')
    assert is_second(page)
    assert (code_of(page), page.url) == (code, address)
    assert worker_says(page) == "second"

    # The other tab starts its worker only now, and still gets its own release.
    wait_for(page, "data-offline-ready")
    assert "PythonError" in worker_says(other_tab)
    other_tab.wait_for_function("() => trinketry.updateReady", polling=100)

    other_tab.close()
    page.reload()
    wait_for(page, "data-offline-ready")
    assert asset(built, "/app-") not in cached(page)


def test_a_release_that_arrives_broken_is_neither_offered_nor_kept(site, visit, second):
    page = visit(site.url, allow_errors=True)
    wait_for(page, "data-offline-ready")
    site.files = second
    for fault in (cut_short, answer_with_html):
        spoil(site, "/app-", fault)
        state = page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => (installing.onstatechange = resolve));
            return installing.state;
        }""")
        assert state == "redundant"
        assert asset(second, "/app-") not in cached(page)
        assert not page.evaluate("() => trinketry.updateReady")

    mend(site)
    page.evaluate("() => trinketry.checkForUpdate()")
    with page.expect_navigation():
        page.click('[data-do="update"]')
    assert is_second(page)


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (".wasm", cut_short),
        (".wasm", answer_with_html),
        ("/library-", not_found),
        ("/app-", answer_with_html),
        ("/pyodide.asm.mjs", cut_short),
        ("/boot.js", answer_with_html),
        ("/core.js", not_found),
    ],
)
def test_a_broken_first_download_gets_a_message_and_a_retry(site, visit, built, part, fault):
    spoil(site, part, fault)
    page = visit(site.url, allow_errors=True, wait=False)
    expect(page.locator("#boot-message")).to_contain_text("The download did not finish")
    expect(page.locator("#boot-progress")).to_be_hidden()
    assert cached(page) == {}

    mend(site)
    page.click("#boot-retry")
    wait_for(page, "data-offline-ready")
    assert cached(page)[asset(built, part)] == len(built[asset(built, part)])


def with_other_scripts(files):
    """The same site as another release, whose scripts are in a folder of another name."""
    folder = asset(files, "/boot.js").removesuffix("/boot.js")
    version = re.search(rb'"version": "(\w+)"', files["sw.js"])[1]
    moved = {path.replace(folder, "assets/js-next"): content for path, content in files.items()}
    for name in ("index.html", "sw.js"):
        moved[name] = (
            moved[name].replace(folder.encode(), b"assets/js-next").replace(version, b"next-release")
        )
    return moved


def evict(page, path):
    page.evaluate("async (path) => (await caches.open('trinketry:/')).delete(path)", path)


def version_of(page):
    wait_for(page, "data-ready")
    return page.evaluate("() => trinketry.release.version")


@pytest.mark.parametrize(("part", "fails_first"), [("/offline.js", False), ("/boot.js", True)])
def test_try_again_takes_the_new_release_when_a_script_of_the_old_is_lost(
    built, site, visit, part, fails_first
):
    site.tamper = never_store
    page = visit(site.url, allow_errors=True)
    wait_for(page, "data-offline-ready")
    evict(page, asset(built, part))
    without = {path: content for path, content in built.items() if not path.endswith(part)}
    site.files = without if fails_first else with_other_scripts(built)
    page.reload()
    expect(page.locator("#boot-retry")).to_be_visible()

    site.files = with_other_scripts(built)
    with page.expect_navigation():
        page.click("#boot-retry")
    assert version_of(page) == "next-release"
    wait_for(page, "data-offline-ready")


def test_a_reload_takes_the_new_release_when_the_script_behind_try_again_is_lost(built, site, visit):
    site.tamper = never_store
    page = visit(site.url, allow_errors=True)
    wait_for(page, "data-offline-ready")
    evict(page, asset(built, "/early.js"))
    site.files = with_other_scripts(built)
    page.context.add_init_script(
        "navigator.serviceWorker.oncontrollerchange = () => (window.switched = true)"
    )
    page.reload()
    expect(page.locator("#boot-message")).to_contain_text("reload the page")
    page.wait_for_function("() => window.switched")
    page.reload()
    assert version_of(page) == "next-release"


def test_a_first_install_that_failed_is_tried_again_when_the_network_returns(site, visit):
    spoil(site, "/worker.js", answer_with_html)
    page = visit(site.url, allow_errors=True)
    while not any(path.endswith("/worker.js") for path in site.requests):
        page.wait_for_timeout(50)
    while page.evaluate("async () => Boolean((await navigator.serviceWorker.getRegistration())?.installing)"):
        page.wait_for_timeout(50)
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)

    mend(site)
    page.context.set_offline(True)
    page.context.set_offline(False)
    wait_for(page, "data-offline-ready")


def test_the_runtime_is_downloaded_once(site, visit):
    page = visit(site.url)
    assert "PythonError" in worker_says(page)
    wait_for(page, "data-offline-ready")
    times = Counter(path for path in site.requests if path.startswith("/assets/"))
    assert any(path.endswith(".wasm") for path in times)
    assert [path for path, count in times.items() if count > 1] == []


@pytest.mark.parametrize(("game", "prefix"), [("whatnot", "/"), ("wunderkammer", "/games/trinketry/")])
def test_after_one_visit_everything_works_with_the_server_stopped(built, visit, game, prefix):
    with Host(built, prefix) as host:
        host.tamper = never_store
        page = visit(host.url, INSTANT)
        wait_for(page, "data-offline-ready")
    assert all(path.startswith(prefix) for path in host.requests)

    page.goto(f"{host.url}?fbclid=abc")
    wait_for(page, "data-offline-ready")
    assert "PythonError" in worker_says(page), "the worker starts, and Python answers in it"
    page.click(f'[data-do="quick {game}"]')
    scores = play_to_end(page)
    assert scores == Match.open(code_of(page)).scores()
    assert "game-icons.net" in page.goto(f"{host.url}licences.txt").text()


def test_a_host_that_sets_no_headers_of_ours(site, visit):
    def bare(path, reply):
        kind = "application/octet-stream" if path.endswith(".wasm") else reply.headers["Content-Type"]
        reply.headers = {"Content-Type": kind}

    site.tamper = bare
    page = visit(site.url, allow_errors=True)
    wait_for(page, "data-offline-ready")
    site.stop()
    page.reload()
    page.click('[data-do="quick whatnot"]')
    expect(page.locator(MOVE).first).to_be_visible()
    assert "PythonError" in worker_says(page)

    page.evaluate(
        "() => document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert page.evaluate("() => window.ran") is None, "the page carries its own Content-Security-Policy"
