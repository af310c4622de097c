// The one blocking script: it starts the downloads, paints a screen before Python has loaded, and reports progress.
// Written in old syntax, because it must still run in the browsers that it turns away.
(function () {
  "use strict";

  var STALL_MS = 30000;
  var REPAIR_MS = 5000;
  var BASE_62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  var WITH_FRIENDS = 4; // a code's third byte, for a game to carry on between devices
  var WORDS = {
    en: {
      loading: "Setting the table…",
      download: "The download did not finish. Check your connection and try again.",
      crashed: "Trinketry could not start. Your saved games are untouched.",
      unsupported: "This browser cannot run Trinketry. It needs at least Chrome {chrome}, Edge {edge}, Firefox {firefox} or Safari {safari} (iOS {safari_ios}), with WebAssembly on.",
      unserved: "Trinketry needs a web server, and cannot run from a file. Put this folder on a web host, or run “trinketry serve”.",
      retry: "Try again",
    },
    ko: {
      loading: "테이블을 준비하는 중…",
      download: "다운로드를 마치지 못했어요. 연결을 확인하고 다시 시도해 주세요.",
      crashed: "Trinketry를 시작하지 못했어요. 저장된 게임은 그대로 있어요.",
      unsupported: "이 브라우저에서는 Trinketry를 실행할 수 없어요. Chrome {chrome}, Edge {edge}, Firefox {firefox} 또는 Safari {safari}(iOS {safari_ios}) 이상이 필요하고, WebAssembly가 켜져 있어야 해요.",
      unserved: "Trinketry는 파일로 열면 실행되지 않고, 웹 서버가 필요해요. 이 폴더를 웹 호스트에 올리거나 “trinketry serve”를 실행해 주세요.",
      retry: "다시 시도",
    },
  };

  var root = document.documentElement;
  var release = JSON.parse(byId("release").textContent);
  var problem = "";
  var stalled = false;
  var pending = null;
  var earlyClick = ["", ""];
  var watchdog;

  function byId(id) {
    return document.getElementById(id);
  }

  function isReady() {
    return root.hasAttribute("data-ready");
  }

  function stored(key) {
    try {
      return localStorage.getItem("trinketry:" + key);
    } catch (blocked) {
      return null;
    }
  }

  function applySettings() {
    var settings;
    try {
      settings = JSON.parse(stored("settings")) || {};
    } catch (corrupt) {
      settings = {};
    }
    var preferred = [settings.language].concat(navigator.languages || navigator.language, "en");
    root.lang = preferred
      .map(function (tag) { return String(tag).toLowerCase().split("-")[0]; })
      .filter(function (language) { return WORDS.hasOwnProperty(language); })[0];
    if (settings.theme === "light" || settings.theme === "dark") root.setAttribute("data-theme", settings.theme);
  }

  /** Return the page that page/page_cache.py stored, if it is just what Python is about to draw. */
  function cachedPage() {
    try {
      var kept = JSON.parse(stored("drawing"));
      var isWanted = location.hash ? location.hash === "#/game/" + kept.key : stored("resume") === kept.key;
      var isCurrent = kept.version === 1 && kept.release === release.version && kept.root.lang === root.lang &&
        Object.keys(kept.sources).every(function (key) { return localStorage.getItem(key) === kept.sources[key]; });
      return isWanted && isCurrent ? kept : null;
    } catch (missingOrCorrupt) {
      return null;
    }
  }

  /** Read digits in the base of a code, as engine/link.py writes them. */
  function fromBase62(digits) {
    return digits.split("").reduce(function (number, digit) {
      return number * BigInt(62) + BigInt(BASE_62.indexOf(digit));
    }, BigInt(0));
  }

  /** Return the first bytes of the code in the address. docs/formats.md gives their meanings. */
  function codeHeader() {
    var parts = /^#TKY1(\w{3})(\w{1,8000})/.exec(location.hash);
    var length = Number(fromBase62(parts[1]));
    var hex = parts[2].length < length ? "" : fromBase62(parts[2].slice(0, length)).toString(16);
    return (hex.length % 2 ? "0" + hex : hex).match(/../g).slice(0, 3).map(function (pair) { return parseInt(pair, 16); });
  }

  function hasSavedGameOf(game) {
    try {
      return Object.keys(localStorage).some(function (key) {
        return key.indexOf("trinketry:game:") === 0 && localStorage.getItem(key).indexOf('"game":"' + game + '"') > 0;
      });
    } catch (blocked) {
      return false;
    }
  }

  /** Return the template that says how to win, if the address is a friend's link to a game that is new here. */
  function invitationScreen() {
    try {
      var header = codeHeader();
      var screen = byId("first-" + root.lang + "-game-" + header[0]);
      return header[2] === WITH_FRIENDS && !hasSavedGameOf(screen.content.querySelector("main").dataset.game) ? screen : null;
    } catch (notSuchALink) {
      return null;
    }
  }

  function paintScreen() {
    var kept = cachedPage();
    root.toggleAttribute("data-kept", Boolean(kept));
    if (kept) {
      Object.keys(kept.root).forEach(function (name) { if (kept.root[name]) root.setAttribute(name, kept.root[name]); });
      document.title = kept.title;
      byId("app").innerHTML = kept.html;
      return;
    }
    var inGame = location.hash ? location.hash !== "#/home" : Boolean(stored("resume"));
    var invitation = invitationScreen();
    var screen = invitation || byId("first-" + root.lang + "-" + (inGame ? "frame" : "home"));
    root.setAttribute("data-layout", inGame && !invitation ? "table" : "sheet");
    byId("app").innerHTML = screen.innerHTML;
  }

  function paintStatus() {
    if (!byId("boot-retry")) return;
    var trouble = problem || (stalled ? "download" : "");
    root.setAttribute("data-boot", trouble ? "failed" : "loading");
    byId("boot-message").textContent = WORDS[root.lang][trouble || "loading"]
      .replace(/\{(\w+)\}/g, function (_, browser) { return release.browsers[browser]; });
    byId("boot-progress").hidden = Boolean(trouble);
    byId("boot-retry").hidden = trouble !== "download" && trouble !== "crashed";
    byId("boot-retry").textContent = WORDS[root.lang].retry;
  }

  /** Say why Python will not start. The first cause stands: the later ones follow from it. */
  function fail(cause) {
    if (isReady() || problem) return;
    problem = cause;
    paintStatus();
  }

  function setStalled(value) {
    stalled = value;
    if (!isReady()) paintStatus();
  }

  function progress(share) {
    clearTimeout(watchdog);
    watchdog = setTimeout(setStalled, STALL_MS, true);
    if (stalled) setStalled(false);
    if (byId("boot-progress")) byId("boot-progress").value = share;
  }

  /** Refetch any bad file, then reload. A plain reload would keep one that is cached as immutable. */
  function retry() {
    byId("boot-retry").disabled = true;
    var repairs = Object.keys(release.files).map(function (path) {
      return fetch(path, { cache: "only-if-cached", mode: "same-origin", integrity: release.files[path].integrity })
        .catch(function () { return fetch(path, { cache: "reload" }); })
        .then(function (response) { return response.blob(); })
        .catch(function () {});
    });
    // This release may itself be broken, so look for a newer one too.
    Promise.all([within(REPAIR_MS, Promise.all(repairs)), within(STALL_MS, takeNewRelease())])
      .then(function () { location.reload(); });
  }

  function within(milliseconds, promise) {
    return Promise.race([promise, new Promise(function (resolve) { setTimeout(resolve, milliseconds); })]);
  }

  /** Switch to a newer release, if any. This cannot be left to offline.js, which may be the missing file. */
  function takeNewRelease() {
    if (!servedByWorker()) return null;
    return navigator.serviceWorker.getRegistration().then(function (registration) {
      // Offline, one may still be waiting from before.
      return registration.update().catch(function () {}).then(function () {
        var worker = registration.installing || registration.waiting;
        return worker && activate(worker);
      });
    }).catch(function () {});
  }

  /** Resolves once the next load would come from this service worker, or it has failed to install. */
  function activate(worker) {
    return new Promise(function (resolve) {
      worker.addEventListener("statechange", function () { if (worker.state !== "installed") resolve(); });
      worker.postMessage("activate");
    });
  }

  /** Test for the newest feature that the page needs in each of Safari, Firefox and Chrome. */
  function isRecentEnough() {
    return window.DecompressionStream && CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in oklab, red, blue)");
  }

  /** Whether a service worker serves the page, and so has already checked and cached the files. */
  function servedByWorker() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (blocked) {
      return false;
    }
  }

  function compile(response) {
    var headers = { "Content-Type": "application/wasm" };
    // The browser caches machine code only for a response as it came, so relabel it only where the host errs.
    var labelled = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(labelled ? response : new Response(response.body, { headers: headers }));
  }

  /** Inflate an archive. It is an uncompressed zip, gzipped whole, so that native code can do this. */
  function unpack(response) {
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  /**
   * Fetch, compile and inflate the three large files of Python, so that this goes on while the page is parsed
   * and painted. `copies` are for download.js, which counts and keeps what comes from the network.
   */
  function startDownloads() {
    var copies = {};
    var parts = ["wasm", "library", "app"].map(function (name) {
      var fetched = fetch(release.large[name], { priority: "low" });
      if (!servedByWorker()) copies[release.large[name]] = handled(fetched.then(function (r) { return r.clone(); }));
      return fetched.then(name === "wasm" ? compile : unpack);
    });
    return { copies: copies, parts: handled(Promise.all(parts)) };
  }

  /** Mark a rejection as handled. boot.js reports it, but may not have loaded yet. */
  function handled(promise) {
    promise.catch(function () {});
    return promise;
  }

  function setPending(element) {
    if (pending) pending.removeAttribute("data-pending");
    pending = element;
    // A selector for the button, and the code of the position in which it was chosen.
    var name = ["data-move", "data-do"].filter(function (name) { return element && element.hasAttribute(name); })[0];
    var table = document.querySelector("[data-code]");
    earlyClick = !name ? ["", ""] :
      ["[" + name + '="' + CSS.escape(element.getAttribute(name)) + '"]', table ? table.getAttribute("data-code") : ""];
    if (pending) pending.setAttribute("data-pending", "");
  }

  function onClick(event) {
    if (isReady()) return;
    if (event.target.id === "boot-retry") return retry();
    var chosen = event.target.closest("[data-move], [data-do], a[href^='#']");
    if (chosen) setPending(chosen);
  }

  /** Whether a file is of this release. Extensions, hosts and chat apps add scripts, whose errors we ignore. */
  function isOurs(address) {
    return Object.keys(release.files).some(function (path) { return new URL(path, location.href).href === address; });
  }

  function onError(event) {
    var target = event.target;
    if (!isOurs(event.filename || target.src || target.href)) return;
    if (target === window) fail(event.error instanceof SyntaxError ? "unsupported" : "crashed");
    else if (target.matches("script, [rel=stylesheet]")) fail("download");
  }

  window.trinketry = {
    release: release,
    progress: progress,
    fail: fail,
    takeEarlyClick: function () {
      var click = earlyClick;
      setPending(null);
      return click;
    },
  };

  applySettings();
  if (!window.customElements) return; // The page's static notice stays in view.
  root.setAttribute("data-boot", "parsing");
  // Android opens a file as content.
  if (/^(file|content):/.test(location.protocol)) fail("unserved");
  else if (window.WebAssembly && isRecentEnough()) window.trinketry.downloads = startDownloads();
  else fail("unsupported");
  progress(0);
  // Left alone, a font is decoded only once text has been laid out without it.
  document.fonts.forEach(function (face) { face.load().catch(function () {}); });
  addEventListener("error", onError, true);
  addEventListener("click", onClick, true);
  addEventListener("storage", function () {
    if (!isReady() && root.hasAttribute("data-kept") && !cachedPage()) paintScreen();
  });
  addEventListener("submit", function (event) { if (!isReady()) event.preventDefault(); }, true);

  // The parser upgrades this element as it meets it, long before the end of the page.
  customElements.define("first-paint", class extends HTMLElement {
    connectedCallback() {
      paintScreen();
      paintStatus();
    }
  });
})();
