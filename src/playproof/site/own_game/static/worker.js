// Runs Python apart from the page, so that a game that hangs can be stopped and named.
let answerer;

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be downloaded (${response.status}).`);
  return response;
}

async function startPython({ runtime, library, code }) {
  const indexURL = new URL(runtime, location.href).href;
  // Some static hosts give WebAssembly the wrong type, and Pyodide would then wait for ever.
  const compiled = download(`${indexURL}pyodide.asm.wasm`).then(async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  const archives = [library, code].map(async (name) => (await download(name)).arrayBuffer());
  const [module, { loadPyodide }, { default: createPyodideModule }, ...zips] = await Promise.all([
    compiled,
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    ...archives,
    download(`${indexURL}python_stdlib.zip`).then((response) => response.arrayBuffer()),
  ]);
  const plainFetch = self.fetch.bind(self);
  self.fetch = async (url, options) => {
    if (String(url).endsWith(".wasm")) return new Response();
    return String(url).endsWith("python_stdlib.zip") ? new Response(zips[2]) : plainFetch(url, options);
  };
  WebAssembly.instantiateStreaming = async (_, imports) =>
    ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  pyodide.FS.writeFile("/library.zip", new Uint8Array(zips[0]));
  pyodide.FS.writeFile("/game.zip", new Uint8Array(zips[1]));
  pyodide.pyimport("sys").path.insert(0, "/library.zip");
  answerer = pyodide.pyimport("playproof.browser.own_game.answering").Answerer();
}

onmessage = async ({ data }) => {
  try {
    if (answerer) return postMessage(JSON.parse(answerer.answer(JSON.stringify(data))));
    await startPython(data);
    postMessage({});
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
