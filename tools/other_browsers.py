"""`./run browsers`: finish a game of each title in Firefox and in WebKit, with the server stopped."""

import argparse
import random
import shutil
import time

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
from trinketry import Match
from trinketry.cli import built_site as site
from trinketry.cli.server import Reply
from trinketry.games import GAMES

PATIENCE_S = 120
PAST_THE_GUARD_S = 0.32
INSTANT = """localStorage.setItem("trinketry:settings", '{"version":1,"pace":"instant"}')"""
# The worker has no answer to this request, so an error from Python shows that it has started.
ASK_THE_WORKER = "trinketry.think('?').catch(String).then(arguments[0])"


def _program(*names: str) -> str:
    """Find a program ourselves, or Selenium would try to download one."""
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


def _finish(driver: WebDriver, game: str) -> list[int]:
    """Play against the bots with random clicks, and return the scores that the page shows."""
    chooser, deadline = random.Random(1), time.monotonic() + 5 * PATIENCE_S
    _find(driver, f'[data-do="quick {game}"]')[0].click()
    while not (cells := driver.find_elements(By.CSS_SELECTOR, "[data-score]")):
        if time.monotonic() > deadline:
            raise SystemExit(f"{game} did not end")
        time.sleep(PAST_THE_GUARD_S)
        try:
            if moves := driver.find_elements(By.CSS_SELECTOR, "button[data-move]:enabled"):
                chooser.choice(moves).click()
        except (
            ElementClickInterceptedException,
            ElementNotInteractableException,
            StaleElementReferenceException,
        ):
            continue  # The page was redrawn meanwhile.
    return [int(cell.get_attribute("data-score") or "") for cell in cells]


def _check(driver: WebDriver, files: site.Files) -> None:
    name = f"{driver.capabilities['browserName']} {driver.capabilities['browserVersion']}"
    driver.set_window_size(1280, 900)
    driver.set_script_timeout(PATIENCE_S)
    with Host(files, "/games/") as host:
        host.tamper = _never_store
        driver.get(host.url)
        _find(driver, "html[data-offline-ready]")
        driver.execute_script(INSTANT)
    for game in GAMES:
        driver.get("about:blank")  # Offline, Firefox's driver cannot refresh.
        driver.get(f"{host.url}#/home")
        _find(driver, "html[data-ready]")
        if "PythonError" not in (answer := driver.execute_async_script(ASK_THE_WORKER)):
            raise SystemExit(f"{name}: the bots' worker did not start: {answer}")
        shown = _finish(driver, game)
        match = Match.open(_find(driver, "[data-code]")[0].get_attribute("data-code") or "")
        if match.to_move is not None or match.scores() != shown:
            raise SystemExit(f"{name}: {game} shows {shown}, but its record gives {match.scores()}")
        print(f"{name}: {game} finished offline, with scores {shown}", flush=True)


def main() -> None:
    """Check the chosen browsers."""
    parser = argparse.ArgumentParser(prog="./run browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    files = site.load()
    for name in [only] if only else BROWSERS:
        with BROWSERS[name]() as driver:
            _check(driver, files)


if __name__ == "__main__":
    main()
