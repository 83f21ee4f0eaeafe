// Reads the QR codes in pictures that are chosen, dropped or pasted while a `data-scan` field shows.
// Each picture comes back to Python as a `Scanned`. The decoder is fetched with the first one.
"use strict";
(function () {
  const LONGEST_SIDE = 4096;
  const MOST_PIXELS = 12e6; // Safari on a phone refuses a canvas much larger than this.
  const SMALL = 1200;
  let decoder = null;
  let queue = Promise.resolve();
  let left = 0;

  function loaded(element, address) {
    return new Promise((resolve, reject) => {
      element.onload = () => resolve(element);
      element.onerror = reject;
      element.src = address;
    });
  }

  async function loadDecoder() {
    const script = loaded(document.head.appendChild(document.createElement("script")), "zxing.js");
    const [response] = await Promise.all([fetch("zxing.wasm"), script]);
    if (!response.ok) throw new Error(`zxing.wasm: ${response.status}`);
    // Left to itself, it would fetch its code from another host.
    const overrides = { wasmBinary: await response.arrayBuffer(), locateFile: () => "zxing.wasm" };
    await window.ZXingWASM.prepareZXingModule({ overrides, fireImmediately: true });
    return window.ZXingWASM;
  }

  function pixels(picture, zoom) {
    const { width, height } = picture;
    const thin = LONGEST_SIDE / Math.min(width, height);
    const scale = Math.min(zoom, thin, Math.sqrt(MOST_PIXELS / (width * height)));
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext("2d");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  }

  async function codesIn(file, zxing) {
    const picture = await createImageBitmap(file);
    const isSmall = Math.min(picture.width, picture.height) < SMALL;
    const texts = new Set();
    // A code that a chat program has shrunk often reads only when it is enlarged again.
    for (const zoom of isSmall ? [1, 2, 3] : [1, 0.5]) {
      if (texts.size && zoom !== 2) break;
      const found = await zxing.readBarcodes(pixels(picture, zoom), { formats: ["QRCode"] });
      for (const code of found) if (code.isValid) texts.add(code.text);
    }
    picture.close();
    return [...texts];
  }

  async function scan(file) {
    decoder = decoder || loadDecoder();
    const zxing = await decoder.catch(() => null);
    const texts = zxing && (await codesIn(file, zxing).catch(() => []));
    left -= 1;
    if (!zxing && !left) decoder = null; // The next batch tries the network again.
    dispatchEvent(new CustomEvent("scanned", { detail: JSON.stringify([file.name, texts, left]) }));
  }

  function take(event, files) {
    if (!files.length || !document.querySelector("[data-scan]")) return;
    event.preventDefault();
    left += files.length;
    for (const file of files) queue = queue.then(() => scan(file));
  }

  document.addEventListener("change", (event) => {
    if (!event.target.hasAttribute("data-scan")) return;
    take(event, [...event.target.files]);
    event.target.value = "";
  });
  document.addEventListener("dragover", (event) => {
    const hasFiles = event.dataTransfer.types.includes("Files");
    if (hasFiles && document.querySelector("[data-scan]")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => take(event, [...event.dataTransfer.files]));
  document.addEventListener("paste", (event) => {
    // Some programs copy text together with a picture of it.
    if (!event.clipboardData.getData("text/plain")) take(event, [...event.clipboardData.files]);
  });
})();
