// The boot guard: paints the home screen before Python is up, and shows an error if it fails to start.
// Its syntax is old on purpose, since it also has to tell an old browser that it is too old.
(function () {
  "use strict";

  var STALLED_AFTER_MS = 30000;
  var root = document.documentElement;
  var app = document.getElementById("app");
  var plan = JSON.parse(document.getElementById("boot-plan").textContent);
  var isGuest = Boolean(plan.relay) && /^#(room=|join$)/.test(location.hash);
  var settings = storedSettings();
  var language = chooseLanguage();
  var text = plan.messages[language];
  var state = "loading";
  var watchdog;

  var signalTable = (window.signalTable = {
    version: plan.version,
    early: null,
    isGuest: isGuest,
    lookForUpdate: function () {},
    applyUpdate: function () {}, // updates.js replaces this and its two neighbours.
    retry: function () { location.reload(); },
    boot: { plan: plan, responses: {}, pictures: null, progress: progress, fail: fail },
  });

  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem(isGuest ? "signaltable-guest.kept" : "signaltable.settings")) || {};
    } catch (blockedOrDamaged) {
      return {};
    }
  }

  // As `choose` in ui/language.py does.
  function chooseLanguage() {
    var known = Object.keys(plan.pages);
    var preferred = [settings.language].concat(navigator.languages || [], navigator.language);
    for (var i = 0; i < preferred.length; i++) {
      var wish = String(preferred[i]).toLowerCase();
      var related = known.filter(function (tag) { return tag.toLowerCase().split("-")[0] === wish.split("-")[0]; });
      var exact = related.filter(function (tag) { return tag.toLowerCase() === wish; });
      if (related.length) return exact[0] || related[0];
    }
    return "en";
  }

  function chooseTheme() {
    if (isGuest) return settings.dark === false ? "light" : "dark";
    if (settings.theme !== "auto") return settings.theme === "light" ? "light" : "dark";
    return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }

  // DecompressionStream came with Safari 16.4 and Firefox 113, and FormData's submitter with Chrome 112.
  function isRecentEnough() {
    return "WebAssembly" in window && "DecompressionStream" in window && checksSubmitter();
  }

  function checksSubmitter() {
    try {
      new FormData(document.createElement("form"), root);
      return false;
    } catch (notAButton) {
      return true;
    }
  }

  function isReady() {
    return root.hasAttribute("data-ready");
  }

  function add(parent, tag, content) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = content || "";
    return element;
  }

  function showNotice(screen, message) {
    app.textContent = "";
    var main = add(app, "main");
    main.className = "page notice";
    main.setAttribute("data-screen", screen);
    add(main, "h1", document.title);
    add(main, "p", message).setAttribute("role", screen === "failed" ? "alert" : "status");
    return main;
  }

  function showLoading() {
    if (isGuest || /[?&]screen=spectator(&|$)/.test(location.search)) {
      var bar = add(showNotice("loading", text.loading), "progress");
      bar.id = "boot-progress";
      bar.setAttribute("aria-label", text.loading);
    } else {
      app.innerHTML = plan.pages[language];
    }
  }

  // `cause` is "failed", "stalled" or "too_old". Only "stalled" is cleared when progress resumes.
  function fail(cause) {
    if (isReady() || (state !== "loading" && state !== "stalled")) return;
    state = cause;
    signalTable.early = null;
    var button = add(showNotice("failed", text[cause]), "button", text.retry);
    button.className = "button primary";
    button.onclick = function () { signalTable.retry(); };
  }

  function progress(share) {
    if (isReady()) return;
    if (state === "stalled") {
      state = "loading";
      showLoading();
    }
    var bar = document.getElementById("boot-progress");
    if (bar) bar.value = share;
    clearTimeout(watchdog);
    watchdog = setTimeout(function () { fail("stalled"); }, STALLED_AFTER_MS);
  }

  function rememberTap(event) {
    if (isReady()) return app.removeEventListener("click", rememberTap);
    var control = event.target.closest("[data-action]");
    if (!control || control.disabled) return;
    var previous = app.querySelector("[data-action][aria-busy]");
    if (previous) previous.removeAttribute("aria-busy");
    control.setAttribute("aria-busy", "true");
    signalTable.early = { action: control.getAttribute("data-action"), arg: control.getAttribute("data-arg") || "" };
  }

  // A link to another room differs only in its fragment, which by itself loads nothing.
  if (plan.relay) addEventListener("hashchange", function () { location.reload(); });

  root.lang = language;
  root.setAttribute("data-theme", chooseTheme());
  if (!isRecentEnough()) return fail("too_old");

  showLoading();
  progress(0);
  app.addEventListener("click", rememberTap);

  // Start the downloads now, one round trip before downloads.js, which reads them, has loaded.
  Object.keys(plan.downloads).forEach(function (name) {
    var url = plan.downloads[name].url;
    signalTable.boot.responses[url] = fetch(url).catch(function () { return Response.error(); });
  });

  var loader = document.createElement("script");
  loader.type = "module";
  loader.src = plan.loader;
  loader.onerror = function () { fail("failed"); };
  document.head.appendChild(loader);
})();
