// Whatever else could differ between two runs: randomness, what was stored, the window, and threads.
function takeChanceAway(win, run) {
  let state = Math.imul(run.seed % 2 ** 32, 0x9e3779b1) ^ Math.floor(run.seed / 2 ** 32);
  function word() {
    let mixed = (state = (state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }
  win.Math.random = () => word() / 2 ** 32;
  win.crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(word));
    return array;
  };
  win.crypto.randomUUID = () => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (word() % 16).toString(16));

  localStorage.clear();
  sessionStorage.clear();
  const cookies = new Map();
  Object.defineProperty(win.document, "cookie", {
    get: () => [...cookies.values()].join("; "),
    set: (text) => cookies.set(text.split("=")[0].trim(), text.split(";")[0].trim()),
  });
  for (const name of ["indexedDB", "caches", "RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"]) {
    Object.defineProperty(win, name, { value: undefined });
  }
  delete win.Navigator.prototype.serviceWorker;
  win.navigator.getGamepads = () => [];
  for (const name of ["log", "info", "debug", "warn", "error"]) win.console[name] = () => {};
  // A page that checks whether it is in a frame would otherwise try to leave it.
  Object.assign(win, { parent: win, open: () => null });

  const refusing = (what) => function () {
    run.fail(new Error(), `it ${what}, which cannot be made to go the same way in every run`);
    return new win.EventTarget();
  };
  win.Worker = win.SharedWorker = refusing("starts a Web Worker");
  win.WebSocket = Object.assign(refusing("opens a WebSocket"), { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 });

  win.document.hasFocus = () => true;
  for (const type of ["focus", "blur", "resize", "scroll", "visibilitychange", "storage", "pagehide", "unload"]) {
    win.addEventListener(type, (event) => event.isTrusted && !(event.target instanceof win.Element) && event.stopImmediatePropagation(), true);
  }
  // The real ones report when the browser gets round to painting.
  win.ResizeObserver = win.IntersectionObserver = class {
    constructor(report) { this.report = report; }
    observe(target) {
      run.clock.soon(() => {
        const contentRect = target.getBoundingClientRect(), box = [{ inlineSize: contentRect.width, blockSize: contentRect.height }];
        this.report([{ target, contentRect, contentBoxSize: box, borderBoxSize: box, isIntersecting: true, intersectionRatio: 1 }], this);
      });
    }
    unobserve() {}
    disconnect() {}
  };
}
