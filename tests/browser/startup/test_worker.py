"""The bots' worker, when it dies or hangs. The page's clock is the test's, so nothing waits for real."""

import pytest

from tests.support.playing import INSTANT, live_moves, make_move
from trinketry import Match
from trinketry.engine.coach import jobs

REQUEST = jobs.Request(jobs.Job.MOVE, Match.new("wunderkammer", seed=1).code()).to_json()
FIRST_DEADLINE_MS, SECOND_DEADLINE_MS = 15_000, 30_000

# Lists the workers, and the requests that each is sent.
WATCHES = """window.workers = [];
window.Worker = class extends Worker {
  requests = [];
  constructor(...given) { super(...given); workers.push(this); }
  postMessage(message, ports) {
    if (message.request) this.requests.push(message.request);
    super.postMessage(message, ports);
  }
};
"""
# Each goes at the end of worker.js.
DIES_THINKING = "const sound = onmessage; onmessage = (event) => (event.data.parts ? sound(event) : close());"
HANGS_THINKING = (
    "const sound = onmessage; onmessage = (event) => { while (event.data.request); sound(event); };"
)
DIES_STARTING = "onmessage = () => close();"
FAILS_TO_LOAD = "throw new Error('not today');"
PYODIDE_BREAKS = """const sound = onmessage;
onmessage = (event) => {
  if (event.data.request) answer = () => { throw new Error("Pyodide already fatally failed"); };
  sound(event);
};"""
WAITS_FOR_LEAVE = """const sound = onmessage;
const leave = new Promise((resolve) => (self.carryOn = resolve));
onmessage = (event) => (event.data.parts ? sound(event) : leave.then(() => sound(event)));"""


@pytest.fixture
def with_workers(site, visit):
    """Open the page with its clock stopped. Its first workers have these faults, and later ones none."""

    def open_page(*faults):
        waiting = list(faults)

        def spoil(path, reply):
            if path.endswith("/worker.js"):
                reply.headers["Cache-Control"] = "no-store"
                reply.body += waiting.pop(0).encode() if waiting else b""

        site.tamper = spoil
        page = visit(site.url, INSTANT + WATCHES, service_workers="block")
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        return page

    return open_page


def think(page, request=REQUEST):
    page.evaluate("(request) => { window.thought = trinketry.think(request).catch(String); }", request)


def outcome(page):
    page.evaluate("() => { window.result = null; thought.then((text) => (result = text)); }")
    return until(page, "result")


def until(page, condition):
    """As `wait_for_function`, whose polling would stop with the clock."""
    for _ in range(1200):
        if value := page.evaluate(f"() => {condition}"):
            return value
        page.wait_for_timeout(50)
    raise AssertionError(f"never true: {condition}")


@pytest.mark.parametrize(
    ("fault", "is_silent"),
    [
        (DIES_THINKING, "workers[0]?.requests.length"),
        (HANGS_THINKING, "workers[0]?.requests.length"),
        (DIES_STARTING, "workers.length"),
    ],
    ids=["dies thinking", "hangs thinking", "dies starting"],
)
def test_a_silent_worker_is_replaced(with_workers, fault, is_silent):
    page = with_workers(fault)
    with page.expect_worker():
        think(page)
    until(page, is_silent)
    page.clock.run_for(FIRST_DEADLINE_MS)
    assert page.evaluate("() => workers.length") == 2
    assert outcome(page) == jobs.answer(REQUEST)


@pytest.mark.parametrize("fault", [FAILS_TO_LOAD, PYODIDE_BREAKS], ids=["fails to load", "Pyodide breaks"])
def test_a_worker_that_fails_aloud_is_replaced_at_once(with_workers, fault):
    page = with_workers(fault)
    think(page)
    assert outcome(page) == jobs.answer(REQUEST)


def test_an_exception_in_python_is_no_reason_for_a_new_worker(with_workers):
    page = with_workers()
    think(page, "?")
    assert "PythonError" in outcome(page)
    think(page)
    assert outcome(page) == jobs.answer(REQUEST)
    assert page.evaluate("() => workers.length") == 1


def test_when_the_new_worker_dies_too_the_page_thinks_for_itself(with_workers):
    page = with_workers(DIES_THINKING, DIES_THINKING)
    think(page)
    for number, deadline in enumerate((FIRST_DEADLINE_MS, SECOND_DEADLINE_MS)):
        until(page, f"workers[{number}]?.requests.length")
        page.clock.run_for(deadline)
    assert "there is no worker" in outcome(page)

    page.clock.resume()
    page.click('[data-do="quick whatnot"]')
    for _ in range(8):  # More than one turn, so the bot has had one.
        make_move(page, live_moves(page)[0])
    assert page.evaluate("() => workers.length") == 2


def test_time_in_a_frozen_or_hidden_tab_does_not_count(with_workers):
    """Emulated: the clock jumps an hour, and then runs for ten minutes while `hidden` is true."""
    page = with_workers(WAITS_FOR_LEAVE)
    think(page)
    until(page, "workers[0]?.requests.length")
    page.clock.fast_forward("01:00:00")
    page.evaluate("() => { Object.defineProperty(document, 'hidden', { value: true, configurable: true }); }")
    page.clock.run_for("10:00")
    page.evaluate("() => delete document.hidden")
    page.clock.run_for(FIRST_DEADLINE_MS // 2)

    page.workers[0].evaluate("() => carryOn()")
    assert outcome(page) == jobs.answer(REQUEST)
    assert page.evaluate("() => workers.length") == 1
