// In every page: once it is usable, asks the service worker to keep it, and takes up new builds.
"use strict";
(function () {
  const workers = navigator.serviceWorker;
  if (!workers) return; // As over plain http.
  const script = document.currentScript;
  const { boot } = document.body.dataset;
  const CHECK_EVERY_MS = 15 * 60000;
  const ANSWER_MS = 2000; // A copy that is complete is usually confirmed sooner.
  const TEXT_FIELD = "#app :is(input[type=text], input:not([type]), textarea)";
  const used = new Set();
  let registration;
  let asked = 0;
  let isOutdated = false;

  // What the game has asked to have offline besides its own files: a textbook, or a list's pictures.
  const wanted = () => new Set(window.playproof?.wanted);

  function sync() {
    const { build } = script.dataset;
    registration?.active?.postMessage({ build, used: [...used], wanted: [...wanted()] });
  }

  function hear({ data }) {
    if (data.wanted < wanted().size) return; // The answer to a later message is on its way.
    isOutdated = data.isOutdated;
    for (const sign of document.querySelectorAll("[data-kept]")) {
      sign.hidden = !data.pages.includes(sign.dataset.kept);
    }
    Object.assign(document.documentElement.dataset, { offline: data.isKept, outdated: isOutdated });
  }

  // A game has a replay exactly while a level is open. The grown-ups' page may hold a draft.
  function isIdle() {
    if (!boot) return true;
    const { game, games } = JSON.parse(boot);
    const hasFailed = !document.getElementById("splash").hidden;
    const isBusy = hasFailed || document.querySelector(TEXT_FIELD) || playproof.host.page.replay();
    return games.includes(game) && !isBusy;
  }

  // The sign says nothing for a moment, rather than promise files that may not be there.
  function want() {
    if (wanted().size === asked) return;
    asked = wanted().size;
    delete document.documentElement.dataset.offline;
    expectAnswer();
    sync();
  }

  function expectAnswer() {
    setTimeout(() => (document.documentElement.dataset.offline ??= false), ANSWER_MS);
  }

  function turnOver() {
    if (isOutdated && isIdle()) location.reload();
    else sync();
  }

  // Not `workers.ready`, which may be the worker of another site, higher up on this origin.
  async function register() {
    const ours = await workers.register(new URL("sw.js", script.src));
    const worker = ours.active ?? ours.waiting ?? ours.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((go) => worker.addEventListener("statechange", go, { once: true }));
    }
    registration = ours;
  }

  function start() {
    const connect = () => register().then(sync, () => {}); // Play goes on without a worker.
    const wake = () => (registration?.active ? turnOver() : connect());
    workers.onmessage = hear;
    asked = wanted().size;
    expectAnswer();
    // These come after the game's own listeners, so the game has already changed its screen.
    addEventListener("hashchange", wake);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("wanted", want);
    setInterval(wake, CHECK_EVERY_MS);
    connect();
  }

  // On a first visit, a list's pictures and font slices may be fetched before there is a worker.
  new PerformanceObserver((entries) => {
    const before = used.size;
    for (const { name, workerStart } of entries.getEntries()) if (!workerStart) used.add(name);
    if (used.size > before) sync();
  }).observe({ type: "resource", buffered: true });

  if (!boot) addEventListener("load", start);
  else if (window.playproof?.host) start();
  else addEventListener("playable", start);
})();
