// As much of a browser as crisp-game-lib uses. The library reads its sprites' hitboxes back from a
// canvas, so the canvas really draws: rectangles, and images by their nearest pixels.
globalThis.__page = (function () {
  "use strict";
  const OPAQUE = 0xff000000;
  const colours = new Map();

  function colourOf(style) {
    if (!colours.has(style)) {
      const [r, g, b, a = 1] = (style.match(/[\d.]+/g) || [0, 0, 0]).map(Number);
      colours.set(style, a ? (OPAQUE | (b << 16) | (g << 8) | r) >>> 0 : 0);
    }
    return colours.get(style);
  }

  class Pen {
    constructor(canvas) {
      this.canvas = canvas;
      this.fillStyle = "rgb(0,0,0)";
      this.globalCompositeOperation = "source-over";
      this.matrix = [1, 0, 0, 1, 0, 0];
      this.saved = [];
    }
    save() { this.saved.push(this.matrix); }
    restore() { this.matrix = this.saved.pop(); }
    transform(a, b, c, d, e, f) {
      const [A, B, C, D, E, F] = this.matrix;
      this.matrix = [A * a + C * b, B * a + D * b, A * c + C * d, B * c + D * d, A * e + C * f + E, B * e + D * f + F];
    }
    translate(x, y) { this.transform(1, 0, 0, 1, x, y); }
    scale(x, y) { this.transform(x, 0, 0, y, 0, 0); }
    rotate(angle) {
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)].map((n) => Math.round(n * 1e9) / 1e9);
      this.transform(cos, sin, -sin, cos, 0, 0);
    }
    paint(x, y, w, h, colour, onlyOverInk) {
      const { width, height, pixels } = this.canvas;
      const left = Math.max(0, Math.round(Math.min(x, x + w))), right = Math.min(width, Math.round(Math.max(x, x + w)));
      const top = Math.max(0, Math.round(Math.min(y, y + h))), bottom = Math.min(height, Math.round(Math.max(y, y + h)));
      for (let row = top; row < bottom; row++) {
        for (let at = row * width + left; at < row * width + right; at++) {
          if (!onlyOverInk || pixels[at]) pixels[at] = colour;
        }
      }
    }
    clearRect(x, y, w, h) { this.paint(x, y, w, h, 0, false); }
    fillRect(x, y, w, h) {
      const colour = this.canvas.isBlind ? 0 : colourOf(this.fillStyle);
      if (colour) this.paint(x, y, w, h, colour, this.globalCompositeOperation === "source-in");
    }
    drawImage(image, x, y, w, h) {
      if (this.canvas.isBlind) return;
      const from = image.picture || image, { width, height, pixels } = this.canvas;
      w ??= from.width;
      h ??= from.height;
      const [a, b, c, d, e, f] = this.matrix, determinant = a * d - b * c, isPlain = !this.saved.length;
      const [left, right] = isPlain ? [Math.min(x, x + w), Math.max(x, x + w)] : [0, width];
      const [top, bottom] = isPlain ? [Math.min(y, y + h), Math.max(y, y + h)] : [0, height];
      for (let row = Math.max(0, Math.floor(top)); row < Math.min(height, bottom); row++) {
        for (let column = Math.max(0, Math.floor(left)); column < Math.min(width, right); column++) {
          const px = column + 0.5 - e, py = row + 0.5 - f;
          const u = Math.ceil((((d * px - c * py) / determinant - (isPlain ? left : x)) / Math.abs(w)) * from.width) - 1;
          const v = Math.ceil((((a * py - b * px) / determinant - (isPlain ? top : y)) / Math.abs(h)) * from.height) - 1;
          const colour = u >= 0 && u < from.width && v >= 0 && v < from.height && from.pixels[v * from.width + u];
          if (colour) pixels[row * width + column] = colour;
        }
      }
    }
    getImageData() { return { data: new Uint8Array(this.canvas.pixels.slice().buffer) }; }
  }

  class Canvas {
    #pixels = new Uint32Array(0);
    width = 300;
    height = 150;
    style = {};
    isBlind = false;
    // Its middle is at the page's origin, and a pixel of it is a pixel of the page.
    offsetLeft = 0;
    offsetTop = 0;
    get clientWidth() { return this.width; }
    get clientHeight() { return this.height; }
    get pixels() {
      const size = Math.floor(this.width) * Math.floor(this.height);
      return this.#pixels.length === size ? this.#pixels : (this.#pixels = new Uint32Array(size));
    }
    getContext() { return (this.pen ??= new Pen(this)); }
    toDataURL() { return { width: this.width, height: this.height, pixels: this.pixels.slice() }; }
  }

  class Picture {
    set src(picture) {
      if (typeof picture === "string") page.loading.push([this, picture]);
      else this.picture = picture;
    }
  }

  const nothing = () => {};
  const anything = new Proxy(function () {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : key === "then" ? undefined : anything),
    apply: () => anything,
    construct: () => anything,
  });
  const listeners = {};
  const page = {
    // All of it is saved with a game's state.
    clock: { ms: -1e9, random: 1, timers: [] },
    loading: [],
    // `files` has each image that the game names, as its width, height and pixels.
    finishLoading(files) {
      for (const [image, name] of page.loading.splice(0)) {
        if (!files[name]) throw new Error(`its character ${name} is no image file that can be read`);
        Object.assign(image, files[name], { picture: files[name] }).onload();
      }
    },
    send(type, event) { for (const listener of listeners[type] || []) listener({ preventDefault: nothing, ...event }); },
    runTimers() {
      const { clock } = page, due = clock.timers.filter((timer) => timer.at <= clock.ms);
      clock.timers = clock.timers.filter((timer) => timer.at > clock.ms);
      for (const timer of due) timer.run();
    },
  };

  Math.random = () => (page.clock.random = (page.clock.random * 48271) % 2147483647) / 2147483647;
  Date.now = () => page.clock.ms;
  Object.assign(globalThis, {
    window: globalThis,
    innerWidth: 800,
    innerHeight: 600,
    addEventListener: nothing,
    requestAnimationFrame: nothing,
    cancelAnimationFrame: nothing,
    queueMicrotask: (run) => void Promise.resolve().then(run),
    performance: { now: () => page.clock.ms },
    setTimeout(run, ms = 0) {
      const timer = { at: page.clock.ms + ms, run };
      page.clock.timers.push(timer);
      return timer;
    },
    clearTimeout(timer) { page.clock.timers = page.clock.timers.filter((other) => other !== timer); },
    console: new Proxy({}, { get: () => nothing }),
    localStorage: { getItem: () => null, setItem: nothing, removeItem: nothing },
    sss: anything,
    AudioContext: anything,
    document: {
      body: { style: {}, appendChild: nothing },
      createElement: (tag) => (tag === "canvas" ? new Canvas() : new Picture()),
      addEventListener: (type, listener) => (listeners[type] ??= []).push(listener),
    },
  });
  return page;
})();
