"""Pages that are kept from test to test, because starting Python costs more than most tests do.

Between tests the app is stopped, storage and history are emptied, and other tabs are closed. The app then
starts again through its real entry point. The interpreter, the bots' worker and `window` stay. So do not mark
a test `warm` if it is about starting, alters the server or `window`, or uses Playwright's clock or the
developer tools' emulation.
"""

from urllib.parse import urlsplit

from tests.support.playing import RUN_PYTHON, SettingsScript
from tests.support.profiles import Profile, go_offline
from tools.host import Host

DEFAULT_VIEWPORT = {"width": 1280, "height": 720}  # Playwright's

LIST_PYTHON_LISTENERS = """
window.pythonListeners = [];
for (const target of [window, document])
  target.addEventListener = function (...given) {
    if (given[1]?.[Symbol.toStringTag] === "PyProxy") pythonListeners.push([target, given]);
    EventTarget.prototype.addEventListener.apply(target, given);
  };
"""
STOP = """async () => {
    const ownerOf = ([, [, listener]]) => listener.__self__;
    const shell = ownerOf(pythonListeners.find(entry => ownerOf(entry)?.type.endsWith("Shell")));
    for (const [target, given] of pythonListeners.splice(0)) target.removeEventListener(...given);
    // A worker's answer or the end of a pause may still be on its way. A crashed shell ignores both.
    shell._has_crashed = true;
    shell._speaker?.mute();
    shell._switchboard?.close();
    shell.idle_work.stop();
    trinketry.stopBackground();
    document.documentElement.removeAttribute("data-ready");
    for (const id of ["app", "announcer"]) document.getElementById(id).replaceChildren();
    localStorage.clear();
}"""
START = f"""async fragment => {{
    history.replaceState(null, "", location.pathname + fragment);
    scrollTo(0, 0);
    await ({RUN_PYTHON})("from trinketry.browser.startup.main import start; start()");
}}"""


class WarmPages:
    """A pool of profiles, by the options that cannot be changed once a profile is made."""

    def __init__(self, browser, host):
        self.host = host
        self._browser = browser
        self._kinds = {}
        self._idle = []

    def can_open(self, url, init_script):
        """Whether a running page can stand for a visit. Only what a script stores can be undone."""
        return url.partition("#")[0] == self.host.url and isinstance(init_script, SettingsScript | None)

    def lend(
        self, is_offline=False, viewport=DEFAULT_VIEWPORT, permissions=(), color_scheme="light", **options
    ):
        """A profile whose app is stopped. If `is_offline`, its Python was loaded with the server stopped."""
        kind = is_offline, options
        profile = next((idle for idle in self._idle if self._kinds[idle] == kind), None)
        if profile:
            self._idle.remove(profile)
        else:
            profile = self._start(is_offline, options)
            self._kinds[profile] = kind
        profile.context.clear_permissions()
        if permissions:
            profile.context.grant_permissions(permissions)
        profile.page.set_viewport_size(viewport)
        profile.page.emulate_media(color_scheme=color_scheme, media="null", reduced_motion="no-preference")
        return profile

    def restart(self, profile, url, init_script):
        """Start the app at an address, as on a first visit."""
        if init_script:
            profile.page.evaluate(f"() => {{ {init_script} }}")
        fragment = urlsplit(url).fragment
        profile.page.evaluate(START, fragment and f"#{fragment}")
        return profile.page

    def take_back(self, profiles, has_failed):
        """Keep the pool's own profiles, unless anything went wrong, and close the rest."""
        for profile in profiles:
            if profile in self._kinds and not (has_failed or profile.faults or profile.page.is_closed()):
                _stop(profile)
                self._idle.append(profile)
            else:
                profile.context.close()

    def _start(self, is_offline, options):
        if is_offline:
            host = Host(self.host.files)
            profile = Profile(self._browser, host.url, LIST_PYTHON_LISTENERS, **options)
            go_offline(profile.open(host.url), host)
        else:
            url = self.host.url
            profile = Profile(self._browser, url, LIST_PYTHON_LISTENERS, service_workers="block", **options)
            profile.open(url)
        _stop(profile)
        return profile


def _stop(profile):
    for tab in profile.context.pages:
        if tab is not profile.page:
            tab.close()
    profile.page.mouse.move(0, 0)
    profile.page.evaluate(STOP)
    tools = profile.context.new_cdp_session(profile.page)
    tools.send("Page.resetNavigationHistory")
    tools.detach()
