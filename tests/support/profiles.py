"""A browser profile that records what goes wrong in its tabs."""

from urllib.parse import urlsplit

from tools.host import DEAD_RELAY

# Generous, because it only bounds a failure, and test machines are slow and shared.
PATIENCE_MS = 60_000
# The browser logs each try at the relay that is meant to be out of reach.
DEAD_RELAY_ERROR = f"WebSocket connection to '{DEAD_RELAY}/' failed"
# A page that is left alone reviews its finished games in another Python, which can cost more than the test.
NO_REVIEWS = """new MutationObserver(() => { trinketry.thinkInBackground = () => new Promise(() => {}); })
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]});"""


class Profile:
    """`faults` lists each request to another origin than `url`'s and, unless `allow_errors`, each error.

    Background reviews never end, unless `reviews`.
    """

    def __init__(self, browser, url, init_script=None, allow_errors=False, reviews=False, **context_options):
        self.faults = []
        self._errors = [] if allow_errors else self.faults
        self._origin = urlsplit(url).netloc
        self.context = browser.new_context(**context_options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda failure: self._errors.append(f"page: {failure.error}"))
        self.context.on("request", self._on_request)
        if not reviews:
            self.add_init_script(NO_REVIEWS)
        if init_script:
            self.add_init_script(init_script)
        self.page = self.context.new_page()

    def add_init_script(self, script):
        """Run a script before each page's own. As a context manager, the result takes it away again."""
        # A new tab starts on about:blank, where storage throws.
        return self.context.add_init_script(f"if (location.protocol === 'http:') {{\n{script}\n}}")

    def open(self, url, wait=True):
        """Go to an address and, if `wait`, wait until Python answers clicks."""
        self.page.goto(url, wait_until="commit")
        if wait:
            self.page.wait_for_selector("html[data-ready], html[data-boot=failed]", state="attached")
            assert self.page.locator("html[data-ready]").count(), f"Python did not start: {self._errors}"
        return self.page

    def _on_console(self, message):
        if message.type == "error" and not message.text.startswith(DEAD_RELAY_ERROR):
            self._errors.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        target = urlsplit(request.url)
        if target.scheme not in {"blob", "data"} and target.netloc != self._origin:
            self.faults.append(f"another origin: {request.url}")


def go_offline(page, host):
    """Stop the server once the site is cached, and load the page again."""
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    host.stop()
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    return page
