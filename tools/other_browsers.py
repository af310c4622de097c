"""`./run browsers`: finish a game of each title in Firefox and in WebKit, offline and at an online table."""

import argparse
import random
import shutil
import time
from contextlib import ExitStack, suppress
from itertools import permutations

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tools.host import Host
from tools.relays import SdkRelay
from trinketry import Match
from trinketry.cli.site import Files, built_site
from trinketry.cli.site.server import Reply
from trinketry.games import GAMES

PATIENCE_S = 120
DOUBLE_CLICK_GUARD_S = 0.32
REDRAWN = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
INSTANT = """localStorage.setItem("trinketry:settings", '{"version":1,"pace":"instant"}')"""
# The worker has no answer to this request, so an error from Python shows that it has started.
ASK_THE_WORKER = "trinketry.think('?').catch(String).then(arguments[0])"


def _program(*names: str) -> str:
    """Find a program on PATH, so that Selenium does not try to download one."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise SystemExit(f"{names[0]} is not on PATH; docs/deploying.md says how to install it")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    )


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


def _find(driver: WebDriver, selector: str) -> list[WebElement]:
    wait = WebDriverWait(driver, PATIENCE_S, poll_frequency=0.1)
    return wait.until(lambda _: driver.find_elements(By.CSS_SELECTOR, selector), f"no {selector} came")


def _never_store(_path: str, reply: Reply) -> None:
    reply.headers["Cache-Control"] = "no-store"


def _name(driver: WebDriver) -> str:
    return f"{driver.capabilities['browserName']} {driver.capabilities['browserVersion']}"


def _finish(players: list[WebDriver]) -> list[int]:
    """Play with random clicks. Return the scores, once every page shows those of the same record."""
    chooser, deadline = random.Random(1), time.monotonic() + 5 * PATIENCE_S
    while waiting := [each for each in players if not each.find_elements(By.CSS_SELECTOR, "[data-score]")]:
        if time.monotonic() > deadline:
            raise SystemExit(f"{_name(waiting[0])}: the game did not end")
        time.sleep(DOUBLE_CLICK_GUARD_S)
        for driver in waiting:
            with suppress(*REDRAWN):
                if moves := driver.find_elements(By.CSS_SELECTOR, "button[data-move]:enabled"):
                    chooser.choice(moves).click()
    match = Match.open(_find(players[0], "[data-code]")[0].get_attribute("data-code") or "")
    for driver in players:
        shown = [int(cell.get_attribute("data-score") or "") for cell in _find(driver, "[data-score]")]
        if match.to_move is not None or match.scores() != shown:
            raise SystemExit(f"{_name(driver)} shows {shown}, but the record gives {match.scores()}")
    return match.scores()


def _open(driver: WebDriver, address: str) -> None:
    driver.get("about:blank")  # Offline, Firefox's driver cannot refresh.
    driver.get(address)
    _find(driver, "html[data-ready]")


def _click(driver: WebDriver, selector: str) -> None:
    time.sleep(DOUBLE_CLICK_GUARD_S)
    _find(driver, selector)[0].click()


def _first_visit(driver: WebDriver, host: Host) -> None:
    driver.set_window_size(1280, 900)
    driver.set_script_timeout(PATIENCE_S)
    driver.get(host.url)
    _find(driver, "html[data-offline-ready]")
    driver.execute_script(INSTANT)


def _play_offline(driver: WebDriver, files: Files) -> None:
    with Host(files, "/games/") as host:
        host.tamper = _never_store
        _first_visit(driver, host)
    for game in GAMES:
        _open(driver, f"{host.url}#/home")
        if "PythonError" not in (answer := driver.execute_async_script(ASK_THE_WORKER)):
            raise SystemExit(f"{_name(driver)}: the bots' worker did not start: {answer}")
        _click(driver, f'[data-do="quick {game}"]')
        print(f"{_name(driver)}: {game} finished offline, with scores {_finish([driver])}", flush=True)


def _play_online(pair: list[WebDriver], files: Files) -> None:
    """Finish both games online, each browser inviting the other to one."""
    with SdkRelay() as relay, Host(files, relays=[relay.url]) as host:
        for driver in pair:
            _first_visit(driver, host)
        for game, (inviter, guest) in zip(GAMES, permutations(pair), strict=True):
            _open(inviter, f"{host.url}#/invite/{game}")
            _click(inviter, '[data-do="form players 2"]')
            _click(inviter, '[data-do="invite"]')
            _open(guest, _find(inviter, "#link")[0].get_attribute("value") or "")
            _click(guest, '[data-seat="1"]')
            names = f"{_name(inviter)} and {_name(guest)}"
            print(f"{names}: {game} finished online, with scores {_finish(pair)}", flush=True)


def main() -> None:
    """Check the chosen browsers."""
    parser = argparse.ArgumentParser(prog="./run browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    files = built_site.load()
    with ExitStack() as stack:
        pair = [stack.enter_context(BROWSERS[only or name]()) for name in BROWSERS]
        for driver in pair[:1] if only else pair:
            _play_offline(driver, files)
        _play_online(pair, files)


if __name__ == "__main__":
    main()
