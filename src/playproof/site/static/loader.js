// Starts Python and hands the page to it. If that fails, or the game later does, it says so.
"use strict";
(function () {
  if (window.isRecent === false) return;
  const boot = JSON.parse(document.body.dataset.boot);
  const app = document.getElementById("app");
  const splash = document.getElementById("splash");
  const bar = splash.querySelector("progress");
  const plainFetch = window.fetch.bind(window);
  const OFFLINE = "游戏没有下载完整。请检查网络，再试一次。";
  const TOO_OLD = window.tooOld || OFFLINE;
  const CRASHED = "游戏出了点问题，不是你的错。可以保存回放交给开发者，再重新打开。";
  const SLOW = "网络很慢，还在下载。可以再等一会儿，或者重新打开。";
  const DOWNLOAD_SHARE = 0.85;
  const BAR_EVERY_MS = 250;
  const STILLS_AFTER_MS = 700;
  const STALLED_AFTER_MS = 20000;
  let failed = false;
  let received = 0;
  let drawnAt = 0;
  let watchdog;
  let isTroubled = false;
  let isWaiting = true;
  document.getElementById("no-loader").remove();

  function download(name, content) {
    const link = document.createElement("a");
    // With any other type, some phones add an extension of their own to the name.
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  function cover(isCovered) {
    isWaiting = isCovered;
    splash.classList.toggle("aside", !isCovered && !isTroubled);
    splash.hidden = false;
    app.hidden = isCovered || isTroubled;
  }

  function offerRemedies(message) {
    isTroubled = true;
    cover(isWaiting);
    splash.querySelector("p").textContent = message;
    splash.querySelector(".remedies").hidden = false;
    document.getElementById("reload").onclick = () => location.reload();
  }

  function fail(message, cause, replay) {
    console.error(cause);
    if (failed) return;
    failed = true;
    clearTimeout(watchdog);
    offerRemedies(message);
    splash.classList.add("failed");
    document.getElementById("reload").focus();
    document.getElementById("report").hidden = !replay;
    document.getElementById("report").onclick = () => download(`${boot.game}-error.json`, replay);
  }

  // Once the downloads are in, drawing a still would only hold Python up.
  function showStills() {
    if (!failed && received < boot.bytes) stills.begin(cover);
  }

  function watchForStall() {
    clearTimeout(watchdog);
    if (!failed && !window.playproof) watchdog = setTimeout(offerRemedies, STALLED_AFTER_MS, SLOW);
  }

  function drawBar() {
    drawnAt = performance.now();
    if (isTroubled && !failed) {
      isTroubled = false; // The download goes on.
      cover(isWaiting);
    }
    bar.value = DOWNLOAD_SHARE * Math.min(received / boot.bytes, 1);
    watchForStall();
  }

  async function count(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      // Drawing it for every part would slow a quick download.
      if (performance.now() - drawnAt > BAR_EVERY_MS) drawBar();
    }
    drawBar();
  }

  // Pyodide reports no progress, and waits for ever on a failed download.
  async function watchedFetch(url) {
    try {
      const response = await plainFetch(url);
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      count(response.clone()).catch((error) => fail(OFFLINE, error));
      return response;
    } catch (error) {
      fail(OFFLINE, error);
      throw error;
    }
  }

  async function compile(url) {
    const response = await watchedFetch(url);
    // Some static hosts give WebAssembly the wrong type, which browsers then refuse. But only
    // from the original response do they keep the compiled code for next time.
    const type = "application/wasm";
    const isTyped = response.headers.get("Content-Type") === type;
    const source = isTyped ? response : new Response(response.body, { headers: { "Content-Type": type } });
    return WebAssembly.compileStreaming(source).catch((error) => {
      // A Wi-Fi sign-in page may have come in its place.
      const isShort = error instanceof TypeError || /html/.test(response.headers.get("Content-Type"));
      fail(isShort ? OFFLINE : TOO_OLD, error);
      throw error;
    });
  }

  // Pyodide would ask for its large files only once its scripts had loaded. They start here.
  async function loadPython(runtime) {
    const compiled = compile(`${runtime}pyodide.asm.wasm`);
    const library = watchedFetch(`${runtime}python_stdlib.zip`);
    const lock = watchedFetch(`${runtime}pyodide-lock.json`).then((response) => response.text());
    const scripts = [import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)];
    window.fetch = (url, options) => {
      if (String(url).endsWith(".wasm")) return Promise.resolve(new Response());
      return String(url).endsWith("python_stdlib.zip") ? library : plainFetch(url, options);
    };
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
        fail(TOO_OLD, error);
        throw error;
      });
      return { module, instance };
    };
    const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
      ...scripts,
      lock,
    ]);
    const loading = loadPyodide({ indexURL: runtime, createPyodideModule, lockFileContents });
    return (await Promise.all([loading, compiled, library]))[0];
  }

  async function start() {
    watchForStall();
    if (location.hash) await stills.coming; // It would queue behind Python.
    const python = loadPython(new URL(boot.runtime, location.href).href);
    const code = watchedFetch(boot.app).then(({ body }) =>
      new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
    );
    const arrived = {};
    for (const path of boot.fetches) {
      // If it is late or fails, the game asks for it itself.
      plainFetch(path).then(async (got) => got.ok && (arrived[path] = await got.text())).catch(() => {});
    }
    setTimeout(showStills, STILLS_AFTER_MS - performance.now());
    const [pyodide, archive] = await Promise.all([python, code]);
    window.fetch = plainFetch;
    clearTimeout(watchdog);
    if (failed) return;
    if (!window.Idiomorph || window.isIncomplete) throw new TypeError("a script did not load");
    pyodide.FS.writeFile("/app.zip", new Uint8Array(archive));
    pyodide.pyimport("sys").path.insert(0, "/app.zip");
    // `differ` runs for every node of a morph, where a call into Python would cost too much.
    const differ = (shown, next) => !shown.isEqualNode(next);
    const { heard, chosen } = stills.end();
    window.playproof = { download, pyodide, differ, arrived, heard, wanted: [] };
    app.hidden = false;
    const crash = (traceback, replay) => fail(CRASHED, traceback, replay);
    window.playproof.host = pyodide.pyimport("playproof.browser.host").Host(boot.game, crash);
    splash.hidden = !failed;
    const choice = chosen && document.getElementById(chosen);
    if (choice) choice.click();
    dispatchEvent(new Event("playable"));
  }

  start().catch((error) => {
    if (window.playproof) fail(CRASHED, error);
    else fail(error instanceof TypeError || error instanceof ReferenceError ? OFFLINE : TOO_OLD, error);
  });
})();
