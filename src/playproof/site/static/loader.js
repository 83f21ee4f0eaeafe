// Starts Python and hands the page to it. If that fails, or the game later does, it says so.
"use strict";
(function () {
  const boot = JSON.parse(document.body.dataset.boot);
  const splash = document.getElementById("splash");
  const bar = splash.querySelector("progress");
  const plainFetch = window.fetch.bind(window);
  const OFFLINE = "游戏没有下载完整。请检查网络，再试一次。";
  const TOO_OLD = "这个浏览器运行不了游戏。请更新它，或换用新版的 Chrome、Edge、Safari 或 Firefox。";
  const CRASHED = "游戏出了点问题，不是你的错。可以保存回放交给开发者，再重新打开。";
  const DOWNLOAD_SHARE = 0.85;
  let failed = false;
  let received = 0;

  function download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  function fail(message, cause, replay) {
    console.error(cause);
    if (failed) return;
    failed = true;
    splash.hidden = false;
    splash.classList.add("failed");
    splash.querySelector("p").textContent = message;
    splash.querySelector(".remedies").hidden = false;
    document.getElementById("app").hidden = true;
    document.getElementById("reload").onclick = () => location.reload();
    document.getElementById("report").hidden = !replay;
    document.getElementById("report").onclick = () => download(`${boot.game}-error.json`, replay);
  }

  async function count(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      bar.value = DOWNLOAD_SHARE * Math.min(received / boot.bytes, 1);
    }
  }

  // Pyodide reports no progress, and waits for ever on a failed download, so watch its requests.
  async function watchedFetch(url, options) {
    try {
      const response = await plainFetch(url, options);
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      count(response.clone()).catch((error) => fail(OFFLINE, error));
      if (!String(url).endsWith(".wasm")) return response;
      // Some static hosts give WebAssembly the wrong type, which browsers then refuse.
      return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    } catch (error) {
      fail(OFFLINE, error);
      throw error;
    }
  }

  // It also waits for ever on WebAssembly that the browser cannot compile.
  function watchCompilation() {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        fail(error instanceof TypeError ? OFFLINE : TOO_OLD, error);
        throw error;
      });
  }

  async function start() {
    window.fetch = watchedFetch;
    watchCompilation();
    const runtime = new URL(boot.runtime, location.href).href;
    const app = watchedFetch(boot.app).then((response) => response.arrayBuffer());
    const factory = import(`${runtime}pyodide.asm.js`);
    const createPyodideModule = async (settings) => (await factory).default(settings);
    const python = import(`${runtime}pyodide.js`).then((module) =>
      module.loadPyodide({ indexURL: runtime, createPyodideModule }),
    );
    const [pyodide, archive] = await Promise.all([python, app, factory]);
    window.fetch = plainFetch;
    if (!window.Idiomorph) throw new TypeError("idiomorph.js did not load");
    pyodide.FS.writeFile("/app.zip", new Uint8Array(archive));
    pyodide.pyimport("sys").path.insert(0, "/app.zip");
    // `differ` runs for every node of a morph, where a call into Python would cost too much.
    window.playproof = { download, pyodide, differ: (shown, next) => !shown.isEqualNode(next) };
    const crash = (traceback, replay) => fail(CRASHED, traceback, replay);
    window.playproof.host = pyodide.pyimport("playproof.browser.host").Host(boot.game, crash);
    splash.hidden = !failed;
  }

  if (typeof WebAssembly !== "object" || !WebAssembly.instantiateStreaming) {
    fail(TOO_OLD, "no WebAssembly");
  } else {
    start().catch((error) => {
      if (window.playproof) fail(CRASHED, error);
      else fail(error instanceof TypeError ? OFFLINE : TOO_OLD, error);
    });
  }
})();
