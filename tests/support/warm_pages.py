"""Pages that are kept from test to test, because starting Python costs more than most tests do.

Between tests the app is stopped, storage and history are emptied, other tabs are closed, and whatever the
test did to the browser's globals is undone. The app then starts again through its real entry point. The
interpreter and the bots' worker stay. So do not mark a test `warm` if it is about starting, alters the server
or a Python module, or uses Playwright's clock or the developer tools' emulation, other than `set_text_size`.
"""

from contextlib import ExitStack
from urllib.parse import urlsplit

from tests.support.playing import RUN_PYTHON, TEXT_SIZE
from tests.support.profiles import Profile, go_offline
from tools.host import Host

DEFAULT_VIEWPORT = {"width": 1280, "height": 720}  # Playwright's

LIST_LISTENERS = """
window.listeners = [];
for (const target of [window, document])
  target.addEventListener = function (...given) {
    const isPythons = given[1]?.[Symbol.toStringTag] === "PyProxy";
    if (isPythons || window.restoreGlobals) listeners.push([target, given]);
    EventTarget.prototype.addEventListener.apply(target, given);
  };
"""
# Defines `restoreGlobals`, which returns whether it could put everything back.
NOTE_GLOBALS = """() => {
    const classes = Object.entries(Object.getOwnPropertyDescriptors(window))
        .filter(([name, {value}]) => /^[A-Z]/.test(name) && value?.prototype)
        .flatMap(([, {value}]) => [value, value.prototype]);
    const {storage, wakeLock, clipboard} = navigator;
    const objects = [window, document, history, navigator, storage, wakeLock, clipboard, trinketry];
    const noted = [...objects, ...classes].map(object => [object, Object.getOwnPropertyDescriptors(object)]);
    const observers = [], {observe} = MutationObserver.prototype;
    MutationObserver.prototype.observe = function (...given) {
        observers.push(this);
        observe.apply(this, given);
    };
    window.restoreGlobals = () => {
        for (const observer of observers) observer.disconnect();
        return noted.every(([object, before]) => {
            const names = Object.getOwnPropertyNames(object);
            // Playwright's own names begin with two underscores.
            const added = names.filter(name => !Object.hasOwn(before, name) && !name.startsWith("__"));
            const changed = Object.keys(before).filter(name => {
                const now = Object.getOwnPropertyDescriptor(object, name);
                return !Object.is(now?.value, before[name].value) || now?.get !== before[name].get;
            });
            return added.every(name => Reflect.deleteProperty(object, name))
                && changed.every(name => Reflect.defineProperty(object, name, before[name]));
        });
    };
}"""
STOP = """async () => {
    const ownerOf = ([, [, listener]]) => listener.__self__;
    const shell = ownerOf(listeners.find(entry => ownerOf(entry)?.type?.endsWith("Shell")));
    for (const [target, given] of listeners.splice(0)) target.removeEventListener(...given);
    // A worker's answer or the end of a pause may still be on its way. A crashed shell ignores both.
    shell._has_crashed = true;
    shell._speaker?.mute();
    shell._switchboard?.close();
    shell.idle_work.stop();
    trinketry.stopBackground();
    document.documentElement.removeAttribute("data-ready");
    for (const id of ["app", "announcer"]) document.getElementById(id).replaceChildren();
    const isClean = window.restoreGlobals?.();  // which a test that loaded the page again has lost
    if (isClean !== false) localStorage.clear();
    return isClean;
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
        self._init_scripts = ExitStack()

    def can_open(self, url):
        """Whether a running page can stand for a visit."""
        return url.partition("#")[0] == self.host.url

    def lend(
        self,
        is_offline=False,
        viewport=DEFAULT_VIEWPORT,
        permissions=(),
        color_scheme="light",
        reduced_motion="no-preference",
        **options,
    ):
        """A profile whose app is stopped. If `is_offline`, its Python was loaded with the server stopped."""
        kind = is_offline, options
        profile = next((idle for idle in reversed(self._idle) if self._kinds[idle] == kind), None)
        if profile:
            self._idle.remove(profile)
        else:
            profile = self._start(is_offline, options)
            self._kinds[profile] = kind
        profile.context.clear_permissions()
        if permissions:
            profile.context.grant_permissions(permissions)
        profile.page.set_viewport_size(viewport)
        profile.page.emulate_media(color_scheme=color_scheme, media="null", reduced_motion=reduced_motion)
        return profile

    def restart(self, profile, url, init_script):
        """Start the app at an address, as on a first visit."""
        profile.page.evaluate(NOTE_GLOBALS)
        if init_script:
            self._init_scripts.enter_context(profile.add_init_script(init_script))
            profile.page.evaluate(f"() => {{ {init_script} }}")
        fragment = urlsplit(url).fragment
        profile.page.evaluate(START, fragment and f"#{fragment}")
        return profile.page

    def take_back(self, profiles, has_failed):
        """Keep the pool's own profiles, unless anything went wrong, and close the rest."""
        self._init_scripts.close()
        for profile in profiles:
            is_sound = not (has_failed or profile.faults or profile.page.is_closed())
            if profile in self._kinds and is_sound and _stop(profile):
                self._idle.append(profile)
            else:
                profile.context.close()

    def _start(self, is_offline, options):
        if is_offline:
            host = Host(self.host.files)
            profile = Profile(self._browser, host.url, LIST_LISTENERS, **options)
            go_offline(profile.open(host.url), host)
        else:
            url = self.host.url
            profile = Profile(self._browser, url, LIST_LISTENERS, service_workers="block", **options)
            profile.open(url)
        _stop(profile)
        return profile


def _stop(profile):
    """Stop the app, and return whether the page is fit for another test."""
    for tab in profile.context.pages:
        if tab is not profile.page:
            tab.close()
    profile.page.mouse.move(0, 0)
    is_clean = profile.page.evaluate(STOP)
    tools = profile.context.new_cdp_session(profile.page)
    tools.send("Page.resetNavigationHistory")
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": TEXT_SIZE}})
    tools.detach()
    return is_clean
