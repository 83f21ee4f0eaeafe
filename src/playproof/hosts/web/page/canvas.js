// Notes what a page draws, and skips the drawing unless somebody will look.
const Own2d = CanvasRenderingContext2D.prototype;
const SMALLEST_STAGE = 150 * 100; // A canvas so large may be a screen, though it is not in the page.
const MOST_ELEMENTS = 400;
const READING = ["getImageData", "isPointInPath", "isPointInStroke"];
const STYLES = Object.entries(Object.getOwnPropertyDescriptors(Own2d)).filter(([, each]) => each.set);
const DEFAULT_STYLES = Object.fromEntries(STYLES.map(([name]) => [name, document.createElement("canvas").getContext("2d")[name]]));
const PEN = Symbol();

// What is known of one canvas. `isReal` says whether its pixels are kept.
class Pen {
  constructor(canvas, number, isReal, screen) {
    Object.assign(this, { canvas, number, isReal, screen, sprites: [], texts: [], step: -1, hasShapes: false });
    this.resize();
  }

  resize() {
    Object.assign(this, { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0, saved: [], width: this.canvas.width, height: this.canvas.height });
    this.beginPath();
  }

  transform(a, b, c, d, e, f) {
    const { a: A, b: B, c: C, d: D } = this;
    this.e += A * e + C * f;
    this.f += B * e + D * f;
    this.a = A * a + C * b;
    this.b = B * a + D * b;
    this.c = A * c + C * d;
    this.d = B * c + D * d;
  }

  beginPath() {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    this.strokes = [];
  }

  reach(x, y, reachX = 0, reachY = reachX) {
    this.left = Math.min(this.left, x - reachX);
    this.right = Math.max(this.right, x + reachX);
    this.top = Math.min(this.top, y - reachY);
    this.bottom = Math.max(this.bottom, y + reachY);
  }

  startAfresh() {
    [this.sprites, this.texts, this.step] = [[], [], this.screen.step];
  }

  note(shape, look, left, top, width, height) {
    const midX = left + width / 2, midY = top + height / 2, w = Math.abs(width), h = Math.abs(height);
    const x = this.a * midX + this.c * midY + this.e, y = this.b * midX + this.d * midY + this.f;
    const spanX = Math.abs(this.a) * w + Math.abs(this.c) * h, spanY = Math.abs(this.b) * w + Math.abs(this.d) * h;
    if (this.step !== this.screen.step || (spanX >= this.width && spanY >= this.height && shape === "clear")) this.startAfresh();
    const isOnScreen = Math.abs(x - this.width / 2) * 2 < this.width + spanX && Math.abs(y - this.height / 2) * 2 < this.height + spanY;
    if (!isOnScreen || shape === "clear") return false;
    const scale = Math.sqrt(Math.abs(this.a * this.d - this.b * this.c));
    this.sprites.push([shape, typeof look === "string" ? look : "pattern", Math.round(w * scale), Math.round(h * scale), Math.round(x), Math.round(y)]);
    return true;
  }

  // The last thing hides what lies wholly under it. `lid` makes the test of a spot, in the units in which it was drawn.
  cover(context, opacity, lid) {
    if (opacity * context.globalAlpha < SOLID || context.globalCompositeOperation !== "source-over" || this.hasClipped) return;
    const top = this.sprites.at(-1), box = (each) => boxOf(each, this.width, this.height), area = box(top);
    const isUnder = (each) => each !== top && liesWithin(box(each), area);
    if (this.sprites.length > MOST_ELEMENTS || !this.sprites.some(isUnder)) return;
    const { a, b, c, d, e, f } = this, size = a * d - b * c, isPainted = lid();
    const hides = (x, y) => isPainted((d * (x - e) - c * (y - f)) / size, (a * (y - f) - b * (x - e)) / size);
    this.sprites = this.sprites.filter((each) => !(isUnder(each) && isHiddenBy(hides, box(each))));
  }
}

const anywhereIn = (left, top, width, height) => (x, y) => (x - left) * (x - left - width) <= 0 && (y - top) * (y - top - height) <= 0;

const TRANSFORMS = {
  save(pen, context) { pen.saved.push([pen.a, pen.b, pen.c, pen.d, pen.e, pen.f, context.fillStyle, context.strokeStyle, context.globalAlpha, context.globalCompositeOperation, context.font, pen.hasClipped]); },
  restore(pen, context) {
    if (pen.saved.length) [pen.a, pen.b, pen.c, pen.d, pen.e, pen.f, context.fillStyle, context.strokeStyle, context.globalAlpha, context.globalCompositeOperation, context.font, pen.hasClipped] = pen.saved.pop();
  },
  translate(pen, _, x, y) { pen.transform(1, 0, 0, 1, x, y); },
  scale(pen, _, x, y) { pen.transform(x, 0, 0, y, 0, 0); },
  rotate(pen, _, turn) { pen.transform(Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), 0, 0); },
  transform(pen, _, ...matrix) { pen.transform(...matrix); },
  setTransform(pen, _, a = 1, b = 0, c = 0, d = 1, e = 0, f = 0) {
    if (typeof a === "object") ({ a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = a);
    pen.a = a; pen.b = b; pen.c = c; pen.d = d; pen.e = e; pen.f = f;
  },
  resetTransform(pen) { TRANSFORMS.setTransform(pen); },
  reset(pen) { pen.resize(); },
};
const noteAPath = (style) => (pen, context) => pen.left < Infinity && !isBlank(context[style]) && pen.note("path", context[style], pen.left, pen.top, pen.right - pen.left, pen.bottom - pen.top);
const noteAFill = noteAPath("fillStyle");
const noteAText = (pen, _, text, x, y) => pen.note("text", String(text).replace(/\d/g, ""), x - 1, y - 1, 2, 2) && pen.texts.push(String(text));
const noteABox = (pen, _, x, y, width, height) => pen.reach(x + width / 2, y + height / 2, Math.abs(width) / 2, Math.abs(height) / 2);
const PAINTING = {
  beginPath: (pen) => pen.beginPath(),
  moveTo: (pen, _, x, y) => pen.reach(x, y),
  lineTo: (pen, _, x, y) => pen.reach(x, y),
  arcTo: (pen, _, x, y) => pen.reach(x, y),
  quadraticCurveTo: (pen, _, a, b, x, y) => pen.reach(x, y),
  bezierCurveTo: (pen, _, a, b, c, d, x, y) => pen.reach(x, y),
  arc: (pen, _, x, y, radius) => pen.reach(x, y, radius),
  ellipse: (pen, _, x, y, across, down) => pen.reach(x, y, across, down),
  rect: noteABox, roundRect: noteABox, stroke: noteAPath("strokeStyle"), fillText: noteAText, strokeText: noteAText,
  fill(pen, context, given) {
    // It is given a rule, or a Path2D, of which nothing is known.
    const rule = given === "evenodd" ? given : "nonzero";
    if (noteAFill(pen, context) && typeof given !== "object") pen.cover(context, opacityOf(context.fillStyle), () => insideOf(pen.strokes, rule));
  },
  fillRect(pen, context, x, y, width, height) {
    const style = context.fillStyle;
    if (!isBlank(style) && pen.note("rect", style, x, y, width, height)) pen.cover(context, opacityOf(style), () => anywhereIn(x, y, width, height));
  },
  strokeRect: (pen, context, x, y, width, height) => pen.note("rect", context.strokeStyle, x, y, width, height),
  clearRect: (pen, _, x, y, width, height) => pen.note("clear", "", x, y, width, height),
  drawImage(pen, context, image, ...box) {
    const [x, y, width = image.width, height = image.height] = box.length > 4 ? box.slice(4) : box;
    const name = pen.screen.nameOf(image) + (box.length > 4 ? ` ${box[0]} ${box[1]}` : "");
    if (!pen.note("image", name, x, y, width, height)) return;
    if (image.naturalWidth) return pen.cover(context, 1, () => solidPartOf(image, [x, y, width, height], box.length > 4 ? box : []));
    if (image[PEN]) pen.texts.push(...image[PEN].texts);
    // Another canvas's pixels may not be kept. It counts as solid, unless it has only words or is large enough for a layer.
    if (image[PEN]?.hasShapes !== false && 2 * Math.abs(width * height) < pen.width * pen.height) pen.cover(context, 1, () => anywhereIn(x, y, width, height));
  },
  closePath() {}, clip(pen) { pen.hasClipped = true; }, putImageData() {}, setLineDash() {},
};

// A call that would throw must do so even while nothing is drawn.
const soundImages = new WeakSet();
const WRONG = {
  arc: (args) => args[2] < 0,
  ellipse: (args) => args[2] < 0 || args[3] < 0,
  drawImage([image]) {
    if (soundImages.has(image)) return false;
    if (image?.width && image.naturalWidth !== 0) return !soundImages.add(image);
    return image?.complete !== false;
  },
};

function contextPrototype(win, screen, isReal) {
  const prototype = Object.create(win.CanvasRenderingContext2D.prototype), define = (name, value) => Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  const forward = (context, name, args) => Own2d[name].apply(context, args);
  for (const [name, follow] of Object.entries(TRANSFORMS)) {
    define(name, function (...args) { if (isReal) forward(this, name, args); follow(this[PEN], this, ...args); });
  }
  for (const [name, note] of Object.entries(PAINTING)) {
    const isText = name.endsWith("Text") || name === "clearRect", isPaint = /^(fill|stroke|draw)/.test(name), isWrong = WRONG[name];
    const isStroke = name in Path2D.prototype, isShape = (isPaint && !isText) || name === "putImageData";
    define(name, function (...args) {
      if (isShape) this[PEN].hasShapes = true;
      if (isStroke && screen.isNoting) this[PEN].strokes.push([name, args]);
      if (isReal) {
        if (name === "drawImage" && args[0]?.[PEN]) screen.needPixelsOf(args[0][PEN]);
        forward(this, name, args);
      } else if (isWrong?.(args)) forward(this, name, args);
      // Words are often drawn once, on a canvas of their own, and shown from there.
      if ((screen.isNoting || isText || (name === "drawImage" && args[0]?.[PEN]?.texts.length)) && !(isPaint && this.globalAlpha === 0)) note(this[PEN], this, ...args);
    });
  }
  for (const name of READING) define(name, function (...args) { screen.needPixelsOf(this[PEN]); return forward(this, name, args); });
  define("getTransform", function () { const { a, b, c, d, e, f } = this[PEN]; return new win.DOMMatrix([a, b, c, d, e, f]); });
  if (isReal) {
    for (const [name, own] of STYLES) {
      const given = Symbol();
      Object.defineProperty(prototype, name, { get() { return this[given] ?? DEFAULT_STYLES[name]; }, set(value) { own.set.call(this, (this[given] = value)); } });
    }
    return prototype;
  }
  for (const [name] of STYLES) define(name, DEFAULT_STYLES[name]);
  const setFont = Object.getOwnPropertyDescriptor(Own2d, "font").set;
  define("measureText", function (text) { setFont.call(this, this.font); return forward(this, "measureText", [text]); });
  for (const kind of ["Linear", "Radial", "Conic"]) define(`create${kind}Gradient`, function (...args) { return args.every(Number.isFinite) ? { addColorStop: noteAStop } : forward(this, `create${kind}Gradient`, args); });
  return prototype;
}

function elementSprites(win) {
  const things = [];
  for (const element of [...win.document.querySelectorAll("body *")].slice(0, MOST_ELEMENTS)) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    if (!(width && height && x + width > 0 && y + height > 0 && x < win.innerWidth && y < win.innerHeight)) continue;
    const style = win.getComputedStyle(element), { backgroundColor, backgroundImage } = style;
    const words = element.childElementCount ? "" : element.textContent.replace(/\d/g, "").slice(0, 20);
    const look = `${backgroundColor}${backgroundImage}${element.src ?? ""}${words}`.replaceAll(win.origin, "");
    const sprite = ["image", look.slice(-80), ...[width, height, x + width / 2, y + height / 2].map(Math.round)];
    if (look !== "rgba(0, 0, 0, 0)none") things.push({ element, style, sprite, box: boxOf(sprite, win.innerWidth, win.innerHeight) });
  }
  return uncovered(win, things).map((thing) => thing.sprite);
}

// `memory` lasts from run to run. It knows which canvases the game reads, and if it may have WebGL.
function watchTheScreen(win, run, memory) {
  const pens = [], names = new WeakMap(), drawsAll = run.isDrawn || memory.read.size > 8;
  const screen = {
    isNoting: false, step: 0, mustRedo: false, hasAskedForWebgl: false,
    nameOf(image) {
      if (image[PEN]) return `canvas ${image[PEN].texts.join().replace(/\d/g, "")}`;
      const source = image.src ?? "";
      if (names.get(image)?.[0] !== source) names.set(image, [source, source.slice(-30).split("/").pop()]);
      return names.get(image)[1];
    },
    needPixelsOf(pen) {
      if (pen.isReal) return;
      memory.read.add(pen.number);
      screen.mustRedo = true;
    },
    // The largest canvas in the page.
    main: () => [...win.document.querySelectorAll("canvas")].filter((each) => each.width * each.height >= SMALLEST_STAGE).sort((a, b) => b.width * b.height - a.width * a.height)[0],
    stages: () => pens.filter((pen) => pen.width * pen.height >= SMALLEST_STAGE && (pen.canvas.isConnected || pen.step === screen.step)),
    sprites() {
      const stages = screen.stages();
      return stages.length ? stages.flatMap((pen) => pen.sprites) : elementSprites(win);
    },
    texts: () => [...screen.stages().flatMap((pen) => pen.texts), ...(win.document.body?.innerText ?? "").split("\n").filter(Boolean)],
  };
  const prototypes = [false, true].map((isReal) => contextPrototype(win, screen, isReal));
  const Gradient = win.CanvasGradient.prototype, { addColorStop } = Gradient;
  Gradient.addColorStop = function (...args) { addColorStop.apply(this, args); noteAStop.apply(this, args); };
  const Canvas = win.HTMLCanvasElement.prototype, { getContext, toDataURL } = Canvas;
  Canvas.getContext = function (kind, options) {
    if (/webgl/.test(kind)) {
      // Most libraries then draw in 2D, which is quicker and can be read.
      screen.hasAskedForWebgl = true;
      const context = memory.hasWebgl ? getContext.call(this, kind, { ...options, preserveDrawingBuffer: true }) : null;
      if (context && !drawsAll) for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) context[name] = () => {};
      return context;
    }
    const context = getContext.call(this, kind, options);
    if (kind === "2d" && context && !this[PEN]) {
      const isReal = drawsAll || memory.read.has(pens.length);
      pens.push((this[PEN] = context[PEN] = new Pen(this, pens.length, isReal, screen)));
      Object.setPrototypeOf(context, prototypes[Number(isReal)]);
    }
    return context;
  };
  Canvas.toDataURL = function (...args) {
    if (this[PEN]) screen.needPixelsOf(this[PEN]);
    return toDataURL.apply(this, args);
  };
  for (const side of ["width", "height"]) {
    const own = Object.getOwnPropertyDescriptor(Canvas, side);
    Object.defineProperty(Canvas, side, { ...own, set(size) { own.set.call(this, size); this[PEN]?.resize(); this[PEN]?.startAfresh(); } });
  }
  return screen;
}
